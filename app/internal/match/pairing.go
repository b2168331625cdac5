package match

import (
	"strings"

	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// An Opponent is a second person, or a level of the computer.
type Opponent computer.Level

const (
	Human  Opponent = 0
	Easy            = Opponent(computer.Easy)
	Medium          = Opponent(computer.Medium)
	Expert          = Opponent(computer.Expert)
)

// Opponents returns all four opponents, in the order in which the page offers them.
func Opponents() []Opponent { return []Opponent{Human, Easy, Medium, Expert} }

// String returns the opponent's name in links and saves.
func (o Opponent) String() string {
	if o == Human {
		return "human"
	}
	return computer.Level(o).String()
}

// ParseOpponent reads what String writes, in either letter case.
func ParseOpponent(name string) (Opponent, bool) {
	for _, o := range Opponents() {
		if strings.EqualFold(name, o.String()) {
			return o, true
		}
	}
	return Human, false
}

// A Pairing is a game and an opponent, such as Classic against Easy. Each pairing has its own
// match.
type Pairing struct {
	Game     rules.Game
	Opponent Opponent
}

// Unbeatable reports whether the best that a person can do is a tie.
func (p Pairing) Unbeatable() bool {
	return p.Opponent == Expert && p.Game.BestPlayTies()
}
