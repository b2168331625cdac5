package computer

import (
	"math/rand/v2"
	"slices"

	"github.com/tictactoe/tictactoe/rules"
)

// QuickMove chooses as [Engine.Move] does, with no engine and so no wait for a game to
// be solved. It reports false unless the game is [Solvable] and unfinished, and the
// level sees only a few moves ahead.
func QuickMove(p rules.Position, level Level, random *rand.Rand) (rules.Cell, bool) {
	if !Solvable(p.Game()) || p.Over() || level < Easy || level > Expert || slices.Contains(levels[level].sights, perfect) {
		return 0, false
	}
	random = orFixed(random)
	sight := pick(random, levels[level].sights)
	return pick(random, bestWithin(lookAhead(p, sight), sight)).cell, true
}

// lookAhead values each legal move by trying every line of so many moves.
func lookAhead(p rules.Position, sight int) []option {
	var options []option
	for _, c := range p.Legal() {
		next := after(p, c)
		options = append(options, option{cell: c, next: next, value: valueOfReaching(next, sight)})
	}
	return options
}

// valueOfReaching is that of the move that led to a position, which counts as one of those in sight.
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
