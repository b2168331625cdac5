package computer

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/tictactoe/tictactoe/rules"
)

// perfect is a look-ahead so long that it reaches the end of any game.
const perfect = math.MaxInt

var levels = [...]struct {
	name string
	// sights lists how many moves ahead the level may look in a solved game. Each move picks one
	// entry at random. Looking 0 ahead plays at random, 1 takes a win, 2 blocks, and 3 forks.
	sights []int
	// playouts lists the budgets for a search in Ultimate. Each move picks one entry at random, and
	// a budget of 0 plays a random move.
	playouts []int
}{
	Easy:   {name: "easy", sights: []int{0, 1}, playouts: []int{0, 12}},
	Medium: {name: "medium", sights: []int{3}, playouts: []int{300}},
	Expert: {name: "expert", sights: []int{perfect}, playouts: []int{1_000_000}},
}

// searchAt chooses a level's move in a game that is too large to solve.
func searchAt(level Level, p rules.Position, random *rand.Rand, more func() bool) rules.Cell {
	playouts := pick(random, levels[level].playouts)
	if playouts == 0 {
		return pick(random, p.Legal())
	}
	return search(p, playouts, random, more)
}

// choices returns the moves that look best to a player who sees only so many moves ahead.
func (s *solution) choices(p rules.Position, sight int) []option {
	return bestWithin(s.options(p), sight)
}

func bestWithin(options []option, sight int) []option {
	choices := keepBest(options, func(o option) float64 { return float64(o.value.within(sight).rank()) })
	if sight >= 2 {
		// Against two threats, every move loses equally fast. The computer still blocks one,
		// because it would look broken otherwise.
		choices = keepBest(choices, func(o option) float64 { return -float64(len(winningMoves(o.next))) })
	}
	if sight == perfect {
		choices = keepBest(choices, func(o option) float64 { return o.luck })
	}
	return choices
}

// keepBest drops all but the options with the highest score.
func keepBest(options []option, score func(option) float64) []option {
	// Two equal chances can differ slightly, if they were summed in a different order.
	const rounding = 1e-9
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
