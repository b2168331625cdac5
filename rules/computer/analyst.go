package computer

import (
	"slices"

	"github.com/tictactoe/tictactoe/rules"
)

// An effort is the budget for analysing one position of Ultimate.
type effort struct {
	playouts   int
	nodes      int // nodes limits the search for a forced win by the side that seems to be ahead.
	offerNodes int // offerNodes limits the search that checks whether a suggested move loses by force.

	// leastHope is the lowest expected score at which a player's move can be called a mistake. With
	// less, the position was probably lost already.
	leastHope float64
}

var (
	// glance is the short search that every position of a reviewed round gets first.
	glance = effort{playouts: 2_000, nodes: 2_000}
	// closeLook is the longer search for a move that may be a mistake.
	closeLook = effort{playouts: 16_000, nodes: 2_000, offerNodes: 16_000, leastHope: 0.15}
	// deepLook replaces closeLook near the end of a round, where a search can prove the result.
	deepLook = effort{playouts: 16_000, nodes: 30_000, offerNodes: 250_000, leastHope: 0.35}
)

const (
	// promising is the estimated chance from which it is worth searching for a long forced win.
	promising = 0.6
	// doubt keeps an estimated chance this far from 0 and from 1, so that it never looks like a
	// proof.
	doubt = 0.02
	// mostTried is how many alternatives are examined for each move that may be a mistake.
	mostTried = 2
	// anyLength lets a search look for a win of any length, until it runs out of nodes.
	anyLength = never
)

// An analyst judges positions of Ultimate. It proves the result where it can, and otherwise
// estimates it by playouts. Once its caller has stopped it, its answers are meaningless.
type analyst struct {
	seed    uint64
	more    func() bool
	stopped bool
}

func (a *analyst) goesOn() bool {
	a.stopped = a.stopped || a.more != nil && !a.more()
	return !a.stopped
}

// assess returns how a position stands, and the moves worth trying there, the best first.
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
		if sequence, _ := prove(p, side, anyLength, nodes, a.goesOn); sequence != nil {
			return proved(side, sequence), sequence[:1]
		}
	}
	return estimate, ranked
}

// A finding is the result of examining one move that may be a mistake.
type finding struct {
	before, after Prospect

	better Hint

	// drop is how much worse the played move is than the better one. It is 0 or less if none is
	// better.
	drop float64

	// proved is true if the results of both the played move and the better one are certain.
	proved bool
}

// examine compares the move that was played with the best alternative. Both get the same budget.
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

// assessOffer judges a move that the review may suggest as better. It searches deeply for a forced
// loss even if the playouts go well, because playouts often miss a long one.
func (a *analyst) assessOffer(p rules.Position, c rules.Cell, before Prospect, e effort) Prospect {
	side, next := p.Turn(), after(p, c)
	if before.Winner() == side {
		return proved(side, before.sequence[1:])
	}
	offer, _ := a.assess(next, e)
	if offer.Proved || offer.For(side) < e.leastHope {
		return offer
	}
	if sequence, _ := prove(next, side.Other(), anyLength, e.offerNodes, a.goesOn); sequence != nil {
		return proved(side.Other(), sequence)
	}
	return offer
}

// hintOf turns a move into a hint, given the prospect after it. The move must not be a proved loss.
func hintOf(c rules.Cell, side rules.Mark, then Prospect) Hint {
	switch {
	case !then.Proved:
		return Hint{Cell: c, Reason: Searched}
	case then.Winner() != side:
		return Hint{Cell: c, Reason: HoldsTie, Value: Value{Result: Tie}}
	case len(then.sequence) == 0:
		return Hint{Cell: c, Reason: Wins, Value: Value{Win, 1}}
	default:
		return Hint{Cell: c, Reason: ForcesWin, Value: Value{Win, 1 + len(then.sequence)}}
	}
}
