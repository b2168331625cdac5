package friend

import (
	"cmp"
	"slices"

	"github.com/tictactoe/tictactoe/rules"
)

// Merge combines this device's game with another copy of it, from a link, the relay or another tab.
// Given the same two copies, every device picks the same rounds, so all devices end up with one
// game. The package's documentation says which copy is preferred.
func (g Game) Merge(other Game) Game {
	if other.ID != g.ID {
		return g
	}
	g.Live = g.Live || other.Live
	g.X, g.O = g.X.merge(other.X), g.O.merge(other.O)
	answered := other.hasLaterRequest(g)
	g, other = g.learnFrom(other), other.learnFrom(g)
	seen := g.Current.same(other.Current) && g.Current.Seen && g.Current.Request == NotAsked
	// Nothing is left to send if the other copy wins, or shows that the friend has seen this
	// player's step or answered the request.
	if g.compare(other, g) > 0 {
		g.Earlier, g.Previous, g.Current = other.Earlier, other.Previous, other.Current
		g = g.Sent()
	} else if seen || answered {
		g = g.Sent()
	}
	return g.see()
}

// Ahead reports whether g has a step that another copy lacks.
func (g Game) Ahead(other Game) bool {
	g, other = g.learnFrom(other), other.learnFrom(g)
	return g.compare(g, other) > 0
}

// hasLaterRequest reports whether g is at the same step as the other copy, but further on with a
// request for a takeback.
func (g Game) hasLaterRequest(other Game) bool {
	return g.Current.same(other.Current) && g.Current.Request > other.Current.Request
}

// HasPlayFor reports whether g has a step, a request for a takeback or an answer to one that the
// other copy lacks.
func (g Game) HasPlayFor(other Game) bool { return g.hasLaterRequest(other) || g.Ahead(other) }

// HasNews reports whether g is worth sending to someone who holds the other copy. Having seen the
// friend's move is not worth a message, but having seen a round's result is.
func (g Game) HasNews(other Game) bool {
	aboutPlayers := other.X.merge(g.X) != other.X || other.O.merge(g.O) != other.O
	return aboutPlayers || g.agreedRounds() > other.agreedRounds() || g.HasPlayFor(other)
}

// see records that this device has seen the friend's latest steps.
func (g Game) see() Game {
	for _, r := range []*Round{&g.Previous, &g.Current} {
		r.Seen = r.Seen || r.steps() > 0 && r.lastBy() == g.Seat.Other()
	}
	// A player who has moved in this round must have seen the previous round end, even if their
	// link does not say so.
	if g.Number() > 1 && g.Current.Played() > 1 {
		g.Previous.Seen = true
	}
	return g
}

// learnFrom copies what another copy knows about the steps that both copies have, such as whether
// the friend has seen them.
func (g Game) learnFrom(other Game) Game {
	learn := func(r, theirs Round) Round {
		if r.same(theirs) {
			r.Seen = r.Seen || theirs.Seen
			r.Request = max(r.Request, theirs.Request)
			r.Choices = max(r.Choices, theirs.Choices)
		}
		return r
	}
	g.Previous = learn(g.Previous, other.roundAt(g.Number()-1))
	endedOtherwise := g.Number() == other.Number() && !g.Previous.same(other.Previous)
	if !endedOtherwise {
		g.Current = learn(g.Current, other.roundAt(g.Number()))
	}
	return g
}

// compare is positive if a's rounds should replace b's. First of all, the copy with more results
// that both players have seen wins, so that an out-of-date device cannot overturn a result. The
// receiver g supplies only the players.
func (g Game) compare(a, b Game) int {
	open := a.agreedRounds() + 1
	return cmp.Or(
		cmp.Compare(a.agreedRounds(), b.agreedRounds()),
		g.compareRounds(a.roundAt(open), b.roundAt(open)),
		cmp.Compare(a.Number(), b.Number()),
		g.compareRounds(a.Current, b.Current),
		// The remaining comparisons only break ties, in the same way on every device.
		cmp.Compare(a.Earlier.X, b.Earlier.X),
		cmp.Compare(a.Earlier.O, b.Earlier.O),
		g.compareRounds(a.Previous, b.Previous),
	)
}

func (g Game) compareRounds(a, b Round) int {
	// If a player with one device ended the round, that ending wins, even over moves that the
	// friend made at the same time. An ending from a seat with several devices does not, because
	// one of them may be out of date.
	surelyOver := func(r Round) bool { return r.Over() && !g.Player(r.lastBy()).Devices.Several() }
	return cmp.Or(
		compareBools(surelyOver(a), surelyOver(b)),
		cmp.Compare(a.steps(), b.steps()),
		compareBools(a.Seen, b.Seen), // Of two moves from one seat, the one that the friend has seen wins.
		compareBools(a.Over(), b.Over()),
		compareBools(a.GaveUp == rules.Nobody, b.GaveUp == rules.Nobody),
		cmp.Compare(a.Choices, b.Choices),
		// The remaining comparisons only break ties, in the same way on every device.
		cmp.Compare(a.Game, b.Game),
		cmp.Compare(a.First(), b.First()),
		slices.Compare(a.Moves(), b.Moves()),
		cmp.Compare(a.GaveUp, b.GaveUp),
	)
}

func compareBools(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return +1
	default:
		return -1
	}
}
