package visit

import (
	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/progress"
	"github.com/tictactoe/tictactoe/app/internal/save"
)

// MoveProgress returns the message that offers this device's progress to another.
func (v *Visit) MoveProgress() Message {
	fragment, since := link.ToProgress(v.Saved().Progress())
	return Message{Fragment: fragment, Purpose: MoveProgress, Since: since}
}

// ProgressToTake returns the fragment that takes this device's progress to the site's new
// address, or "" if there is none to take.
func (v *Visit) ProgressToTake() string {
	if v.Saved().Progress() == (progress.Progress{}) {
		return ""
	}
	return v.MoveProgress().Fragment
}

func (v *Visit) offerProgress(p progress.Progress) {
	v.offered = p
	v.device.Sheet.AskToAdd()
}

// Offered returns the progress that a link has offered, and whether any of it is new here.
func (v *Visit) Offered() (p progress.Progress, isNew bool) {
	return v.offered, !v.holdsOffered(v.Saved())
}

func (v *Visit) holdsOffered(s save.State) bool {
	return s.WithProgress(v.offered).Progress() == s.Progress()
}

// AddOffered adds that progress.
func (v *Visit) AddOffered() {
	v.update(func(s save.State) save.State { return s.WithProgress(v.offered) })
	v.showSaved()
	v.Notices.Added = true
}

// AddedIsStored reports whether storage holds all of that progress.
func (v *Visit) AddedIsStored() bool { return v.holdsOffered(v.store.Stored()) }

// EndOffer takes an answered link out of the address, so that a reload does not ask again.
func (v *Visit) EndOffer() {
	if !v.match().InAddress() {
		v.setAddress("", "")
	}
}
