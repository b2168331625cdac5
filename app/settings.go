package app

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/rules"
)

func (p *page) settingsDialog() dialog {
	nameX := p.nameField(rules.X, p.table.settings.NameX, func(s *save.Settings, name string) { s.NameX = name })
	nameO := p.nameField(rules.O, p.table.settings.NameO, func(s *save.Settings, name string) { s.NameO = name })
	return dialog{say.Settings.Title, func() []app.UI {
		now := p.table.settings
		return []app.UI{
			nameX(),
			nameO(),
			app.FieldSet().Body(
				app.Legend().Text(say.Settings.Theme),
				p.themeChoice(say.Settings.System, save.System),
				p.themeChoice(say.Settings.Light, save.Light),
				p.themeChoice(say.Settings.Dark, save.Dark),
			),
			checkbox(say.Settings.Sound, now.Sound, func(on bool) {
				p.configure(func(s *save.Settings) { s.Sound = on })
				p.table.chime()
			}),
			checkbox(say.Settings.AutoNext, now.AutoNext, func(on bool) {
				p.configure(func(s *save.Settings) { s.AutoNext = on })
				p.table.startNextRound()
			}),
			// WCAG 2.1.4 asks for a way to turn single-key shortcuts off.
			checkbox(say.Settings.Keys, !now.KeysOnBoard, func(on bool) {
				p.configure(func(s *save.Settings) { s.KeysOnBoard = !on })
			}),
		}
	}}
}

// nameField saves a name as it is typed. The input keeps the value that it opened
// with, since writing to it would disturb the caret and input methods.
func (p *page) nameField(m rules.Mark, opened string, set func(*save.Settings, string)) func() app.UI {
	var fault string
	typed := func(ctx app.Context, _ app.Event) {
		name, fits := save.CleanName(valueOf(ctx))
		if fault = textIf(!fits, fmt.Sprintf(say.Settings.NameTooLong, save.MaxName)); fits {
			p.configure(func(s *save.Settings) { set(s, name) })
		}
	}
	return func() app.UI {
		input := app.Input().Value(opened).Placeholder(defaultName(m)).Dir("auto").Attr("autocomplete", "off").
			Aria("invalid", flag(fault != "")).OnInput(typed)
		return app.Div().Body(field(fmt.Sprintf(say.Settings.NameOf, say.Board.Marks[m]), input), fieldFault(fault))
	}
}

func (p *page) themeChoice(label string, theme save.Theme) app.UI {
	return app.Label().Class("choice").Body(
		app.Input().Type("radio").Name("theme").Checked(p.table.settings.Theme == theme).
			OnChange(func(app.Context, app.Event) { p.configure(func(s *save.Settings) { s.Theme = theme }) }),
		app.Span().Text(label),
	)
}

func checkbox(label string, on bool, set func(bool)) app.UI {
	return app.Label().Class("choice").Body(
		app.Input().Type("checkbox").Checked(on).
			OnChange(func(ctx app.Context, _ app.Event) { set(ctx.JSSrc().Get("checked").Bool()) }),
		app.Span().Text(label),
	)
}

func (p *page) resetDialog() dialog {
	asked := p.table.match.Pairing
	return dialog{say.Settings.ResetTitle, func() []app.UI {
		return []app.UI{
			app.P().Text(fmt.Sprintf(say.Settings.ResetText, say.Games[asked.Game].Name, opponentName(asked))),
			app.Div().Class("buttons").Body(
				button("cancel", p.closeDialog).AutoFocus(true).Text(say.Settings.Cancel),
				button("confirm", func() {
					p.closeDialog()
					// Another tab, or Back, may have changed the match behind the dialog.
					if m := p.table.match; m.Pairing == asked && !m.Shared {
						p.table.change(m.Reset())
					}
				}).DataSet("primary", true).Text(say.Settings.ResetYes),
			),
		}
	}}
}
