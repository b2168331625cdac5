package standin

import (
	"maps"
	"slices"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/must"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// Answers is every move that the default level may make as O, by the
// moves of each position that it can meet. A position is its marks in reading order
// as a number in base 3, and a set of moves has a bit for each cell. To save
// bytes, each position is written as its distance from the one before.
func Answers() (table []int) {
	engine, choices := computer.New(rules.Classic, nil), map[int]int{}
	var walk func(p rules.Position)
	walk = func(p rules.Position) {
		moves, key := p.Legal(), 0
		for c := range rules.Cell(9) {
			key = 3*key + int(p.At(c))
		}
		if p.Turn() == rules.O {
			moves = engine.Choices(p, computer.Level(match.DefaultLevel))
			if choices[key] != 0 {
				return
			}
			for _, c := range moves {
				choices[key] |= 1 << c
			}
		}
		for _, c := range moves {
			walk(must.Get(p.Play(c)))
		}
	}
	walk(rules.Position{})
	before := 0
	for _, key := range slices.Sorted(maps.Keys(choices)) {
		table, before = append(table, key-before, choices[key]), key
	}
	return table
}
