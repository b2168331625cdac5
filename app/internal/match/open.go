package match

import "github.com/tictactoe/tictactoe/rules"

// FromLink returns an empty match as a link opens it. A seat against a person leaves
// the other side to a friend.
func FromLink(p Pairing, seat rules.Mark) Match {
	if p.Opponent == Human && seat != rules.Nobody {
		return Match{Pairing: p, Mode: Friend, Seat: seat}
	}
	return Match{Pairing: p, Mode: Shared, Seat: seat}
}

// WithFriend returns an empty match of a game with a friend.
func WithFriend(game rules.Game, seat rules.Mark) Match {
	return Match{Pairing: Pairing{Game: game}, Mode: Friend, Seat: seat}
}

// TryOut returns a round against the match's opponent, in which nothing is at stake. A
// friend has no part in it, so both sides are then played here.
func (m Match) TryOut(r Round) Match {
	return Match{Pairing: m.Pairing, Mode: TryOut, Seat: m.Computer().Other(), Round: r}
}

// InAddress reports whether the address bar holds a link to the match.
func (m Match) InAddress() bool { return m.Traits().Travels != Nowhere }
