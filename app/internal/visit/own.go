package visit

import (
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/save"
)

// ownKeeper keeps the own match in the save, which all tabs share.
type ownKeeper struct{ *Visit }

// Keep refuses a change to a match that another tab has changed first.
func (k ownKeeper) Keep(now, next match.Match) match.Match {
	k.Notices.moveOn(now)
	k.update(func(s save.State) save.State {
		if s.Match() != now {
			return s
		}
		played := s.Played(next)
		switch {
		case played.Stars(next.Game) != s.Stars(next.Game):
			k.starred = next
		case !next.SamePlay(now):
			k.starred = match.Match{} // a star is earned once, however often its round comes back
		}
		return played
	})
	return k.Saved().Match()
}

// Leads is also true where the save is newer. Such a tab plays by itself, and leaves the
// lock to the tabs that can save.
func (k ownKeeper) Leads() bool { return k.lead.hasLock || k.store.IsNewer() }

func (k ownKeeper) Lead() {
	if !k.Leads() {
		k.lead.request(true)
	}
}

func (k ownKeeper) refresh() { k.Table.Receive(k.Saved().Match()) }

// wake takes the lead, as the tab that had it may be asleep by now.
func (k ownKeeper) wake() {
	if !k.lead.hasLock {
		k.Lead()
		k.Table.Resume()
	}
}

func (v *Visit) openOwn() { v.open(v.Saved().Match(), ownKeeper{v}) }

// BackToOwn leaves a shared game, or one with a friend, for the own match.
func (v *Visit) BackToOwn() {
	v.setAddress("", "")
	v.readSave()
	v.openOwn()
}

// refuseLink opens the own match, and tells the player why.
func (v *Visit) refuseLink(why error) {
	v.BackToOwn()
	v.Notices.BadLink = why
}
