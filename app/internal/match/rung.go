package match

import (
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// Paced is the one pairing in which the computer keeps pace with the player, a rung at a time.
var Paced = Pairing{rules.Ultimate, Medium}

// StarRung is the lowest rung on which a win earns that pairing's star.
const StarRung computer.Rung = 5

// NextRung returns the rung of the next round, going by how this one has ended. Like the score
// it is derived, so Undo takes a step back with the point.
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
