package components

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// crownIcon is the SVG path of the winner's crown, on a 24×24 grid.
const crownIcon = "M4 19 2 7l6 5 4-8 4 8 6-5-2 12z"

// A ScoreBoard shows the players' names and wins, the ties and the round.
//
//	&components.ScoreBoard{NameX: "Ada", WinsX: 2, WinsO: 1, Round: 4, Turn: rules.O}
type ScoreBoard struct {
	app.Compo

	// An empty name shows as "Player 1" or "Player 2". Names are shown as text, and never read as
	// HTML.
	NameX, NameO string

	WinsX, WinsO int
	Ties         int
	Round        int

	// Turn is the side whose card is highlighted, if any.
	Turn rules.Mark

	// Outcome is how the round ended. The winner's card gets a crown.
	Outcome rules.Outcome

	// Computer, if set, puts that level's character on a card: a chick, a fox or a dragon. Its face
	// follows Turn and Outcome. ComputerPlays is its side, and the default is O.
	Computer      computer.Level
	ComputerPlays rules.Mark

	Language Language
	Theme    Theme
}

func (s *ScoreBoard) Render() app.UI {
	say := s.Language.get()
	return widget("ttt-score", s.Language, s.Theme).Role("group").Aria("label", say.Say("score.label")).
		DataSet("turn", s.Turn.String()).
		DataSet("outcome", s.Outcome.String()).
		Body(
			s.side(rules.X, s.NameX, s.WinsX),
			app.Div().Class("ttt-tally").Body(
				app.P().Body(ui.Text(say.Say("score.round")), ui.Number(s.Round).DataSet("round", true)),
				app.P().DataSet("none", ui.Flag(s.Ties == 0)).
					Body(ui.Text(say.Say("score.ties")), ui.Number(s.Ties).DataSet("score", "tie")),
			),
			s.side(rules.O, s.NameO, s.WinsO),
		)
}

func (s *ScoreBoard) side(m rules.Mark, name string, wins int) app.UI {
	say := s.Language.get()
	name = cmp.Or(name, say.Name(play.Scene{}, m))
	hasFace := s.Computer != 0 && m == cmp.Or(s.ComputerPlays, rules.O)
	return app.Div().Class("ttt-side").DataSet("side", m.String()).DataSet("character", ui.Flag(hasFace)).Body(
		ui.When(hasFace, func() app.UI { return ui.Face(match.Opponent(min(s.Computer, computer.Expert)), s.expressionOf(m)) }),
		app.Elem("bdi").Class("ttt-name").Attr("translate", "no").Text(name),
		ui.Badge(m),
		ui.Spoken(say.Say("score.wins", "mark", words.Mark(m))),
		ui.Number(wins).DataSet("score", m.String()),
		ui.When(s.Outcome.Winner() == m, func() app.UI { return ui.Icon(crownIcon) }),
	)
}

func (s *ScoreBoard) expressionOf(m rules.Mark) ui.Expression {
	switch m {
	case s.Outcome.Winner():
		return ui.Pleased
	case s.Outcome.Winner().Other():
		return ui.Beaten
	case s.Turn:
		return ui.Thinking
	default:
		return ui.Calm
	}
}
