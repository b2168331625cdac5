// Package visit is the state of the site in one browser tab. That is a short stack of open modes,
// and everything around them: the menu, the settings, the notices and the tab's history. Start with
// visit.go.
//
// The page passes each of the player's actions to [Visit.Do] and each of the browser's events to
// [Visit.Hear], and then draws [Visit.Screen]. A visit knows the browser only as a [Window], and
// imports no particular mode. Only one goroutine may use it.
//
// The browser's Back closes whatever is on top: a sheet, "Board only", a review, a try-out, or a
// puzzle that was opened in the page. Of those, only a try-out and a puzzle survive a reload.
package visit

import (
	"errors"
	"slices"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/mode"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
)

// A Visit is the state of the site in one browser tab.
type Visit struct {
	mode.Tab

	// Offline is set by the page, whenever the browser has news of it.
	Offline mode.OfflineCopy

	window    Window
	entrances []mode.Entrance

	entry  entry
	layout layout

	// onBoard is the match on screen, as it was after the last action.
	onBoard match.Match

	// readOut is the position for which the player asked "Read the board". It is cleared when the
	// board changes or a sheet opens.
	readOut *rules.Position

	// fault is why the last link did not open.
	fault error

	// pasteFault is why the link in the sheet "Open a link" did not open.
	pasteFault error

	message mode.Message // message is the link in the sheet "Share".
	byHand  bool         // byHand is true if the browser could neither share nor copy that link.
	offer   offer

	request          languageRequest
	dismissedSaveErr error // dismissedSaveErr is the storage error whose notice the player has dismissed.
}

// Start reads the save, replays the presses that the player made before the wasm arrived, and opens
// what the address asks for.
func Start(window Window, say *words.Language, presses string, entrances ...func(*mode.Tab) mode.Entrance) *Visit {
	v := &Visit{
		Tab:    mode.Tab{Device: window.Device, Store: save.NewStore(window.Storage, window.Key), Words: screen.Words{Language: say}},
		window: window,
	}
	v.Store.Protect = window.PersistStorage
	v.Store.Load()
	v.Store.TakeLeftovers()
	for _, entrance := range entrances {
		v.entrances = append(v.entrances, entrance(&v.Tab))
	}
	v.replay(presses)
	v.openEntry(v.readEntry())
	v.Fresh = true
	v.sync()
	return v
}

// Do carries out what the player has asked for.
func (v *Visit) Do(a play.Action) { v.Apply(func() { v.pass(a) }) }

// Hear passes on what has happened to the page.
func (v *Visit) Hear(e mode.Event) {
	v.Apply(func() {
		for _, m := range v.Stack {
			m.Hear(e)
		}
		switch e {
		case mode.AddressChanged:
			v.followAddress()
		case mode.Woke:
			v.wake()
			v.retryLanguage()
		}
	})
}

// Apply is the only way to change anything in a visit, and background work calls it with its
// result. It reads what other tabs have saved, makes the change, and then updates the save and the
// address.
func (v *Visit) Apply(change func()) {
	v.Store.Load()
	change()
	v.sync()
}

// pass offers an action to the mode on top, then to each entrance, and last to the visit itself.
func (v *Visit) pass(a play.Action) {
	if closing, ok := a.(screen.Closing); ok {
		v.showSheet(screen.NoSheet)
		a = closing.Then
	}
	a = v.Top().Do(a)
	for _, entrance := range v.entrances {
		a = entrance.Do(a)
	}

	switch a := a.(type) {
	case play.Press:
		v.press(a)
	case screen.Sheet:
		v.showSheet(a)
	case mode.Open:
		v.open(a.Mode)
	case mode.Push:
		v.setStack(v.Stack[0], a.Mode)
	case mode.CannotOpen:
		v.fault = a.Err
	case Paste:
		v.paste(string(a))
	case mode.ShowLink:
		v.message, v.Copied = a.Message, mode.Message{}
		v.showSheet(screen.Link)
	case mode.Send:
		v.send(a.Message)
	case mode.Passed:
		v.passed(a)
	case ChooseTheme:
		v.Configure(func(s *save.Settings) { s.Theme = save.Theme(a) })
	case ChooseLanguage:
		v.loadLanguage(string(a), true)
	}
}

