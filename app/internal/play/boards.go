package play

import "github.com/tictactoe/tictactoe/rules"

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
