package computer

import (
	"math/rand/v2"

	"github.com/tictactoe/tictactoe/rules"
)

// A Rung is one of nine strengths for the computer in Ultimate, from 1 to [TopRung]. The three
// levels are too far apart for learning that game. Each rung beats the one below it about two times
// in three.
type Rung int

// TopRung is the strongest rung. It is still far weaker than Expert.
const TopRung Rung = 9

var rungPlayouts = [TopRung]int{7, 20, 50, 100, 200, 400, 1_000, 2_500, 6_000}

// Move chooses a move in an unfinished game of Ultimate. It takes random and more as [Engine.Move]
// does.
func (r Rung) Move(p rules.Position, random *rand.Rand, more func() bool) rules.Cell {
	return search(p, rungPlayouts[r-1], orFixed(random), more)
}
