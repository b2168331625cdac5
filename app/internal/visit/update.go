package visit

import "github.com/tictactoe/tictactoe/app/internal/save"

// readSave reads what other tabs have saved.
func (v *Visit) readSave() { v.Notices.storageFault(v.store.Load()) }

// update changes the latest save, so that no other tab's change is lost.
func (v *Visit) update(change func(save.State) save.State) {
	v.readSave()
	// A save would shut a loading tab's round out, so that goes in first. Its choice of
	// game or opponent is older than what the player does here, and gives way.
	pairing := v.Saved().Pairing
	v.takeEarly("")
	s := v.Saved()
	s.Pairing = pairing
	v.Notices.storageFault(v.store.Save(change(s)))
}
