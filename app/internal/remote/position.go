package remote

import (
	"fmt"
	"hash/fnv"
	"strings"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

// FromPosition returns a new game with a friend, for a link that has a position and a seat but no
// id.
//
// The first half of the game's id is a hash of the link, so that [Game.CameFrom] can find the game
// again. The second half comes from digits, because many people may open the same link.
func FromPosition(m match.Match, digits string) Game {
	g := Game{ID: idOf(m) + digits[:IDLength/2], Current: Record{Round: m.Round.Standing(), Game: m.Game, Choices: 1}}
	g.player(m.Seat.Other()).Joined = g.HasMoved(m.Seat.Other())
	return g.Sit(m.Seat)
}

// CameFrom reports whether this game began at a link with a seat and no id.
func (g Game) CameFrom(m match.Match) bool {
	return g.Seat == m.Seat && strings.HasPrefix(g.ID, idOf(m))
}

// idOf returns the first half of the id of a game that starts at a link. Its result must never
// change, because saved games have it in their ids.
func idOf(m match.Match) string {
	return Digits(fmt.Sprintf("%v %v %v %s", m.Game, m.Seat, m.Round.First(), rules.FormatMoves(m.Round.Moves())))
}

// Digits returns a hash of the text, as 16 hexadecimal digits. That is half a game's id.
func Digits(text string) string {
	sum := fnv.New64a()
	_, _ = sum.Write([]byte(text)) // Writing to a hash never fails.
	return fmt.Sprintf("%016x", sum.Sum64())
}
