package app

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/rules"
)

func (s *page) settings() []app.UI {
	say, now, configure := s.say(), s.visit.Saved().Settings, s.visit.Configure
	theme := func(label string, theme save.Theme) app.UI {
		choose := func(app.Context, app.Event) { configure(func(s *save.Settings) { s.Theme = theme }) }
		return app.Elem("label").Body(app.Input().Type("radio").Name("theme").Checked(now.Theme == theme).OnChange(choose), ui.Text(label))
	}
	return []app.UI{
		app.Div().Class("pair").Body(s.nameField(rules.X, false), s.nameField(rules.O, false)),
		s.languageField(),
		app.Elem("fieldset").Body(
			app.Elem("legend").Body(ui.Text(say.Say("settings.theme"))),
			theme(say.Say("settings.system"), save.System),
			theme(say.Say("settings.light"), save.Light),
			theme(say.Say("settings.dark"), save.Dark),
		),
		toggle("auto-next", say.Say("settings.autoNext"), now.AutoNext, configure, func(s *save.Settings) *bool { return &s.AutoNext }),
		// WCAG 2.1.4 asks for a way to turn single-key shortcuts off.
		app.Div().Class("for-keyboards").Body(
			toggle("keys", say.Say("settings.keys"), !now.KeysOnBoard, configure, func(s *save.Settings) *bool { return &s.KeysOnBoard }),
		),
		ui.When(s.visit.Table.State().Match.Traits().Saved == match.ByPairing, func() app.UI {
			return ui.Button("reset", s.opener(resetDialog)).Body(ui.Text(say.Say("reset.button")))
		}),
		app.P().Class("note", "version").Body(ui.Text(say.Say("settings.version")), app.Span().DataSet("version", true).Attr("translate", "no").Text(s.version)),
	}
}

func (s *page) resetQuestion() []app.UI {
	say, asked := s.say(), s.visit.Table.State().Match.Pairing
	reset := func() {
		s.closeDialog()
		s.visit.ResetScores(asked)
	}
	return []app.UI{
		paragraph(say.Say("reset.text", "game", say.Game(asked.Game), "opponent", say.Level(asked.Opponent))),
		app.Div().Class("buttons").Body(
			ui.Button("cancel", s.closeDialog).Attr("autofocus", true).Body(ui.Text(say.Say("button.cancel"))),
			ui.Button(fmt.Sprint("reset-", asked), reset).Body(ui.Text(say.Say("reset.yes"))),
		),
	}
}
