package page

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/rules"
)

func (p *page) modal() app.UI {
	title, body := p.dialogContent()
	heading := app.Div().Class("heading").Body(
		app.Elem("h2").ID("dialog-title").Body(ui.Text(title)),
		ui.IconButton("close", p.say().Say("button.close"), closeIcon, p.closeDialog),
	)
	return app.Elem("dialog").Aria("labelledby", "dialog-title").
		On("close", func(app.Context, app.Event) { p.dialogClosed() }).
		OnClick(func(ctx app.Context, e app.Event) {
			// A tap outside a form may only be meant to put a phone's keyboard away.
			onBackdrop, hasForm := e.Get("target").Equal(ctx.JSSrc()), ctx.JSSrc().Call("querySelector", "form").Truthy()
			if onBackdrop && !hasForm {
				p.closeDialog()
			}
		}).
		Body(&sheet{Body: func() []app.UI { return append([]app.UI{heading}, body...) }, of: p.dialog})
}

func (p *page) dialogContent() (title string, body []app.UI) {
	switch say := p.say(); p.dialog {
	case menuDialog:
		return say.Say("button.menu"), p.menu()
	case settingsDialog:
		return say.Say("settings.title"), p.settings()
	case resetDialog:
		return say.Say("reset.title"), p.resetQuestion()
	case nameXDialog:
		return say.Say("settings.rename"), p.renameForm(rules.X)
	case nameODialog:
		return say.Say("settings.rename"), p.renameForm(rules.O)
	case helpDialog:
		return say.Say("help.title"), help(say, p.visit.Table.State())
	case friendsDialog:
		return say.Say("step.friend"), p.friends()
	case pasteDialog:
		return say.Say("friend.open"), []app.UI{&pasteForm{Words: say, open: p.visit.OpenPasted, opened: p.pasted}}
	case shareDialog:
		return say.Say("button.share"), p.shareSheet()
	case giveUpDialog:
		return say.Say("giveUp.title"), p.giveUpQuestion()
	case forgetDialog:
		return say.Say("forget.title"), p.forgetQuestion()
	case calendarDialog:
		return say.Say("step.calendar"), p.calendar()
	case progressDialog:
		return say.Say("progress.title"), p.moveProgress()
	case addDialog:
		return say.Say("progress.ask"), p.addQuestion()
	default:
		return say.Say("install.button"), []app.UI{paragraph(say.Say("install.steps")), paragraph(say.Say("install.storage"))}
	}
}

// A sheet is replaced whole with its dialog, so that no element passes from one to the next.
type sheet struct {
	app.Compo
	Body func() []app.UI
	of   dialog
}

func (s *sheet) CompoID() string { return strconv.Itoa(int(s.of)) }

func (s *sheet) Render() app.UI { return app.Div().Class("sheet").Body(s.Body()...) }
