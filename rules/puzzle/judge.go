package puzzle

import (
	"math"
	"slices"

	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

const (
	// Budget is how many positions Judge may visit while it looks for a win in four moves in
	// Ultimate.
	Budget = 200_000
	// shortWin is the longest win in Ultimate that the engine always finds, whatever its budget.
	shortWin = 3
)

// A Verdict is how a puzzle's position stands for the attacker, the side that has to win.
type Verdict struct {
	// Wins is true if the search found a forced win for the attacker, though perhaps not within the
	// goal.
	Wins bool

	// Moves is how many of the attacker's own moves the fastest win takes.
	Moves int

	// Loses is true if the defender is to move, and the search found a forced win for it.
	Loses bool

	// Next is the best move for whoever is to move: the fastest attack, or the best defence. If the
	// attacker is to move and has no win, Next is just any legal move.
	Next rules.Cell
}

// Meets reports whether the attacker can force a win in at most goal moves.
func (v Verdict) Meets(goal int) bool { return v.Wins && v.Moves <= goal }

// Judge says whether a side can still win an unfinished position in goal moves of its own. Either
// side may be to move. If the defender is to move and can prevent the win, the verdict's Next is a
// move that does. The argument more and the errors are those of [computer.Engine.Prove].
func Judge(e *computer.Engine, p rules.Position, side rules.Mark, goal int, more func() bool) (Verdict, error) {
	// Where that is cheap, the search looks further than the goal, to tell a win that is too slow
	// from no win at all.
	reach := max(goal, shortWin)
	if computer.Solvable(p.Game()) {
		reach = p.Game().MaxMoves()
	}
	sequence, err := e.Prove(p, side, reach, Budget, more)
	switch {
	case err != nil:
		return Verdict{}, err
	case sequence != nil && p.Turn() == side:
		return Verdict{Wins: true, Moves: (len(sequence) + 1) / 2, Next: sequence[0]}, nil
	case sequence != nil:
		return Verdict{Wins: true, Moves: len(sequence) / 2, Next: sequence[0]}, nil
	case p.Turn() == side:
		return Verdict{Next: p.Legal()[0]}, nil
	default:
		return refute(e, p, reach, more)
	}
}

// refute returns a defence that leaves the attacker no win in reach moves. Such a defence must
// exist. It prefers a move that a player can see the point of: one that wins the game, or a small
// board.
func refute(e *computer.Engine, p rules.Position, reach int, more func() bool) (Verdict, error) {
	sequence, err := e.Prove(p, p.Turn(), reach, Budget, more)
	if err != nil {
		return Verdict{}, err
	}
	if sequence != nil {
		return Verdict{Loses: true, Next: sequence[0]}, nil
	}
	takers := slices.DeleteFunc(p.Legal(), func(c rules.Cell) bool { return !winsBoard(p, c) })
	for _, c := range append(takers, p.Legal()...) {
		stillWins, err := forces(e, after(p, c), p.Turn().Other(), reach, more)
		if err != nil || !stillWins {
			return Verdict{Next: c}, err
		}
	}
	panic("a win that was not proved has no defence")
}

// forces reports whether a side has won, or can force a win in so many moves. Its search has no
// budget, so the answer is exact.
func forces(e *computer.Engine, p rules.Position, side rules.Mark, moves int, more func() bool) (bool, error) {
	if p.Over() {
		return p.Outcome().Winner() == side, nil
	}
	sequence, err := e.Prove(p, side, moves, math.MaxInt, more)
	return sequence != nil, err
}
