package page

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/ui"
)

func (p *page) settings() []app.UI {
	say, now, configure := p.say(), p.visit.Saved().Settings, p.visit.Configure
	theme := func(label string, theme save.Theme) app.UI {
		choose := func(app.Context, app.Event) { configure(func(settings *save.Settings) { settings.Theme = theme }) }
		radio := app.Elem("input").Attr("type", "radio").Attr("name", "theme").Attr("checked", now.Theme == theme).OnChange(choose)
		return app.Elem("label").Body(radio, ui.Text(label))
	}
	return []app.UI{
		p.languageField(),
		app.Elem("fieldset").Body(
			app.Elem("legend").Body(ui.Text(say.Say("settings.theme"))),
			theme(say.Say("settings.system"), save.System),
			theme(say.Say("settings.light"), save.Light),
			theme(say.Say("settings.dark"), save.Dark),
		),
		ui.When(!p.visit.PlaysFriend(), func() app.UI {
			return p.toggle("auto-next", say.Say("settings.autoNext"), now.AutoNext, func(settings *save.Settings) *bool { return &settings.AutoNext })
		}),
		// WCAG 2.1.4 asks for a way to turn single-key shortcuts off.
		app.Div().Class("for-keyboards").Body(
			p.toggle("keys", say.Say("settings.keys"), !now.KeysOnBoard, func(settings *save.Settings) *bool { return &settings.KeysOnBoard }),
		),
		ui.Button("progress", p.opener(progressDialog)).Body(ui.Text(say.Say("progress.title"))),
		ui.When(p.visit.Table.State().Match.CanReset(), func() app.UI {
			return ui.Button("reset", p.opener(resetDialog)).Body(ui.Text(say.Say("reset.button")))
		}),
		app.P().Class("note", "version").Body(ui.Text(say.Say("settings.version")), app.Span().Attr("translate", "no").Text(p.version)),
	}
}

func (p *page) resetQuestion() []app.UI {
	say, asked := p.say(), p.visit.Table.State().Match.Pairing
	reset := func() {
		p.closeDialog()
		p.visit.ResetScores(asked)
	}
	return []app.UI{
		paragraph(say.Say("reset.text", "game", say.Game(asked.Game), "opponent", say.Level(asked.Opponent))),
		answers(say.Say("button.cancel"), p.closeDialog, fmt.Sprint("reset-", asked), say.Say("reset.yes"), reset),
	}
}
