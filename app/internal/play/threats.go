package play

import (
	"slices"

	"github.com/tictactoe/tictactoe/rules"
)

// Completing returns the cells with which a side could complete a line on one board. A cell that
// completes two lines comes once, because one move blocks both.
func Completing(p rules.Position, m rules.Mark) (cells []rules.Cell) {
	for _, t := range p.Threats(m) {
		cells = append(cells, rules.CellOf(t.Need))
	}
	return slices.Compact(cells)
}
