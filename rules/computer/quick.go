package computer

import (
	"math/rand/v2"
	"slices"

	"github.com/tictactoe/tictactoe/rules"
)

// QuickMove chooses a move as [Engine.Move] does, but needs no engine, so the caller does not wait
// for the game to be solved. It works only for Easy and Medium, in an unfinished [Solvable] game,
// and otherwise returns false.
func QuickMove(p rules.Position, level Level, random *rand.Rand) (rules.Cell, bool) {
	if !Solvable(p.Game()) || p.Over() || level < Easy || level > Expert || slices.Contains(levels[level].sights, perfect) {
		return 0, false
	}
	random = orFixed(random)
	sight := pick(random, levels[level].sights)
	return pick(random, bestWithin(lookAhead(p, sight), sight)).cell, true
}

// lookAhead values each legal move by trying every sequence of moves up to the length sight.
func lookAhead(p rules.Position, sight int) []option {
	var options []option
	for _, c := range p.Legal() {
		next := after(p, c)
		options = append(options, option{cell: c, next: next, value: valueOfReaching(next, sight)})
	}
	return options
}

// valueOfReaching returns the value of the move that led to p, for the player who made it. That
// move counts as the first of the sight moves that are looked at.
func valueOfReaching(p rules.Position, sight int) Value {
	reply := Value{Result: resultOf(p)}
	if sight > 1 {
		for i, c := range p.Legal() {
			if value := valueOfReaching(after(p, c), sight-1); i == 0 || value.rank() > reply.rank() {
				reply = value
			}
		}
	}
	return Value{Win + Loss - reply.Result, reply.Moves + 1}
}
