package visit

import (
	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

// A Message is a link to pass on, and what it is for.
type Message struct {
	Fragment string
	Purpose  Purpose
	Game     rules.Game

	of match.Match
}

// Share returns the message for the position on the board.
func (v *Visit) Share() Message {
	s := v.Table.State()
	m := s.Match
	if m.Traits().Travels == match.InLinks && m.Opponent == match.Human && s.View.Back == 0 {
		return v.Turn()
	}
	m.Round = m.Round.Upto(s.Shown())
	if m.Opponent == match.Human {
		m.Seat = rules.Nobody
	}
	return Message{Fragment: link.Format(m), Purpose: ShowGame, Game: m.Game}
}

// Turn returns the message that hands a game by link to the friend.
func (v *Visit) Turn() Message {
	m, purpose := v.match(), ShowGame
	switch {
	case m.Over():
		purpose = Result
	case m.TheirTurn() || m.Unsent():
		purpose = YourMove
	}
	theirs := m
	theirs.Seat = m.Seat.Other()
	return Message{Fragment: link.Format(theirs), Purpose: purpose, Game: m.Game, of: m}
}

// Passed notes that a message has left by the share sheet, or has been copied.
func (v *Visit) Passed(message Message, copied bool) {
	if message.of.Unsent() && message.of == v.match() {
		v.Table.Change(match.Match.Sent)
		v.Notices.Sent = true
	}
	v.Notices.Copied = ""
	if copied {
		v.Notices.Copied = message.Purpose
	}
}

// Invitation returns the message that gives a friend the other seat of the live game.
func (v *Visit) Invitation() Message {
	game := v.live.Game()
	return Message{Fragment: link.Invitation(game.Room, game.Friend(), game.Game), Purpose: Join, Game: game.Game}
}
