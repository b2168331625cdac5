package app

import (
	"cmp"
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/rules"
)

// A ScoreBoard shows the players' names and wins, the ties and the round.
type ScoreBoard struct {
	app.Compo

	NameX, NameO string // "Player 1" and "Player 2" if empty; always shown as text
	WinsX, WinsO int
	Ties         int
	Round        int
	Turn         rules.Mark // the side to highlight, if any
}

// Render implements [app.Composer].
func (s *ScoreBoard) Render() app.UI {
	return app.Div().Class("ttt-score").Role("group").Aria("label", say.Score.Label).DataSet("turn", s.Turn.String()).Body(
		side(rules.X, s.NameX, s.WinsX),
		app.Div().Class("ttt-tally").Body(
			app.P().Body(app.Span().Text(say.Score.Round), app.B().DataSet("round", true).Text(s.Round)),
			app.P().Body(app.Span().Text(say.Score.Ties), app.B().DataSet("score", "tie").Text(s.Ties)),
		),
		side(rules.O, s.NameO, s.WinsO),
	)
}

func side(m rules.Mark, name string, wins int) app.UI {
	return app.Div().Class("ttt-side").DataSet("side", m.String()).Body(
		app.Bdi().Class("ttt-name").DataSet("long", flag(len(name) > shortNameBytes)).Text(cmp.Or(name, defaultName(m))),
		badge(m),
		spoken(fmt.Sprintf(say.Score.Wins, say.Board.Marks[m])),
		app.B().DataSet("score", m.String()).Text(wins),
	)
}
