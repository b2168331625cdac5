// Package visit is one tab's stay on the site: a short stack of modes, and all that lies around
// them, such as the menu, the settings and the tab's history.
//
// The page passes every action to [Visit.Do], and then draws [Visit.Screen]. A visit knows the
// browser only as a [Device], names no mode, and is used by one goroutine.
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

// A Visit is one tab's stay.
type Visit struct {
	mode.Tab
	device    Device
	entrances []mode.Entrance

	entry  entry
	layout layout

	onBoard    match.Match     // as it was after the last action
	readOut    *rules.Position // that "Read the board" was asked for, until the board changes or a sheet opens
	fault      error           // why the last link did not open
	pasteFault error           // the same, for the one in the sheet "Open a link"

	message mode.Message // in the sheet "Share"
	byHand  bool         // the message could be neither shared nor copied
	offer   offer

	request          languageRequest
	offline          OfflineNews
	dismissedSaveErr error // the trouble with storage that the player has dismissed
}

// Start reads the save, adds what was done before the wasm arrived, and opens what the address
// asks for. Unstored is the end of the early log, if storage refused it.
func Start(device Device, say *words.Language, unstored string, entrances ...func(*mode.Tab) mode.Entrance) *Visit {
	v := &Visit{Tab: mode.Tab{Device: device.Device, Store: save.NewStore(device.Storage, device.Key), Words: screen.Words{Language: say}}, device: device}
	v.Store.Protect = device.KeepStorage
	v.Store.Load()
	for _, entrance := range entrances {
		v.entrances = append(v.entrances, entrance(&v.Tab))
	}
	v.Store.TakeEarly(unstored)
	v.openEntry(v.readEntry())
	v.Fresh = true
	v.sync()
	return v
}

// The actions that come from the browser.
type (
	// Callback applies the result of some background work.
	Callback func()
	// OfflineNews is how the site's copy on this device stands.
	OfflineNews struct {
		Languages []string // the tags of those in which the copy is whole
		First     bool     // it is being made on this visit
		Newer     bool     // than this page
		Moved     bool     // the site is at another address now, so no update will come
	}
)

// More news from the browser, beside [mode.Woke], [mode.Offline] and [mode.Leaving].
const (
	AddressChanged play.Press = "address-changed"
	StorageChanged play.Press = "storage-changed"
)

// Do is the one way in which anything changes.
func (v *Visit) Do(a play.Action) {
	v.Store.Load()
	v.pass(a)
	v.sync()
}

// pass hands an action along: to the mode on top, to each entrance, and last to the visit itself.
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
	case Callback:
		a()
	case play.Press:
		v.press(a)
	case screen.Sheet:
		v.showSheet(a)
	case mode.Open:
		v.open(a.Mode)
	case mode.Push:
		v.setStack(v.Stack[0], a.Mode)
	case mode.Refuse:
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
	case LateLanguage:
		v.useLateLanguage(a)
	case OfflineNews:
		v.offline = a
	}
}

func (v *Visit) press(p play.Press) {
	switch p {
	case screen.Back:
		v.leave(len(v.Stack) - 1)
	case screen.CloseSheet, screen.Cancel:
		v.showSheet(screen.NoSheet)
	case showBoardOnly:
		v.layout = boardByMenu
	case readBoard:
		v.readOut = new(v.Top().State().Position())
	case ShowAll:
		v.layout = wholePage
	case AddressChanged:
		v.followAddress()
	case StorageChanged:
		v.Store.TakeEarlyRound()
	case mode.Woke:
		v.wake()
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
		v.device.Reload()
	case ReloadInLanguage:
		v.saveLanguage(v.request.tag)
		v.device.ReloadNewBuild()
	case goToNewSite:
		v.goToNewSite()
	case install:
		v.install()
	default:
		v.flipSwitch(p)
	}
}

// wake saves what storage refused, because there may be room by now. A tab in the background
// does not try, because its write could cross one from the tab in use.
func (v *Visit) wake() {
	if v.Store.Err() != nil {
		v.Store.Update(func(s save.State) save.State { return s })
	}
	v.Store.TakeEarly("")
}

func (v *Visit) showSheet(sheet screen.Sheet) {
	v.Sheet, v.byHand, v.pasteFault = sheet, false, nil
	if sheet != screen.NoSheet {
		v.readOut = nil // A screen reader reads only what is new, so the next reading must not find this one.
	}
}

// sync brings all that follows from an action up to date: the save, the news, and the history.
func (v *Visit) sync() {
	v.syncModes()
	// A sheet that nobody fills in has nothing left to ask, such as whether to give up a round that has ended.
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

// forgetOldNews removes the notices that are out of date after a move. A bad link's notice outlasts the changes that a
// timer makes, because the player may not have read it.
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

// setStack closes every mode but these, and drops the news that was about the old ones.
func (v *Visit) setStack(modes ...mode.Mode) {
	for _, m := range v.Stack {
		if !slices.Contains(modes, m) {
			m.Close()
		}
	}
	v.Stack, v.onBoard = modes, modes[len(modes)-1].State().Match
	v.fault, v.offer.added, v.Fresh, v.Copied = nil, false, false, mode.Message{}
}

// leave closes the mode at a place in the stack, and any above it. If no mode is left, the own match opens.
func (v *Visit) leave(place int) {
	if place > 0 {
		v.setStack(slices.Clone(v.Stack[:place])...)
		return
	}
	own, _ := v.modeAt(mode.Address{}) // The own match always opens.
	v.setStack(own)
}
