package standin

import (
	"maps"
	"slices"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// levels lists the computer's levels that can play before the wasm has arrived.
var levels = []match.Opponent{match.Easy, match.Medium}

// Answers returns the computer's replies to every position of Classic, for Easy and for Medium. The
// map's key is the level's name.
func Answers() map[string][]int {
	all := map[string][]int{}
	for _, level := range levels {
		all[level.String()] = answersOf(computer.Level(level))
	}
	return all
}

// answersOf lists every position that a level can meet as O, with the moves that it may make there.
// Each entry is two numbers. The first is the position, with its nine cells as digits in base 3. To
// save bytes, it is written as the difference from the previous position. The second number has one
// bit for each cell that the level may play.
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
			next, _ := p.Play(c) // There is no error, because the move is legal.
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
