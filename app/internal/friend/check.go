package friend

import (
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

// LeadsTo reports whether the player in one seat could have turned g into next, with no move by the
// other. Every message from a relay must pass this check, because anyone who knows the game's id
// can send one.
//
// The check always passes on a device that holds only an invitation, or that shares its seat with
// another device. Such a device may have missed any number of steps, so it has nothing to check
// against.
func (g Game) LeadsTo(next Game, by rules.Mark) bool {
	return g.Blank() || next.Me().Devices.Several() || g.leadsTo(next, by)
}

// ActedElsewhere reports whether next shows that another device has played in this device's seat.
// Merely opening the game does not count, because people often open one link in two browsers.
func (g Game) ActedElsewhere(next Game) bool {
	shared := next.Me().Devices.Several()
	next.player(g.Seat).Devices = g.Me().Devices
	return shared && !g.Blank() && !g.leadsTo(next, g.Seat.Other())
}

func (g Game) leadsTo(next Game, by rules.Mark) bool {
	// oldest is the number of the oldest round that both copies may still hold.
	oldest := max(g.Number(), next.Number(), 2) - 1
	if !g.Player(by.Other()).same(next.Player(by.Other())) || g.scoreBefore(oldest) != next.scoreBefore(oldest) {
		return false
	}
	before, after := g.roundAt(oldest), next.roundAt(oldest)
	// Until the game's first move is answered, X may take it back without asking, because X may not
	// know yet that a friend has joined.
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
	// If the oldest round now ends differently, the round that g had after it no longer counts.
	if !before.same(after) {
		return g.emptyRound(oldest+1, after.Game).leadsTo(next.Current, by)
	}
	return g.roundAt(oldest+1).leadsTo(next.Current, by)
}

// scoreBefore returns the score at the start of round n. It can look back only one round from the
// current one, and it does not count a round that is unfinished in g.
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

// leadsTo reports whether the player in one seat could have turned r into next. That player can ask
// to take back their own move, allow the other's request, give up, or add one move in their turn.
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
		// The player may have given up before the latest moves reached them.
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
