package computer

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/tictactoe/tictactoe/rules"
)

// perfect is a sight that reaches the end of any game.
const perfect = math.MaxInt

var levels = [...]struct {
	// sights are how many moves ahead the level sees in a solved game. One is
	// drawn for each move. Seeing 0 plays at random, 1 takes a win, 2 blocks, and
	// 3 forks.
	sights []int
	// playouts limit a search. One is drawn for each move, and 0 plays at random.
	playouts []int
}{
	Easy:   {sights: []int{0, 1}, playouts: []int{0, 12}},
	Medium: {sights: []int{3}, playouts: []int{300}},
	Expert: {sights: []int{perfect}, playouts: []int{1_000_000}},
}

// searchAt chooses a level's move in a game that is too large to solve.
func searchAt(level Level, p rules.Position, random *rand.Rand, more func() bool) rules.Cell {
	playouts := pick(random, levels[level].playouts)
	if playouts == 0 {
		return pick(random, p.Legal())
	}
	return search(p, playouts, random, more)
}

// choices returns the moves that look equally good with the given sight.
func (s *solution) choices(p rules.Position, sight int) []option {
	return bestWithin(s.options(p), sight)
}

func bestWithin(options []option, sight int) []option {
	choices := keepBest(options, func(o option) float64 { return float64(o.value.within(sight).rank()) })
	if sight >= 2 {
		// Against two threats every move loses as fast, but not blocking one looks broken.
		choices = keepBest(choices, func(o option) float64 { return -float64(len(winningMoves(o.next))) })
	}
	if sight == perfect {
		choices = keepBest(choices, func(o option) float64 { return o.luck })
	}
	return choices
}

// keepBest drops all but the options with the highest score.
func keepBest(options []option, score func(option) float64) []option {
	const rounding = 1e-9 // equal chances may have been summed in another order
	best := math.Inf(-1)
	for _, o := range options {
		best = max(best, score(o))
	}
	return slices.DeleteFunc(options, func(o option) bool { return score(o) < best-rounding })
}

// winningMoves returns the moves that win on the spot.
func winningMoves(p rules.Position) []rules.Cell {
	return slices.DeleteFunc(p.Legal(), func(c rules.Cell) bool { return after(p, c).Outcome().Winner() != p.Turn() })
}
