package puzzle

import (
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// A Puzzle is the moves that lead to a position, and the goal of whoever moves next.
type Puzzle struct {
	Game  rules.Game
	First rules.Mark
	Moves []rules.Cell
	Goal  int
}

// Position returns the position that the puzzle starts from. The error is that of
// [rules.Position.Play].
func (p Puzzle) Position() (rules.Position, error) { return p.Game.Start(p.First).Play(p.Moves...) }

// MaxGoal returns the greatest goal that a puzzle in a game may have.
func MaxGoal(game rules.Game) int {
	if computer.Solvable(game) {
		return 7 // The starter wins Vanishing from an empty board in seven moves.
	}
	return 4
}

// after plays a move that is known to be legal.
func after(p rules.Position, c rules.Cell) rules.Position {
	next, err := p.Play(c)
	if err != nil {
		panic(err)
	}
	return next
}

// winsBoard reports whether a move makes a line on its small board.
func winsBoard(p rules.Position, c rules.Cell) bool {
	return after(p, c).BoardOutcome(c.Board()).Winner() == p.Turn()
}

// winsGame reports whether a move wins on the spot.
func winsGame(p rules.Position, c rules.Cell) bool { return after(p, c).Outcome().Winner() == p.Turn() }
