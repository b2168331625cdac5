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

// CameFrom reports whether a link with a seat and no id is of this device's game. It is the link
// that started the game, or a later position of its first round. An older release wrote such links.
func (g Game) CameFrom(m match.Match) bool {
	sameRound := g.Number() == 1 && g.Current.Continues(m.Round) || g.isAnsweredIn(m)
	for n := range m.Round.Played() + 1 {
		start := m
		start.Round = m.Round.Upto(n)
		if g.Seat == m.Seat && strings.HasPrefix(g.ID, idOf(start)) && (start == m || sameRound) {
			return true
		}
	}
	return false
}

// isAnsweredIn reports whether a position goes on from the game. A friend who has sat down sends links with an id.
func (g Game) isAnsweredIn(m match.Match) bool {
	goesOn := m.Game == g.Current.Game && m.Round.Played() > g.Current.Played() && m.Round.Continues(g.Current.Round)
	return goesOn && g.Number() == 1 && !g.Current.Over() && g.Friend().Devices == ""
}

// WithAnswer brings the game forward to a link that it [Game.CameFrom], if that link is ahead.
func (g Game) WithAnswer(m match.Match) Game {
	if !g.isAnsweredIn(m) {
		return g
	}
	answered := FromPosition(m, g.ID)
	answered.ID = g.ID
	return g.Merge(answered)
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
