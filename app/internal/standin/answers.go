package standin

import (
	"maps"
	"slices"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// levels are those that answer before the wasm is up.
var levels = []match.Opponent{match.Easy, match.Medium}

// Answers returns a list of moves for each of those levels, by its name.
func Answers() map[string][]int {
	all := map[string][]int{}
	for _, level := range levels {
		all[level.String()] = answersOf(computer.Level(level))
	}
	return all
}

// answersOf lists, for each position that a level can meet as O, the moves
// that it may make. Each entry is two numbers. The first is the position, with its
// marks in reading order as digits in base 3; to save bytes it is written as its
// distance from the one before. The second has a bit for each move's cell.
func answersOf(level computer.Level) (list []int) {
	engine, choices := computer.New(rules.Classic, nil), map[int]int{}
	var walk func(p rules.Position)
	walk = func(p rules.Position) {
		moves, key := p.Legal(), 0
		for c := range rules.Cell(9) {
			key = 3*key + int(p.At(c))
		}
		if p.Turn() == rules.O {
			moves = engine.Choices(p, level)
			if choices[key] != 0 {
				return
			}
			for _, c := range moves {
				choices[key] |= 1 << c
			}
		}
		for _, c := range moves {
			next, _ := p.Play(c) // The move is legal.
			walk(next)
		}
	}
	walk(rules.Position{})
	before := 0
	for _, key := range slices.Sorted(maps.Keys(choices)) {
		list = append(list, key-before, choices[key])
		before = key
	}
	return list
}
