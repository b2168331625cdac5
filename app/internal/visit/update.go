package visit

import (
	"github.com/tictactoe/tictactoe/app/internal/progress"
	"github.com/tictactoe/tictactoe/app/internal/save"
)

// SaveErr returns why the game is not being saved, or nil.
func (v *Visit) SaveErr() error { return v.store.Err() }

// Damage returns what became of a damaged save.
func (v *Visit) Damage() save.Damage { return v.store.Damage() }

// DismissDamage is for a player who has read what became of it.
func (v *Visit) DismissDamage() { v.store.DismissDamage() }

// readSave reads what other tabs have saved.
func (v *Visit) readSave() {
	v.store.Load()
	if v.store.IsNewer() {
		v.lead.release() // This tab cannot save, so no other would see its computer's moves.
	}
}

// update changes the latest save, so that no other tab's change is lost.
func (v *Visit) update(change func(save.State) save.State) {
	v.readSave()
	// A tab that is still loading may hold moves. Merge them first, because a newer save would
	// make it drop them. Its choice of game or opponent is older than this change, and gives way.
	pairing := v.Saved().Pairing
	v.takeEarly("")
	s := v.Saved()
	s.Pairing = pairing
	v.write(change(s))
}

// write saves a state, and does what has to wait until storage has taken it.
func (v *Visit) write(s save.State) {
	v.store.Save(s)
	if v.store.Err() != nil {
		return
	}
	if v.earlyTaken != "" && v.device.Storage.Remove(v.earlyKey()) == nil {
		v.earlyTaken = ""
	}
	// A browser may ask the player about this, so it waits until there is something to lose.
	if !v.askedToKeep && s.Progress() != (progress.Progress{}) {
		v.askedToKeep = true
		v.device.KeepStorage()
	}
}
