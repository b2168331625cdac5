package computer

import (
	"maps"
	"slices"

	"github.com/tictactoe/tictactoe/rules"
)

// A Review is what is known so far about the moves of one round. It is an immutable value, and
// [Engine.Advance] returns a copy that knows more. Its work is seeded and never timed, so the same
// round always gets the same verdict. The zero value is a finished review of no moves.
type Review struct {
	moves []rules.Cell

	// positions[n] is the position after n moves.
	positions []rules.Position

	// prospects[n] is how the round stood after n moves.
	prospects []Prospect

	// unseen is how many positions, counted from the start, have no prospect yet.
	unseen int

	mistakes []Mistake

	// deciding is the number of the move that decided the round, or 0 if none is known.
	deciding int

	// solution holds the exact value of every position. It is nil in Ultimate.
	solution *solution

	// examined holds, in Ultimate, the moves that have had a closer look, by their number.
	examined map[int]finding
}

// A Prospect is how a position stands: who is likely to win, and whether that is proved.
type Prospect struct {
	// Chance is the score that X can expect: 1 for a win, ½ for a tie and 0 for a loss. Unless
	// Proved is true, Chance is an estimate, and is never exactly 0 or 1.
	Chance float64
	Proved bool

	sequence []rules.Cell // sequence is the moves of the forced win, if a search has proved one.
}

// For returns the score that a side can expect, from 0 to 1.
func (p Prospect) For(side rules.Mark) float64 {
	if side == rules.O {
		return 1 - p.Chance
	}
	return p.Chance
}

// Winner returns who is proved to win, or Nobody.
func (p Prospect) Winner() rules.Mark {
	for _, side := range []rules.Mark{rules.X, rules.O} {
		if p.Proved && p.For(side) == 1 {
			return side
		}
	}
	return rules.Nobody
}

// proved returns the prospect of a forced win with the given moves. If the winner is Nobody, it
// returns that of a proved tie.
func proved(winner rules.Mark, sequence []rules.Cell) Prospect {
	chances := [...]float64{rules.Nobody: 0.5, rules.X: 1, rules.O: 0}
	return Prospect{Chance: chances[winner], Proved: true, sequence: sequence}
}

// A Mistake is a move that made things worse for its player.
type Mistake struct {
	// Move is the move's number in the round, from 1.
	Move int

	Better Hint

	// Proved is false if Better is only estimated to be the better move.
	Proved bool

	// Slight is true if the move cost little, and is blamed only because no other move cost more.
	Slight bool
}

// Hastens reports whether the game was lost already, and the move only ended it sooner.
func (m Mistake) Hastens() bool { return m.Better.Value.Result == Loss }

// NewReview returns a review of the moves from a start position, with no work done yet. If a move
// is illegal, it returns the error of [rules.Position.Play].
func NewReview(start rules.Position, moves []rules.Cell) (Review, error) {
	positions := []rules.Position{start}
	for i, c := range moves {
		next, err := positions[i].Play(c)
		if err != nil {
			return Review{}, err
		}
		positions = append(positions, next)
	}
	n := len(positions)
	r := Review{moves: slices.Clone(moves), positions: positions, prospects: make([]Prospect, n), unseen: n}
	if !Solvable(start.Game()) {
		r.examined = map[int]finding{}
	}
	return r, nil
}

// Advance does one more piece of a review's work, and returns the updated review. It works from the
// last move back to the first.
//
// If more is not nil, a search calls it now and then. Once more returns false, Advance leaves the
// piece undone and returns [ErrStopped].
func (e *Engine) Advance(r Review, more func() bool) (Review, error) {
	if r.Done() {
		return r, nil
	}
	if r.positions[0].Game() != e.game {
		return r, ErrOtherGame
	}
	next := r
	next.prospects, next.mistakes, next.examined = slices.Clone(r.prospects), slices.Clone(r.mistakes), maps.Clone(r.examined)
	if e.solution() != nil {
		next.solution = e.solution()
		e.solution().advance(&next)
		return next, nil
	}
	a := analyst{seed: 15, more: more}
	a.advance(&next)
	if a.stopped {
		return r, ErrStopped
	}
	return next, nil
}

func (r Review) Done() bool {
	suspect, _ := r.suspect()
	return r.unseen == 0 && suspect == 0
}

// Progress returns about how much of the work is done, from 0 to 1.
func (r Review) Progress() float64 {
	if r.Done() {
		return 1
	}
	seen := float64(len(r.positions)-r.unseen) / float64(len(r.positions))
	return (seen + float64(len(r.examined))/(mostExamined+1)) / 2
}

// Prospect returns how the round stood after its first n moves, if that is known yet.
func (r Review) Prospect(n int) (Prospect, bool) {
	if n < r.unseen || n >= len(r.prospects) {
		return Prospect{}, false
	}
	return r.prospects[n], true
}

// ForcedWin returns the moves of the win that can be forced after the round's first n moves, to the
// end of the game. If no win is proved there, it returns nil.
func (r Review) ForcedWin(n int) []rules.Cell {
	prospect, known := r.Prospect(n)
	if known && r.solution != nil {
		sequence, _ := r.solution.sequence(r.positions[n])
		return sequence
	}
	return slices.Clone(prospect.sequence)
}

// Mistake reports whether a move, counted from 1, is a mistake. Further work on the review never
// takes a mistake back.
//
// In a [Solvable] game, a mistake is any move that changed the result of best play. A round that
// was lost from its start has no such move. There the move that most sped up the loss is marked, if
// it did so by four moves or more. In Ultimate, at most three moves are marked.
func (r Review) Mistake(move int) (Mistake, bool) {
	i := slices.IndexFunc(r.mistakes, func(m Mistake) bool { return m.Move == move })
	if i < 0 {
		return Mistake{}, false
	}
	return r.mistakes[i], true
}

// Deciding returns the mistake that decided a finished game, once it is found.
func (r Review) Deciding() (Mistake, bool) { return r.Mistake(r.deciding) }

func (r Review) outcome() rules.Outcome { return r.positions[len(r.moves)].Outcome() }

// mover returns who made a move.
func (r Review) mover(move int) rules.Mark { return r.positions[move-1].Turn() }

// drop returns by how much a move lowered the score that its player could expect.
func (r Review) drop(move int) float64 {
	return r.prospects[move-1].For(r.mover(move)) - r.prospects[move].For(r.mover(move))
}
