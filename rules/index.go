package rules

import (
	"math"
	"math/bits"
)

// Indexes returns how many values [Position.Index] can take, or 0 for a game with
// too many positions to number.
func (g Game) Indexes() int {
	switch {
	case g.HasSmallBoards():
		return 0
	case games[g].memory > 0:
		return sequencesUpTo(games[g].memory)
	default:
		return 3 * 3 * 3 * 3 * 3 * 3 * 3 * 3 * 3
	}
}

// Index returns a small number under which a solver can store the position's result in a slice. Two
// positions get the same index if turning or mirroring the board makes them the same for the player
// to move, whether that is X or O. The index ignores how close the game is to [Game.MaxMoves]. It is
// less than [Game.Indexes], and is meaningless in a game for which Indexes is 0.
func (p Position) Index() int {
	if memory := games[p.game].memory; memory > 0 {
		recent := p.recent[:min(p.Played(), memory)]
		return sequenceIndex(recent, firstView(recent))
	}
	mine, theirs := p.boards[0].held(p.Turn()), p.boards[0].held(p.Turn().Other())
	least := math.MaxInt
	for i := range symmetries {
		least = min(least, marksIndex(mine, theirs, &symmetries[i]))
	}
	return least
}

// firstView returns the turn or mirror image of the board in which the cells sort first. All eight
// images of a sequence then get the same index.
func firstView(cells []Cell) *[9]Cell {
	first := &symmetries[0]
	for i := 1; i < len(symmetries); i++ {
		for _, c := range cells {
			here, best := symmetries[i][c], first[c]
			if here < best {
				first = &symmetries[i]
			}
			if here != best {
				break
			}
		}
	}
	return first
}

// symmetries say where each cell goes, in the eight ways to turn and mirror a board.
var symmetries = func() (all [8][9]Cell) {
	for c := range Cell(9) {
		column, row := c.Column(), c.Row()
		for turn := range 4 {
			all[turn][c], all[turn+4][c] = CellAt(column, row), CellAt(row, column)
			column, row = 2-row, column
		}
	}
	return all
}()

// marksIndex reads the nine cells as the digits of a number in base 3: free, mine or theirs.
func marksIndex(mine, theirs Numbers, view *[9]Cell) (index int) {
	for _, c := range view {
		index *= 3
		switch {
		case mine&c.set() != 0:
			index++
		case theirs&c.set() != 0:
			index += 2
		}
	}
	return index
}

// sequenceIndex gives every sequence of different cells a number of its own. Shorter sequences get
// lower numbers.
func sequenceIndex(cells []Cell, view *[9]Cell) (index int) {
	var used uint16
	for i, c := range cells {
		bit := uint16(1) << view[c.Place()]
		index = index*(9-i) + bits.OnesCount16(^used&(bit-1))
		used |= bit
	}
	return sequencesUpTo(len(cells)-1) + index
}

// sequencesUpTo counts the sequences of at most n different cells.
func sequencesUpTo(n int) (total int) {
	for length, count := 0, 1; length <= n; length++ {
		total += count
		count *= 9 - length
	}
	return total
}
