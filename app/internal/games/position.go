package games

import (
	"slices"

	"github.com/tictactoe/tictactoe/rules"
)

// OnlyBoard returns the small board that holds every legal move, if one does.
func OnlyBoard(p rules.Position) (rules.Cell, bool) {
	legal := p.Legal()
	if len(legal) == 0 {
		return 0, false
	}
	return legal[0].Board(), legal[0].Board() == legal[len(legal)-1].Board()
}

// OpenBoards returns the numbers of the small boards where the next move may go.
func OpenBoards(p rules.Position) (open rules.Numbers) {
	for _, c := range p.Legal() {
		open |= rules.NumbersOf(c.Board().Number())
	}
	return open
}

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
	if p.Outcome() != rules.Undecided {
		return rules.Nobody
	}
	return p.Turn()
}
