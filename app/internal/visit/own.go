package visit

import (
	"context"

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
		if played.Stars(next.Game) != s.Stars(next.Game) {
			k.starred = next
		}
		return played
	})
	return k.Saved().Match()
}

func (k ownKeeper) Leads() bool { return k.lead.hasLock }

func (k ownKeeper) Lead() {
	if !k.lead.hasLock {
		k.lead.request(true)
	}
}

func (k ownKeeper) refresh() { k.Table.Receive(k.Saved().Match()) }

// wake takes the lead, as the tab that had it may be asleep by now.
func (k ownKeeper) wake() {
	if !k.lead.hasLock {
		k.lead.request(true)
		k.Table.Resume()
	}
}

// A lead is this tab's claim to have the computer answer and the next round start.
// The tab that the player last used has it, and the others wait their turn.
type lead struct {
	lock    Lock
	changed func()

	hasLock bool
	cancel  context.CancelFunc
}

func (l *lead) request(steal bool) {
	l.release()
	var ctx context.Context
	ctx, l.cancel = context.WithCancel(context.Background())
	l.hasLock = steal
	l.lock.Request(ctx, steal, func(hasLock bool) {
		if hasLock == l.hasLock {
			return
		}
		l.hasLock = hasLock
		if !hasLock {
			l.request(false)
		}
		l.changed()
	})
}

func (l *lead) release() {
	l.hasLock = false
	if l.cancel != nil {
		l.cancel()
	}
}
