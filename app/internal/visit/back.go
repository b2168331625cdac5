package visit

import (
	"strconv"
	"strings"

	"github.com/tictactoe/tictactoe/app/internal/link"
)

// A Sheet is the page's dialog.
type Sheet interface {
	IsOpen() bool
	Close()
	// AskToAdd opens the question about [Visit.Offered].
	AskToAdd()
}

// An entry is where a tab is in its history.
//
// A layer is something that the browser's Back closes, and each has an entry of its own.
// A layer that is closed on the page leaves its entry for the next to use, as going back
// from here would take a while, and anything written meanwhile would go astray.
type entry struct {
	stack string // a random id, which the layers' entries share with the one beneath them
	depth int    // from 0, for the one beneath

	fragment, note string
}

// layers returns what closes each open layer, the lowest first.
func (v *Visit) layers() (closers []func()) {
	switch {
	case v.origin == nil:
	case v.InTryOut() || v.origin.shown >= 0:
		// A detour from a review has two layers: Back returns to the review, and Back again closes it.
		closers = append(closers, v.CloseReview, v.BackToReview)
	default:
		closers = append(closers, v.GoBack)
	}
	if v.Table.State().View.Reviewing {
		closers = append(closers, v.CloseReview)
	}
	if v.view == boardByMenu {
		closers = append(closers, v.ShowAll)
	}
	if v.device.Sheet.IsOpen() {
		closers = append(closers, v.device.Sheet.Close)
	}
	return closers
}

// PrepareBack gives each open layer its entry. Call it after every change.
func (v *Visit) PrepareBack() {
	for v.entry.depth < len(v.layers()) {
		if v.entry.stack == "" {
			v.entry.stack = v.device.RandomHex(8)
			v.tagEntry()
		}
		v.device.History.Push()
		v.entry.depth++
		v.tagEntry()
	}
}

// stepWithinStack deals with a move to another entry, if that is of the same stack.
func (v *Visit) stepWithinStack() bool {
	from, to := v.entry, v.readEntry()
	if to.stack == "" || to.stack != from.stack {
		return false
	}
	// The entry has the address of the time when it was left.
	v.entry.depth = to.depth
	v.setAddress(from.fragment, from.note)

	open := v.layers()
	for i := len(open) - 1; i >= to.depth; i-- {
		open[i]()
	}
	// The player already closed this layer with its own button, so Back had nothing to close. Go back once more.
	if len(open) <= to.depth && to.depth < from.depth {
		v.device.History.Back()
	}
	return true
}

func (v *Visit) tagEntry() {
	v.device.History.SetTag(v.entry.stack + " " + strconv.Itoa(v.entry.depth))
}

func (v *Visit) readEntry() (e entry) {
	e.fragment, e.note = v.device.History.Current()
	stack, depth, _ := strings.Cut(v.device.History.Tag(), " ")
	e.stack = stack
	e.depth, _ = strconv.Atoi(depth) // an entry that has never had a layer has no tag
	return e
}

// setAddress changes the current entry.
func (v *Visit) setAddress(fragment, note string) {
	v.entry.fragment, v.entry.note = fragment, note
	if v.view == boardByLink {
		fragment = link.BoardOnly(v.fragmentOrPairing())
	}
	v.device.History.Replace(fragment, note)
}
