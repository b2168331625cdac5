package friend

import (
	"fmt"
	"hash/fnv"
	"strings"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

// FromPosition returns the game that starts at a link with a seat and no id. Nobody sits in
// the seat yet.
//
// The first half of the game's id is made from the link, so that [Game.CameFrom] can find the game
// again. The second half is taken from the digits, because many people may open one link.
func FromPosition(m match.Match, digits string) Game {
	g := Game{ID: idOf(m) + digits[:IDLength/2], Seat: m.Seat, Current: Round{Round: m.Round.Standing(), Game: m.Game, Choices: 1}}
	g.player(m.Seat.Other()).Joined = m.Round.Played() > 1 || m.Round.Played() == 1 && m.Round.First() != m.Seat
	return g.see()
}

// CameFrom reports whether this device started the game at a link with a seat and no id.
func (g Game) CameFrom(m match.Match) bool {
	// A game from an older save has no device yet. Its tab's address holds the position of today.
	migrated := g.Me().Devices == "" && g.Match() == m
	return migrated || g.Seat == m.Seat && strings.HasPrefix(g.ID, idOf(m))
}

// idOf must never change, because saved games have it in their ids.
func idOf(m match.Match) string {
	return Digits(fmt.Sprintf("%v %v %v %s", m.Game, m.Seat, m.Round.First(), rules.FormatMoves(m.Round.Moves())))
}

// Digits returns half an id that depends on nothing but the text.
func Digits(text string) string {
	sum := fnv.New64a()
	_, _ = sum.Write([]byte(text)) // A hash never fails.
	return fmt.Sprintf("%016x", sum.Sum64())
}