func (v *Visit) press(p play.Press) {
	switch p {
	case screen.Back:
		v.back()
	case screen.CloseSheet, screen.Cancel:
		v.showSheet(screen.NoSheet)
	case showBoardOnly:
		v.layout = boardByMenu
	case readBoard:
		v.readOut = new(v.Top().State().Position())
	case ShowAll:
		v.layout = wholePage
	case screen.Share:
		v.pass(mode.ShowLink{Message: v.Top().ShareMessage()})
	case sendLink:
		v.send(v.shownMessage())
	case CopiedByHand:
		v.pass(mode.Passed{Message: v.shownMessage(), Copied: true})
	case addProgress:
		v.addOffered()
	case dismissLink:
		v.fault = nil
	case dismissAdded:
		v.offer.added = false
	case dismissDamage:
		v.Store.DismissDamage()
	case dismissSaveErr:
		v.dismissedSaveErr = v.saveErr()
	case screen.Reload:
		v.window.Reload()
	case ReloadInLanguage:
		v.saveLanguage(v.request.tag)
		v.window.ReloadNewBuild()
	case goToNewSite:
		v.goToNewSite()
	case install:
		v.install()
	default:
		v.flipSwitch(p)
	}
}

// wake tries again to save what storage refused, because there may be room by now. Only the tab in
// use does this, because a write from a background tab could collide with one from the tab in use.
func (v *Visit) wake() {
	if v.Store.Err() != nil {
		v.Store.Update(func(s save.Data) save.Data { return s })
	}
}

func (v *Visit) showSheet(sheet screen.Sheet) {
	v.Sheet, v.byHand, v.pasteFault = sheet, false, nil
	if sheet != screen.NoSheet {
		// Clear the last "Read the board", because a screen reader reads only text that has
		// changed, and would skip the same reading a second time.
		v.readOut = nil
	}
}

// sync updates everything that depends on an action: the save, the notices and the tab's history.
func (v *Visit) sync() {
	v.syncModes()
	// Close a sheet that no mode fills in any more. For example, there is no point in asking
	// whether to give up a round that has just ended.
	if v.Sheet != screen.NoSheet && v.Screen().SheetTitle == "" {
		v.showSheet(screen.NoSheet)
	}
	v.forgetOldNews()
	v.followSavedLanguage()
	v.writeHistory()
}

func (v *Visit) syncModes() {
	for i, m := range v.Stack {
		err := m.Sync()
		if err == nil {
			continue
		}
		v.leave(i)
		if !errors.Is(err, mode.ErrEnded) {
			v.fault = err
		}
		v.syncModes()
		return
	}
}

// forgetOldNews removes the notices that a move has made out of date. The notice about a bad link
// stays through the computer's move and an automatic new round, because the player may not have
// read it yet.
func (v *Visit) forgetOldNews() {
	if v.readOut != nil && *v.readOut != v.Top().State().Position() {
		v.readOut = nil
	}
	before, now := v.onBoard, v.Top().State().Match
	v.onBoard = now
	if now.Round.Standing() == before.Round.Standing() {
		return
	}
	v.Copied = mode.Message{}
	if !before.ComputersTurn() && !before.Over() {
		v.fault, v.offer.added, v.Fresh = nil, false, false
	}
}

// setStack makes these the open modes, and closes all others. It also drops the notices about the
// old modes.
func (v *Visit) setStack(modes ...mode.Mode) {
	for _, m := range v.Stack {
		if !slices.Contains(modes, m) {
			m.Close()
		}
	}
	v.Stack, v.onBoard = modes, modes[len(modes)-1].State().Match
	v.fault, v.offer.added, v.Fresh, v.Copied = nil, false, false, mode.Message{}
}

// back returns to the mode underneath, or else to the own match.
func (v *Visit) back() {
	if len(v.Stack) > 1 {
		v.leave(1)
		return
	}
	v.open(v.ownMatch())
}

func (v *Visit) ownMatch() mode.Mode {
	own, _ := v.modeAt(mode.Address{}) // Opening the own match cannot fail.
	return own
}

// leave closes the mode at an index in the stack, and any above it. If no mode is left, the own
// match opens.
func (v *Visit) leave(place int) {
	if place > 0 {
		v.setStack(slices.Clone(v.Stack[:place])...)
		return
	}
	v.setStack(v.ownMatch())
}
