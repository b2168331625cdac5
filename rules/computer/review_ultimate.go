package computer

import (
	"slices"

	"github.com/tictactoe/tictactoe/rules"
)

const (
	mostExamined = 8 // mostExamined is how many moves of a round can get a closer look.
	mostMarked   = 3
)

// These thresholds are in expected score, from 0 for a certain loss to 1 for a certain win.
const (
	// A smaller drop may be only noise from the playouts, so it cannot decide a round.
	leastDeciding = 0.03

	// A move that did not decide the round is marked only if it cost this much.
	leastMarked = 0.15

	// In a tie, only a side that could expect this much can be blamed for missing the win.
	ahead = 0.6
)

// advance does the next piece of a review of Ultimate. Every position gets a quick estimate. A move
// that then looks like a mistake gets a deeper search, and is marked if it still looks like one.
func (a *analyst) advance(r *Review) {
	move, decides := r.suspect()
	found, examined := r.examined[move]
	switch {
	case move == 0: // No move looks like a mistake yet, so estimate the next position.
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

// effortAt returns the budget for examining a move. It pays for a deep search only if a position
// soon after the move is proved, because anywhere else that search would prove nothing.
func (r Review) effortAt(move int) effort {
	const soon = 5
	following := r.prospects[move:min(move+soon, len(r.prospects))]
	if slices.ContainsFunc(following, func(p Prospect) bool { return p.Proved }) {
		return deepLook
	}
	return closeLook
}

// learn records a new prospect for the position after n moves, unless that position is already
// proved. If the move that was played there wins by force, the position counts as won too.
func (r *Review) learn(n int, p Prospect) {
	if !p.Proved && n < len(r.moves) && r.prospects[n+1].Winner() == r.mover(n+1) {
		p = proved(r.mover(n+1), slices.Concat(r.moves[n:n+1], r.prospects[n+1].sequence))
	}
	if !r.prospects[n].Proved {
		r.prospects[n] = p
	}
}

// suspect returns the number of the next move to examine or to mark as a mistake, or 0 if there is
// none yet. The move that decided the round comes first.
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

// fitsVerdict reports whether a move can be marked without contradicting the verdict. It rules out
// the opponent's moves after the deciding move. If one of those had really given the game back, a
// later move would have decided it.
func (r Review) fitsVerdict(move int) bool {
	return r.deciding == 0 || move < r.deciding || r.mover(move) == r.mover(r.deciding)
}

// likelyDeciding returns the move that probably decided the round, or 0. That is the last move that
// turned a fair chance into a proved result, or else the move that cost most.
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

// mayDecide reports whether a move could be the one that decided the round. It must be the loser's
// move or, in a tie, the move of a side that was ahead.
func (r Review) mayDecide(move int) bool {
	if r.outcome() == rules.Tie {
		return r.prospects[move-1].For(r.mover(move)) >= ahead
	}
	return r.outcome().Winner() == r.mover(move).Other()
}

// costliest returns the move that cost its player most, among those that pass a filter. It returns
// 0 if none cost as much as least.
func (r Review) costliest(least float64, among func(move int) bool) (costliest int) {
	for move := 1; move <= len(r.moves); move++ {
		if cost := r.cost(move); among(move) && cost >= least {
			costliest, least = move, cost
		}
	}
	return costliest
}

// cost returns how much a move cost its player, by the deeper search if it has had one. It returns
// 0 for a move that is already marked, or that cannot be marked.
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
