package computer

import (
	"slices"

	"github.com/tictactoe/tictactoe/rules"
)

const (
	mostExamined = 8 // moves that get a closer look
	mostMarked   = 3
)

// These are shares of the point.
const (
	leastDeciding = 0.03 // a smaller drop may be the playouts' noise
	leastMarked   = 0.15 // for a mistake that did not decide the game
	ahead         = 0.6  // only a side with this much can throw a win away for a tie
)

// advance does the next piece of a review of Ultimate. It glances at every position. A move
// that then seems a mistake gets a closer look, and is marked if it still seems one.
func (a *analyst) advance(r *Review) {
	move, decides := r.suspect()
	found, examined := r.examined[move]
	switch {
	case move == 0: // nothing is suspect yet
		r.unseen--
		prospect, _ := a.assess(r.positions[r.unseen], glance)
		r.learn(r.unseen, prospect)
	case !examined:
		found = a.examine(r.positions[move-1], r.moves[move-1], r.effortAt(move))
		r.examined[move] = found
		r.learn(move, found.after)
		r.learn(move-1, found.before)
	default:
		r.mistakes = append(r.mistakes, Mistake{Move: move, Better: found.better, Proved: found.proved, Slight: found.drop < leastMarked})
		if decides {
			r.deciding = move
		}
	}
}

// effortAt spends nodes only where a proof follows soon. Anywhere else they would find none.
func (r Review) effortAt(move int) effort {
	const soon = 5
	following := r.prospects[move:min(move+soon, len(r.prospects))]
	if slices.ContainsFunc(following, func(p Prospect) bool { return p.Proved }) {
		return deepLook
	}
	return closeLook
}

// learn replaces an estimate. If the move that was played next wins by force, so does the position.
func (r *Review) learn(n int, p Prospect) {
	if !p.Proved && n < len(r.moves) && r.prospects[n+1].Winner() == r.mover(n+1) {
		p = proved(r.mover(n+1), slices.Concat(r.moves[n:n+1], r.prospects[n+1].line))
	}
	if !r.prospects[n].Proved {
		r.prospects[n] = p
	}
}

// suspect returns the move to mark next, going by what is known so far, or 0. The one that
// decided the game comes first.
func (r Review) suspect() (move int, decides bool) {
	if r.examined == nil || len(r.mistakes) == mostMarked {
		return 0, false
	}
	if r.deciding == 0 {
		move = r.likelyDeciding()
	}
	if move != 0 || r.unseen > 0 {
		return move, move != 0
	}
	return r.costliest(leastMarked, r.fitsVerdict), false
}

// fitsVerdict leaves out the other side's moves after the one that decided the game. Had one
// of them really given the game back, a later move would have decided it.
func (r Review) fitsVerdict(move int) bool {
	return r.deciding == 0 || move < r.deciding || r.mover(move) == r.mover(r.deciding)
}

// likelyDeciding returns the last move that turned hope into a proved result, or else the
// largest drop, or 0.
func (r Review) likelyDeciding() int {
	for move := len(r.moves); move > r.unseen; move-- {
		if r.mayDecide(move) && r.prospects[move].Proved && r.cost(move) >= leastMarked {
			return move
		}
	}
	if r.unseen > 0 {
		return 0
	}
	return r.costliest(leastDeciding, r.mayDecide)
}

// mayDecide reports whether a move is the loser's or, in a tie, that of a side that was ahead.
func (r Review) mayDecide(move int) bool {
	if r.outcome() == rules.Tie {
		return r.prospects[move-1].For(r.mover(move)) >= ahead
	}
	return r.outcome().Winner() == r.mover(move).Other()
}

// costliest returns the one of some moves that cost most, or 0 if that is less than least.
func (r Review) costliest(least float64, among func(move int) bool) (costliest int) {
	for move := 1; move <= len(r.moves); move++ {
		if cost := r.cost(move); among(move) && cost >= least {
			costliest, least = move, cost
		}
	}
	return costliest
}

// cost is a move's drop, by its closer look if it has had one. It is 0 for a move that cannot
// be marked now.
func (r Review) cost(move int) float64 {
	_, marked := r.Mistake(move)
	found, examined := r.examined[move]
	switch {
	case marked, r.prospects[move-1].For(r.mover(move)) < r.effortAt(move).leastHope:
		return 0
	case examined:
		return found.drop
	case len(r.examined) == mostExamined:
		return 0
	default:
		return r.drop(move)
	}
}
