package match

import (
	"math/bits"

	"github.com/tictactoe/tictactoe/rules"
)

// Stars is the set of levels that a player has beaten in one game.
type Stars uint8

// With returns the set with one more level beaten.
func (s Stars) With(o Opponent) Stars { return s | 1<<o }

// Has reports whether a level is beaten.
func (s Stars) Has(o Opponent) bool { return s&(1<<o) != 0 }

// Count returns the number of levels beaten.
func (s Stars) Count() int { return bits.OnesCount8(uint8(s)) }

// AllStars returns how many stars there are to earn: one for each level in each game.
func AllStars() int { return len(rules.Games()) * int(Expert) }

// ForStar reports whether the round is one in which a star can be earned.
func (m Match) ForStar() bool {
	return !m.Unscored && m.Opponent != Human && (m.Rung == 0 || m.Rung >= StarRung)
}

// Beaten reports whether the round's result is good enough for a star. It does not check whether
// the player had help.
func (m Match) Beaten() bool {
	outcome := m.Outcome()
	return m.ForStar() && (outcome == rules.XWon || outcome == rules.Tie && m.Unbeatable())
}
