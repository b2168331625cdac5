package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/rules"
)

// A Status says whose turn it is in a position, or who has won. Under that it gives any rule that
// differs from Classic's, where to play, or how the game ended. A screen reader hears it at each
// move, with that move.
//
//	&components.Status{Position: position, NameX: "Ada"}
type Status struct {
	app.Compo

	Position rules.Position

	// An empty name shows as "Player 1" or "Player 2". Names are shown as text, and never read as
	// HTML.
	NameX, NameO string

	// ComputerPlays is the computer's side, if it has one. The other side is then called "you".
	ComputerPlays rules.Mark

	Language Language
	Theme    Theme
}

func (s *Status) Render() app.UI {
	players := play.Scene{NameX: s.NameX, NameO: s.NameO}
	if s.ComputerPlays != rules.Nobody {
		players.Match.Opponent, players.Match.Seat = match.Medium, s.ComputerPlays.Other() // Every level has the same words.
	}
	return widget("ttt-turn", s.Language, s.Theme).Body(ui.StatusLine(s.Language.get().StatusOf(s.Position, players)))
}
