package friend

import (
	"fmt"
	"hash/fnv"
	"strings"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

// FromPosition returns a new game with a friend, for a link that has a position and a seat but no
// id. The caller must still call [Game.Sit].
//
// The first half of the game's id is a hash of the link, so that [Game.CameFrom] can find the game
// again. The second half comes from digits, because many people may open the same link.
func FromPosition(m match.Match, digits string) Game {
	g := Game{ID: idOf(m) + digits[:IDLength/2], Seat: m.Seat, Current: Round{Round: m.Round.Standing(), Game: m.Game, Choices: 1}}
	g.player(m.Seat.Other()).Joined = m.Round.Played() > 1 || m.Round.Played() == 1 && m.Round.First() != m.Seat
	return g.see()
}

// CameFrom reports whether a link with a seat and no id belongs to this game. It does if it is the
// link that started the game, or a later position of the first round. An older release wrote such
// links.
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

// isAnsweredIn reports whether a link's position continues this game's first round with more moves.
// That is accepted only until the friend has joined, because from then on the friend's links carry
// the game's id.
func (g Game) isAnsweredIn(m match.Match) bool {
	goesOn := m.Game == g.Current.Game && m.Round.Played() > g.Current.Played() && m.Round.Continues(g.Current.Round)
	return goesOn && g.Number() == 1 && !g.Current.Over() && g.Friend().Devices == ""
}

// WithAnswer adds the moves of a link that lacks the game's id, if they continue the game. First
// check with [Game.CameFrom] that the link belongs to this game.
func (g Game) WithAnswer(m match.Match) Game {
	if !g.isAnsweredIn(m) {
		return g
	}
	answered := FromPosition(m, g.ID)
	answered.ID = g.ID
	return g.Merge(answered)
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
