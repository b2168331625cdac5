package match

import (
	"strings"

	"github.com/tictactoe/tictactoe/rules"
)

// A Remote is a match that is not the player's own, and what a live one needs to go on.
type Remote struct {
	Match

	Room       string
	Joined     bool // the friend has been heard from
	FriendName string
	Choice     int // counts the choices of game, so that the latest stands
}

// RoomLength is the number of hexadecimal digits in a room's name: 128 bits.
const RoomLength = 32

// ValidRoom reports whether text is a whole room name.
func ValidRoom(text string) bool {
	return len(text) == RoomLength && strings.Trim(text, "0123456789abcdef") == ""
}

// FromLink returns an empty match as a link opens it. A seat against a person makes
// it a game with a friend.
func FromLink(p Pairing, seat rules.Mark) Match {
	if p.Opponent == Human && seat != rules.Nobody {
		return Match{Pairing: p, Mode: ByLink, Seat: seat}
	}
	return Match{Pairing: p, Mode: Shared, Seat: seat}
}

// InRoom returns an empty live game.
func InRoom(room string, game rules.Game, seat rules.Mark) Remote {
	return Remote{Match: Match{Pairing: Pairing{Game: game}, Mode: Live, Seat: seat}, Room: room}
}

// WithFriend returns an empty match of a game with a friend.
func WithFriend(game rules.Game, seat rules.Mark) Match {
	return Match{Pairing: Pairing{Game: game}, Mode: Live, Seat: seat}
}

// InAddress reports whether the address bar holds a link to the match.
func (m Match) InAddress() bool { return m.Traits().Travels != Nowhere }
