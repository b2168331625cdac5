package friend

import (
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

// A Version1 is a live game as version 2 of the save holds it.
type Version1 struct {
	Room, Game      string
	Choices         int
	Earlier         match.Score
	Previous, Moves string
}

// Upgrade returns the same game in today's form, with nobody in its seats.
func (old Version1) Upgrade() (Game, error) {
	var d decoder
	g := Game{ID: old.Room, Live: true, Earlier: old.Earlier}
	if !ValidID(g.ID) || !g.Earlier.Valid() || old.Choices < 0 || old.Choices > maxCount {
		return Game{}, ErrUnreadable
	}
	first := rules.X
	if g.Number()%2 == 0 {
		first = rules.O
	}
	g.Current = d.round(first, old.Game, old.Moves, "")
	if g.Number() == 1 {
		g.Current.Choices = old.Choices
	} else {
		g.Previous = d.round(first.Other(), old.Game, old.Previous, "")
		g.Previous.Seen = true
		d.expect(g.Previous.Over() && g.scoreBefore(g.Number()-1).Valid())
	}
	if d.failed {
		return Game{}, ErrUnreadable
	}
	return g, nil
}

// WithOldPlayer seats someone who is known only from that form, which has no devices.
func (g Game) WithOldPlayer(seat rules.Mark, name string) Game {
	*g.player(seat) = Player{Joined: true, Name: name}
	return g
}
