package visit

import (
	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/save"
)

// Start reads the save, adds what was done before the wasm arrived, and opens the
// match that the address asks for. Unstored is the end of the early log, if storage
// refused it.
func (v *Visit) Start(device Device, unstored string) {
	v.device, v.store = device, *save.NewStore(device.Storage, device.Key)
	v.lead = lead{lock: device.Lock, changed: v.Table.Resume}
	v.Table = play.Table{
		Clock: device.Clock, Thinker: device.Thinker, Covered: device.Sheet.IsOpen,
		OnMove: v.moved, OnTryOut: v.openTryOut, OnPuzzle: v.openPuzzle,
	}
	v.readSave()
	v.takeEarly(unstored)
	v.applySettings()
	v.entry = v.readEntry()
	game, _ := link.Parse(v.entry.fragment) // openAddress reports any error
	v.takeView(game.BoardOnly)
	v.openAddress()
	v.recallInvitation()
}

// Refresh shows what other tabs have saved.
func (v *Visit) Refresh() {
	v.readSave()
	// A tab that is loading can finish its round, but its wasm may never come to save it.
	if v.storedEarly().endsARound() {
		v.takeEarly("")
	}
	v.showSaved()
}

// Wake is for a tab that comes back into view or online.
func (v *Visit) Wake() {
	// There may be room by now. A tab in the background does not try, because its write
	// could cross one from the tab in use.
	if v.store.Err() != nil {
		v.update(func(s save.State) save.State { return s })
	}
	v.readSave()
	v.takeEarly("")
	v.showSaved()
	v.keeper.wake()
}

func (v *Visit) showSaved() {
	v.applySettings()
	v.keeper.refresh()
	v.noteOutcomes()
}

func (v *Visit) chime(s play.State) {
	if v.Saved().Settings.Sound {
		v.device.Chime(s.Tune()...)
	}
}

func (v *Visit) applySettings() {
	s := v.Saved().Settings
	v.Table.Configure(play.Options{AutoNext: s.AutoNext, ShowOutcomes: s.ShowOutcomes, ShowNumbers: s.ShowNumbers})
}
