package visit

import (
	"cmp"
	"encoding/json"
	"errors"
	"reflect"
	"slices"

	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/mode"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/screen"
)

// An entry is one entry of the tab's history. Everything but Fragment is stored as the entry's
// state.
//
// A layer is anything that the browser's Back closes, such as a sheet or a review. Each open layer
// has an entry of its own. When the player closes a layer with its button, the entry stays for the
// next layer to reuse. Going back from code would be asynchronous, and anything written meanwhile
// would land in the wrong entry.
type entry struct {
	Fragment string `json:"-"`
	Memo     string // Memo is the memo in the address of the mode on top.

	Beneath    []mode.Address // Beneath holds the addresses of the other open modes, the bottom one first.
	FromReview bool           // FromReview is true if a mode underneath the top one has its review open.

	// Run is a random id that an entry shares with the layers' entries that were pushed on top of
	// it.
	Run string

	// Depth is how many layers were open when this entry was pushed.
	Depth int
}

// A layout says whether the whole page is shown, or only the board.
type layout uint8

const (
	wholePage   layout = iota
	boardByMenu        // The player chose "Board only" in the menu, so the browser's Back leaves it.
	boardByLink        // A link asked for the board alone. That stays in the address, and so survives a reload.
)

// Paste is the action that opens the link in some pasted text.
type Paste string

func (Paste) IsAction() {}

func (v *Visit) readEntry() entry {
	var e entry
	fragment, state := v.window.History.Current()
	// A link from elsewhere has no state, and then the entry stays empty.
	_ = json.Unmarshal([]byte(state), &e)
	e.Fragment = fragment
	return e
}

func (v *Visit) writeEntry(e entry) {
	if !reflect.DeepEqual(e, v.entry) {
		state, _ := json.Marshal(e) // This cannot fail, because JSON can hold every field.
		v.entry = e
		v.window.History.Replace(e.Fragment, string(state))
	}
}

// followAddress updates the page after the address has changed, as when the player presses Back or
// edits the URL.
func (v *Visit) followAddress() {
	from, to := v.entry, v.readEntry()
	switch {
	case to.Run != "" && to.Run == from.Run:
		v.stepAmongLayers(from, to)
	case isNoLink(to.Fragment) && isNoLink(from.Fragment):
		// Neither address is a link to a game, so the own match stays as it is.
		v.entry = to
	default:
		v.openEntry(to)
	}
}

func isNoLink(fragment string) bool {
	_, err := link.Parse(fragment)
	return errors.Is(err, link.ErrNoLink)
}

// stepAmongLayers handles Back or Forward between the entries of layers. It closes every layer that
// the new entry does not include.
func (v *Visit) stepAmongLayers(from, to entry) {
	v.entry = to
	open := v.layers()
	for i := len(open) - 1; i >= to.Depth; i-- {
		open[i]()
	}
	// The player already closed this layer with its own button, so Back had nothing to close. Go
	// back once more.
	if len(open) <= to.Depth && to.Depth < from.Depth {
		v.writeHistory()
		v.window.History.Back()
	}
}

// openEntry opens the modes that a history entry names. If a mode fails to open, the player gets a
// notice, and sees the mode underneath or else the own match.
func (v *Visit) openEntry(e entry) {
	v.entry = e
	l, _ := link.Parse(e.Fragment) // The error can be ignored here, because modeAt reports it below.
	v.takeLayout(l)
	v.showSheet(screen.NoSheet) // Any open sheet belonged to the previous mode.
	var modes []mode.Mode
	var fault error
	for _, address := range append(slices.Clone(e.Beneath), mode.Address{Fragment: e.Fragment, Memo: e.Memo}) {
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
	if fault == nil && l.Kind == link.Progress && v.ShowsOwnMatch() {
		v.offerProgress(e.Fragment, l.Progress)
	}
}

// modeAt returns the mode that an address opens. An address that names no game opens the own match.
func (v *Visit) modeAt(address mode.Address) (mode.Mode, error) {
	l, err := link.Parse(address.Fragment)
	if err != nil && !errors.Is(err, link.ErrNoLink) {
		return nil, err
	}
	if err != nil || l.Kind == link.Progress {
		l = link.Link{Kind: link.Own, Match: v.Saved().Match()}
	}
	// A frame has no own match, and so none of what comes with that: no star, rung or save.
	if l.Kind == link.Own && v.Framed {
		l = link.Link{Kind: link.Shared, Match: match.Match{Pairing: l.Pairing}}
	}
	for _, entrance := range v.entrances {
		if m, err := entrance.Open(l, address.Memo); m != nil || err != nil {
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
	l, _ := link.Parse(fragment) // There is no error, because Find has already parsed the link.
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

// open shows a mode that the player opened from within the page. If it or the mode that it replaces
// has a link, it gets a new history entry, so that each press of the browser's Back changes the mode.
func (v *Visit) open(m mode.Mode) {
	if m.Address().Fragment != "" || v.Stack[0].Address().Fragment != "" {
		v.window.History.Push()
		v.writeEntry(entry{})
	}
	v.setStack(m)
}

// takeLayout switches "Board only" on or off as a newly opened link asks. If the player chose
// "Board only" in the menu, it stays on.
func (v *Visit) takeLayout(l link.Link) {
	if l.BoardOnly {
		v.layout = boardByLink
	} else if v.layout == boardByLink {
		v.layout = wholePage
	}
}

// layers returns one function for each open layer, the bottom one first. Each function closes its
// layer.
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

// writeHistory adds a history entry for each open layer that lacks one. It then writes the open
// modes into the current entry.
func (v *Visit) writeHistory() {
	for v.entry.Depth < len(v.layers()) {
		e := v.entry
		e.Run = cmp.Or(e.Run, v.RandomHex(8))
		v.writeEntry(e)
		v.window.History.Push()
		e.Depth++
		v.writeEntry(e)
	}

	top := v.Top().Address()
	e := entry{Fragment: top.Fragment, Memo: top.Memo, Run: v.entry.Run, Depth: v.entry.Depth}
	for _, m := range v.Stack[:len(v.Stack)-1] {
		e.Beneath, e.FromReview = append(e.Beneath, m.Address()), e.FromReview || m.State().View.Reviewing
	}
	switch {
	case v.Sheet == addSheet && v.ShowsOwnMatch():
		// The progress link stays in the address until the player has answered, so that a reload
		// asks again.
		e.Fragment = v.offer.fragment
	case v.layout == boardByLink:
		e.Fragment = link.BoardOnly(cmp.Or(e.Fragment, link.ToPairing(v.Saved().Pairing)))
	case v.ShowsOwnMatch() && isNoLink(v.entry.Fragment):
		e.Fragment = v.entry.Fragment // A fragment that is not a link to a game is left as it is.
	}
	v.writeEntry(e)
}
