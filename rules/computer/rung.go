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

// Move chooses a move, and takes random and more as [Engine.Move] does. A rung below 1 plays as
// rung 1, and one above [TopRung] as that. In a game on one board, every rung plays as [Medium].
// If the game is over, Move returns a1, which is as illegal as any other cell.
func (r Rung) Move(p rules.Position, random *rand.Rand, more func() bool) rules.Cell {
	if c, ok := QuickMove(p, Medium, random); ok || p.Over() {
		return c
	}
	return search(p, rungPlayouts[min(max(r, 1), TopRung)-1], orFixed(random), more)
}
