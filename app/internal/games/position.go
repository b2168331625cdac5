package games

import (
	"slices"

	"github.com/tictactoe/tictactoe/rules"
)

// OnlyBoard returns the small board that holds all the moves, if one does. The moves must be in
// ascending order.
func OnlyBoard(moves []rules.Cell) (rules.Cell, bool) {
	if len(moves) == 0 {
		return 0, false
	}
	return moves[0].Board(), moves[0].Board() == moves[len(moves)-1].Board()
}

// OpenBoards returns the numbers of the small boards where the next move may go.
func OpenBoards(p rules.Position) rules.Numbers { return BoardsOf(p.Legal()) }

// BoardsOf returns the magic numbers of the small boards that hold the cells.
func BoardsOf(cells []rules.Cell) (boards rules.Numbers) {
	for _, c := range cells {
		boards |= rules.NumbersOf(c.Board().Number())
	}
	return boards
}

// HasFreeChoice reports whether the next move may go in more than one small board.
func HasFreeChoice(p rules.Position) bool { return len(OpenBoards(p).Slice()) > 1 }

// CellsOf returns a line's cells in reading order.
func CellsOf(line rules.Line) []rules.Cell {
	var cells []rules.Cell
	for c := range rules.Cell(9) {
		if slices.Contains(line[:], c.Number()) {
			cells = append(cells, c)
		}
	}
	return cells
}

// Mover returns who is to move, or Nobody once the game is over.
func Mover(p rules.Position) rules.Mark {
	if p.Over() {
		return rules.Nobody
	}
	return p.Turn()
}
