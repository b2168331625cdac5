package match

import (
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// Paced is the one pairing in which the computer adapts to the player. It goes up a rung after the
// player wins, and down a rung after the player loses.
var Paced = Pairing{rules.Ultimate, Medium}

// StarRung is the lowest rung on which beating Medium in Ultimate earns the star.
const StarRung computer.Rung = 5

// NextRung returns the computer's strength for the next round, given how this round ended. It is
// derived like the score, so undoing the last move also undoes the change of rung.
func (m Match) NextRung() computer.Rung {
	switch {
	case m.Rung == 0:
		return 0
	case m.Lost():
		return max(m.Rung-1, 1)
	case m.Outcome().Winner() == m.Mine():
		return min(m.Rung+1, computer.TopRung)
	default:
		return m.Rung
	}
}
