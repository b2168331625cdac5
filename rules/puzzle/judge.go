package puzzle

import (
	"math"
	"slices"

	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

const (
	// Budget is how many positions Judge may visit in looking for a win in four in Ultimate.
	Budget = 200_000
	// shortWin is the longest win in Ultimate that the engine finds without any budget.
	shortWin = 3
)

// A Verdict is how a position stands for the side that is to win it.
type Verdict struct {
	Wins  bool       // it can force a win, though perhaps not within its goal
	Moves int        // the fewest of its own that this takes
	Loses bool       // the defender, being to move, can force a win
	Next  rules.Cell // for whoever is to move: the fastest attack, or the best defence
}

// Meets reports whether the side can force a win in so many moves.
func (v Verdict) Meets(goal int) bool { return v.Wins && v.Moves <= goal }

// Judge looks at an unfinished position for a side that has so many moves left to win,
// whoever is to move. If the defender is, and can stop that, Next is a move that does.
// The errors, and more, are those of [computer.Engine.Prove].
func Judge(e *computer.Engine, p rules.Position, side rules.Mark, goal int, more func() bool) (Verdict, error) {
	// Looking past the goal tells a win that is too slow from no win at all.
	reach := max(goal, shortWin)
	if computer.Solvable(p.Game()) {
		reach = p.Game().MaxMoves()
	}
	line, err := e.Prove(p, side, reach, Budget, more)
	switch {
	case err != nil:
		return Verdict{}, err
	case line != nil && p.Turn() == side:
		return Verdict{Wins: true, Moves: (len(line) + 1) / 2, Next: line[0]}, nil
	case line != nil:
		return Verdict{Wins: true, Moves: len(line) / 2, Next: line[0]}, nil
	case p.Turn() == side:
		return Verdict{Next: p.Legal()[0]}, nil
	default:
		return refute(e, p, reach, more)
	}
}

// refute finds a move that leaves the other side no win within reach, where there is
// one. It prefers a move that says so plainly: one that wins the game, or a small board.
func refute(e *computer.Engine, p rules.Position, reach int, more func() bool) (Verdict, error) {
	line, err := e.Prove(p, p.Turn(), reach, Budget, more)
	if err != nil {
		return Verdict{}, err
	}
	if line != nil {
		return Verdict{Loses: true, Next: line[0]}, nil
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

// forces reports whether a side has won, or can force that in so many moves. It has no budget.
func forces(e *computer.Engine, p rules.Position, side rules.Mark, moves int, more func() bool) (bool, error) {
	if p.Over() {
		return p.Outcome().Winner() == side, nil
	}
	line, err := e.Prove(p, side, moves, math.MaxInt, more)
	return line != nil, err
}
