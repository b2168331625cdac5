package visit

import (
	"cmp"
	"encoding/json"
	"errors"
	"reflect"
	"slices"

	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/mode"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/screen"
)

// An entry is a place in the tab's history. All but its fragment is kept as the entry's state.
//
// A layer is something that the browser's Back closes, and each has an entry of its own.
// A layer that is closed on the page leaves its entry for the next to use, because going back
// from here would take a while, and anything written meanwhile would go astray.
type entry struct {
	Fragment string `json:"-"`
	Note     string // of the mode on top

	Beneath    []mode.Address // the other modes, the lowest first
	FromReview bool           // the lowest has its review open

	Run   string // a random id, which the layers' entries share with the one before them
	Depth int    // how many layers' entries lead up to this one
}

// A layout is how much of the page is on show.
type layout uint8

const (
	wholePage   layout = iota
	boardByMenu        // the browser's Back leaves it
	boardByLink        // it stays in the address, and so outlasts a reload
)

// Paste opens the link in some text.
type Paste string

func (v *Visit) readEntry() entry {
	var e entry
	fragment, state := v.device.History.Current()
	_ = json.Unmarshal([]byte(state), &e) // A link from elsewhere has no state.
	e.Fragment = fragment
	return e
}

func (v *Visit) writeEntry(e entry) {
	if !reflect.DeepEqual(e, v.entry) {
		state, _ := json.Marshal(e) // Every field is of a type that JSON has.
		v.entry = e
		v.device.History.Replace(e.Fragment, string(state))
	}
}

// followAddress is for an entry that the player or the browser has moved to.
func (v *Visit) followAddress() {
	from, to := v.entry, v.readEntry()
	switch {
	case to.Run != "" && to.Run == from.Run:
		v.stepAmongLayers(from, to)
	case isNoLink(to.Fragment) && isNoLink(from.Fragment): // The own match stays as it is.
		v.entry = to
	default:
		v.openEntry(to)
	}
}

func isNoLink(fragment string) bool {
	_, err := link.Parse(fragment)
	return errors.Is(err, link.ErrNoLink)
}

// stepAmongLayers closes those above the entry that the player has come to.
func (v *Visit) stepAmongLayers(from, to entry) {
	v.entry = to
	open := v.layers()
	for i := len(open) - 1; i >= to.Depth; i-- {
		open[i]()
	}
	// The player already closed this layer with its own button, so Back had nothing to close. Go back once more.
	if len(open) <= to.Depth && to.Depth < from.Depth {
		v.writeHistory()
		v.device.History.Back()
	}
}

// openEntry opens an entry's modes. If a mode fails to open, the player sees a notice, and the mode
// beneath it or else the own match.
func (v *Visit) openEntry(e entry) {
	v.entry = e
	l, _ := link.Parse(e.Fragment) // modeAt reports any error
	v.takeLayout(l)
	v.showSheet(screen.NoSheet) // It was about what was open before.
	var modes []mode.Mode
	var fault error
	for _, address := range append(slices.Clone(e.Beneath), mode.Address{Fragment: e.Fragment, Note: e.Note}) {
		m, err := v.modeAt(address)
		if err != nil {
			fault = err
			break
		}
		modes = append(modes, m)
	}
	if modes == nil {
		v.leave(0)
	} else {
		v.setStack(modes...)
	}
	v.fault = fault
	if e.FromReview {
		v.syncModes()
		v.Stack[0].Do(play.OpenReview)
	}
	if fault == nil && l.Kind == link.Progress {
		v.offerProgress(e.Fragment, l.Progress)
	}
}

// modeAt returns the mode that an address opens. With no game in it, that is the own match.
func (v *Visit) modeAt(address mode.Address) (mode.Mode, error) {
	l, err := link.Parse(address.Fragment)
	if err != nil && !errors.Is(err, link.ErrNoLink) {
		return nil, err
	}
	if err != nil || l.Kind == link.Progress {
		l = link.Link{Kind: link.Own, Match: v.Saved().Match()}
	}
	for _, entrance := range v.entrances {
		if m, err := entrance.Open(l, address.Note); m != nil || err != nil {
			return m, err
		}
	}
	return nil, link.ErrNoLink
}

// paste opens a pasted link. If the link is bad, the sheet stays open and says why.
func (v *Visit) paste(text string) {
	fragment, err := link.Find(text)
	if err != nil {
		v.pasteFault = err
		return
	}
	l, _ := link.Parse(fragment) // Find has read it.
	if l.Kind == link.Progress {
		v.offerProgress(fragment, l.Progress)
		return
	}
	m, err := v.modeAt(mode.Address{Fragment: fragment})
	if err != nil {
		v.pasteFault = err
		return
	}
	v.showSheet(screen.NoSheet)
	v.takeLayout(l)
	v.open(m)
}

// open is for a mode that is opened from within the page. One with a link gets a new entry, so
// that the browser's Back returns to what was open.
func (v *Visit) open(m mode.Mode) {
	if m.Address().Fragment != "" {
		v.device.History.Push()
		v.entry = entry{}
	}
	v.setStack(m)
}

// takeLayout follows a link that has just been opened. A layout that the player chose stays.
func (v *Visit) takeLayout(l link.Link) {
	if l.BoardOnly {
		v.layout = boardByLink
	} else if v.layout == boardByLink {
		v.layout = wholePage
	}
}

// layers returns what closes each open layer, the lowest first.
func (v *Visit) layers() (closers []func()) {
	for i, m := range v.Stack {
		if i > 0 {
			closers = append(closers, func() { v.leave(i) })
		}
		if m.State().View.Reviewing {
			closers = append(closers, func() { m.Do(play.CloseReview) })
		}
	}
	if v.layout == boardByMenu {
		closers = append(closers, func() { v.layout = wholePage })
	}
	if v.Sheet != screen.NoSheet {
		closers = append(closers, func() { v.showSheet(screen.NoSheet) })
	}
	return closers
}

// writeHistory gives each open layer an entry, and writes the modes into the current one.
func (v *Visit) writeHistory() {
	for v.entry.Depth < len(v.layers()) {
		e := v.entry
		e.Run = cmp.Or(e.Run, v.RandomHex(8))
		v.writeEntry(e)
		v.device.History.Push()
		e.Depth++
		v.writeEntry(e)
	}

	top := v.Top().Address()
	e := entry{Fragment: top.Fragment, Note: top.Note, Run: v.entry.Run, Depth: v.entry.Depth}
	for _, m := range v.Stack[:len(v.Stack)-1] {
		e.Beneath, e.FromReview = append(e.Beneath, m.Address()), e.FromReview || m.State().View.Reviewing
	}
	switch {
	case v.Sheet == addSheet && top.Fragment == "":
		e.Fragment = v.offer.fragment // A reload asks again, until the player has answered.
	case v.layout == boardByLink:
		e.Fragment = link.BoardOnly(cmp.Or(e.Fragment, link.ToPairing(v.Saved().Pairing)))
	case top.Fragment == "" && isNoLink(v.entry.Fragment):
		e.Fragment = v.entry.Fragment // A fragment that is no link stays as it is.
	}
	v.writeEntry(e)
}
