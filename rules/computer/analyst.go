package computer

import (
	"slices"

	"github.com/tictactoe/tictactoe/rules"
)

// An effort is how hard an analyst looks at one position.
type effort struct {
	playouts   int
	nodes      int // for a forced win by the side that seems ahead
	offerNodes int // for a forced loss after a move that is to be offered

	// With a smaller share of the point, a position is too often lost already to blame its move.
	leastHope float64
}

var (
	// glance is for every position.
	glance = effort{playouts: 2_000, nodes: 2_000}
	// closeLook is for a move that may be a mistake.
	closeLook = effort{playouts: 16_000, nodes: 2_000, offerNodes: 16_000, leastHope: 0.15}
	// deepLook is the same near the end, where proofs are in reach.
	deepLook = effort{playouts: 16_000, nodes: 30_000, offerNodes: 250_000, leastHope: 0.35}
)

const (
	// promising is the least estimate for which a long forced win is looked for.
	promising = 0.6
	// doubt keeps an estimate from passing for a proof.
	doubt = 0.02
	// mostTried is how many other moves are tried in place of one that was played.
	mostTried = 2
	// anyLength leaves it to the nodes to limit a search for a win.
	anyLength = never
)

// An analyst weighs positions of Ultimate: by proof where it can, and else by playouts.
// Once it has stopped, its answers mean nothing.
type analyst struct {
	seed    uint64
	more    func() bool
	stopped bool
}

func (a *analyst) goesOn() bool {
	a.stopped = a.stopped || a.more != nil && !a.more()
	return !a.stopped
}

// assess returns a position's prospect, and moves to try there, the most promising first.
func (a *analyst) assess(p rules.Position, e effort) (Prospect, []rules.Cell) {
	if p.Over() {
		return proved(p.Outcome().Winner(), nil), nil
	}
	const branchesPerPlayout = 6
	t := newTree(p, min(maxTree, branchesPerPlayout*e.playouts), a.seed)
	for n := 1; n <= e.playouts && t.branches[0].proof == 0; n++ {
		t.grow()
		if n%batch == 0 && !a.goesOn() {
			break
		}
	}
	ranked, share := t.ranking()
	if t.branches[0].proof == Tie {
		return proved(rules.Nobody, nil), ranked
	}
	estimate := Prospect{Chance: min(max(share, doubt), 1-doubt)}
	if p.Turn() == rules.O {
		estimate.Chance = 1 - estimate.Chance
	}

	for _, side := range []rules.Mark{rules.X, rules.O} {
		nodes := 0
		if estimate.For(side) >= promising {
			nodes = e.nodes
		}
		if line, _ := prove(p, side, anyLength, nodes, a.goesOn); line != nil {
			return proved(side, line), line[:1]
		}
	}
	return estimate, ranked
}

// A finding is what a closer look made of a move.
type finding struct {
	before, after Prospect

	better Hint
	drop   float64 // from the better move to the one played; 0 if none was found
	proved bool
}

// examine compares a move with the best other one, by an equal search of each.
func (a *analyst) examine(p rules.Position, played rules.Cell, e effort) finding {
	var found finding
	var ranked []rules.Cell
	found.before, ranked = a.assess(p, e)
	found.after, _ = a.assess(after(p, played), e)
	side := p.Turn()
	if found.before.For(side) < e.leastHope || ranked[0] == played && !found.after.Proved {
		return found
	}
	others := slices.DeleteFunc(slices.Clone(ranked), func(c rules.Cell) bool { return c == played })
	for _, c := range others[:min(len(others), mostTried)] {
		offer := a.assessOffer(p, c, found.before, e)
		if offer.For(side) >= e.leastHope {
			found.better, found.proved = hintOf(c, side, offer), offer.Proved && found.after.Proved
			found.drop = offer.For(side) - found.after.For(side)
			break
		}
	}
	return found
}

// assessOffer is assess for a move that may be offered as better. A forced loss is looked
// for at length however well the playouts go, as they often miss a long one.
func (a *analyst) assessOffer(p rules.Position, c rules.Cell, before Prospect, e effort) Prospect {
	side, next := p.Turn(), after(p, c)
	if before.Winner() == side {
		return proved(side, before.line[1:])
	}
	offer, _ := a.assess(next, e)
	if offer.Proved || offer.For(side) < e.leastHope {
		return offer
	}
	if line, _ := prove(next, side.Other(), anyLength, e.offerNodes, a.goesOn); line != nil {
		return proved(side.Other(), line)
	}
	return offer
}

// hintOf says what is known of a move that does not lose by force.
func hintOf(c rules.Cell, side rules.Mark, then Prospect) Hint {
	switch {
	case !then.Proved:
		return Hint{Cell: c, Reason: Searched}
	case then.Winner() != side:
		return Hint{Cell: c, Reason: HoldsTie, Value: Value{Result: Tie}}
	case len(then.line) == 0:
		return Hint{Cell: c, Reason: Wins, Value: Value{Win, 1}}
	default:
		return Hint{Cell: c, Reason: ForcesWin, Value: Value{Win, 1 + len(then.line)}}
	}
}
