package friend

import (
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

// LeadsTo reports whether one seat alone could have turned g into next. It is the one
// check on all that comes through a relay, where anyone who knows the id can write.
//
// A device that shares its seat may have missed any number of steps by both sides, and
// so may one that holds only an invitation. Those have nothing to check against.
func (g Game) LeadsTo(next Game, by rules.Mark) bool {
	return g.Blank() || next.Me().Devices.Several() || g.leadsTo(next, by)
}

// ActedElsewhere reports whether next has something that another device has done in this seat.
// Just sitting down does not count, because people often open one link in two browsers.
func (g Game) ActedElsewhere(next Game) bool {
	shared := next.Me().Devices.Several()
	next.player(g.Seat).Devices = g.Me().Devices
	return shared && !g.Blank() && !g.leadsTo(next, g.Seat.Other())
}

func (g Game) leadsTo(next Game, by rules.Mark) bool {
	oldest := max(g.Number(), next.Number(), 2) - 1 // the oldest round that both may hold
	if !g.Player(by.Other()).same(next.Player(by.Other())) || g.scoreBefore(oldest) != next.scoreBefore(oldest) {
		return false
	}
	before, after := g.roundAt(oldest), next.roundAt(oldest)
	// While they wait for a friend, the host may take back the game's first move unasked.
	if oldest == 1 && by == rules.X && before.Played() <= 1 && !before.Over() && after.Takebacks > before.Takebacks {
		before = g.emptyRound(1, after.Game)
		before.Takebacks = after.Takebacks
	}
	if !before.leadsTo(after, by) {
		return false
	}
	if oldest == next.Number() {
		return true
	}
	// A round that followed another ending of the oldest is void.
	if !before.same(after) {
		return g.emptyRound(oldest+1, after.Game).leadsTo(next.Current, by)
	}
	return g.roundAt(oldest+1).leadsTo(next.Current, by)
}

// scoreBefore returns the score before round n, which must be the previous one or later.
// It counts no round that g does not hold the end of.
func (g Game) scoreBefore(n int) match.Score {
	switch {
	case n < g.Number():
		return g.Earlier.Minus(g.Previous.Outcome())
	case n > g.Number():
		return g.Earlier.Plus(g.Current.Outcome())
	default:
		return g.Earlier
	}
}

// leadsTo reports whether a seat could have turned r into next. Alone it can ask for its own
// move back, allow a takeback that was asked for, give up, and add one move in its turn.
func (r Round) leadsTo(next Round, by rules.Mark) bool {
	askedForOther := next.Request != NotAsked && next.lastBy() != by
	if r.same(next) {
		return !askedForOther || r.Request != NotAsked
	}
	if r.agreed() || askedForOther || next.GaveUp == by.Other() {
		return false
	}
	kept := r.Standing()
	switch {
	case next.GaveUp == by:
		// They may have given up before the latest steps reached them.
		for !next.Continues(kept) {
			kept = kept.Upto(kept.Played() - 1)
		}
	case next.Takebacks > r.Takebacks:
		allowed := r.Request != NotAsked && r.lastBy() != by && next.Takebacks == r.Takebacks+1
		if !allowed {
			return false
		}
		kept = r.Upto(r.Played() - 1)
	}
	added := next.Played() - kept.Played()
	sameGame := next.Game == r.Game || kept.Played() == 0
	return sameGame && next.Continues(kept) && (added == 0 || added == 1 && kept.Mover(kept.Played()) == by)
}
