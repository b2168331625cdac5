package save

import (
	"slices"
	"strings"

	"github.com/tictactoe/tictactoe/app/internal/remote"
	"github.com/tictactoe/tictactoe/rules"
)

const (
	// maxFriends is how many games with a friend are kept of each kind. One kind is the games that
	// a friend has joined, and the other is those that nobody has. So unanswered invitations never
	// push out a real game.
	maxFriends = 20
	maxSeats   = 200
)

// A Friend is a saved game with a friend.
type Friend struct {
	remote.Game
	PlayedAt int64 // PlayedAt is when the game last changed, in Unix seconds, or 0 if that is not known.
}

// Friend returns the saved game that has an id.
func (s Data) Friend(id string) (Friend, bool) {
	i := slices.IndexFunc(s.Friends, func(f Friend) bool { return f.ID == id })
	if i < 0 {
		return Friend{}, false
	}
	return s.Friends[i], true
}

// WithFriend saves a game as the most recent one. If there is no room, it drops one other game, and
// keeps only this device's seat in the dropped one. A joined game replaces a joined game, and an
// invitation replaces an invitation. The oldest game with no move is dropped first, then the oldest
// ordinary game, and last one with an unsent move.
func (s Data) WithFriend(game Friend) Data {
	before, found := s.Friend(game.ID)
	needsRoom := !found || before.Friend().Joined != game.Friend().Joined
	s = s.WithoutFriend(game.ID)
	s.seats = slices.DeleteFunc(slices.Clone(s.seats), func(seat Seat) bool { return seat.ID == game.ID })
	var sameKind []Friend // sameKind lists the games that could make room, oldest first.
	for _, f := range slices.Backward(s.Friends) {
		if f.Friend().Joined == game.Friend().Joined {
			sameKind = append(sameKind, f)
		}
	}
	if needsRoom && len(sameKind) >= maxFriends {
		dropped := slices.MinFunc(sameKind, func(a, b Friend) int { return a.loss() - b.loss() })
		s = s.WithoutFriend(dropped.ID)
		s.seats = append([]Seat{SeatIn(dropped.Game)}, s.seats[:min(len(s.seats), maxSeats-1)]...)
	}
	s.Friends = append([]Friend{game}, s.Friends...)
	return s
}

// loss ranks how much the player would lose if a game were dropped. The lowest is dropped first.
func (f Friend) loss() int {
	switch {
	case f.Untouched():
		return 0
	case f.Unsent:
		return 2
	default:
		return 1
	}
}

func (s Data) WithoutFriend(id string) Data {
	s.Friends = slices.DeleteFunc(slices.Clone(s.Friends), func(f Friend) bool { return f.ID == id })
	return s
}

// A Seat is what a device remembers of a game that it has dropped. With it, the device can rejoin
// that game on the same side.
type Seat struct {
	ID   string
	Mark rules.Mark
}

// SeatIn returns this device's seat in a game.
func SeatIn(g remote.Game) Seat { return Seat{g.ID, g.Seat} }

// Seat returns this device's seat in a game that it no longer holds.
func (s Data) Seat(id string) (Seat, bool) {
	i := slices.IndexFunc(s.seats, func(seat Seat) bool { return seat.ID == id })
	if i < 0 {
		return Seat{}, false
	}
	return s.seats[i], true
}

func (s Seat) String() string { return s.ID + "." + s.Mark.String() }

// ParseSeat reads what [Seat.String] writes, and ignores the third field that older saves have.
func ParseSeat(text string) (Seat, bool) {
	id, rest, _ := strings.Cut(text, ".")
	side, _, _ := strings.Cut(rest, ".")
	mark, err := rules.ParseMark(side)
	return Seat{id, mark}, err == nil && remote.ValidID(id)
}
