package remote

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
	g, other = g.learnFrom(other), other.learnFrom(g)
	kept, dropped := g, other
	if compare(other, g) > 0 {
		kept, dropped = other, g
	}
	// A step is no longer this device's alone if the friend has seen it, or has gone on from it.
	g.Unsent = g.Unsent && kept == g && !g.Current.Seen
	g.Earlier, g.Previous, g.Current = kept.Earlier, kept.Previous, kept.Current
	g.X, g.O = kept.mergePlayer(dropped, rules.X), kept.mergePlayer(dropped, rules.O)
	return g.see()
}

// mergePlayer combines a seat's player in g, whose rounds are kept, with the one in a dropped copy.
// If the dropped copy lacks one of that seat's moves, or a whole round, its name does not count.
// It may be the name of another person who opened the same link.
func (g Game) mergePlayer(dropped Game, seat rules.Mark) Player {
	p, other := g.Player(seat), dropped.Player(seat)
	lacksMove := func(n int) bool {
		r := g.roundAt(n)
		return r.hasMoveFrom(r.sharedMoves(dropped.roundAt(n)), seat)
	}
	if n := g.Number(); dropped.Number() < n-1 || lacksMove(n-1) || lacksMove(n) {
		other.Name, other.Namings = p.Name, p.Namings
	}
	return p.merge(other)
}

// Conflicts reports whether two copies have gone different ways, so that a merge must drop a part of
// one. Either two people have played in one seat, or both friends acted at once.
func (g Game) Conflicts(other Game) bool {
	n := min(g.Number(), other.Number())
	// One person counts each change of name, so two names with one count belong to two people.
	twoNames := func(seat rules.Mark) bool {
		a, b := g.Player(seat), other.Player(seat)
		return g.HasMoved(seat) && other.HasMoved(seat) && a.Namings == b.Namings && a.Namings > 0 && a.Name != b.Name
	}
	return g.roundAt(n).conflicts(other.roundAt(n)) || g.roundAt(n-1).conflicts(other.roundAt(n-1)) ||
		twoNames(rules.X) || twoNames(rules.O)
}

// Ahead reports whether g has a step that another copy lacks.
func (g Game) Ahead(other Game) bool {
	g, other = g.learnFrom(other), other.learnFrom(g)
	return compare(g, other) > 0
}

// HasPlayFor reports whether g has a step, a request for a takeback or an answer to one that the
// other copy lacks.
func (g Game) HasPlayFor(other Game) bool {
	return g.Current.same(other.Current) && g.Current.Request > other.Current.Request || g.Ahead(other)
}

// HasNews reports whether g is worth sending to someone who holds the other copy. Having seen the
// friend's move is not worth a message, but having seen a round's result is.
func (g Game) HasNews(other Game) bool {
	merged := other.Merge(g)
	aboutPlayers := merged.X != other.X || merged.O != other.O
	return aboutPlayers || g.agreedRounds() > other.agreedRounds() || g.HasPlayFor(other)
}

// see records that this device has seen the friend's latest steps.
func (g Game) see() Game {
	for _, r := range []*Record{&g.Previous, &g.Current} {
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
	learn := func(r, theirs Record) Record {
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
// that both players have seen wins, so that an out-of-date device cannot overturn a result.
func compare(a, b Game) int {
	open := a.agreedRounds() + 1
	return cmp.Or(
		cmp.Compare(a.agreedRounds(), b.agreedRounds()),
		compareRounds(a.roundAt(open), b.roundAt(open)),
		cmp.Compare(a.Number(), b.Number()),
		compareRounds(a.Current, b.Current),
		// The remaining comparisons only break ties, in the same way on every device.
		cmp.Compare(a.Earlier.X, b.Earlier.X),
		cmp.Compare(a.Earlier.O, b.Earlier.O),
		compareRounds(a.Previous, b.Previous),
	)
}

func compareRounds(a, b Record) int {
	return cmp.Or(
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
