package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/app/internal/words/site"
)

// pasteForm opens links in an installed app, which has no address bar. Its field
// keeps line breaks, as they tell where an email wrapped a link.
type pasteForm struct {
	app.Compo
	Words *words.Language

	open   func(text string) error
	opened func()
	err    error
}

func (f *pasteForm) submit(app.Context) {
	f.err = f.open(f.JSValue().Call("querySelector", "textarea").Get("value").String())
	if f.err == nil {
		f.opened()
	}
}

func (f *pasteForm) onKeyDown(ctx app.Context, e app.Event) {
	if ui.PressOf(e).Key == "Enter" {
		e.PreventDefault()
		f.submit(ctx)
	}
}

func (f *pasteForm) Render() app.UI {
	say, cause := f.Words, ""
	if f.err != nil {
		cause = site.LinkFault(say, f.err)
	}
	input := app.Elem("textarea").Attr("rows", 3).Attr("autofocus", true).Attr("autocapitalize", "none").Dir("ltr").
		Aria("invalid", ui.Flag(f.err != nil)).OnKeyDown(f.onKeyDown)
	return form(f.submit, field(say.Say("paste.label"), input), fault(cause), submitButton(say.Say("paste.open")))
}

// pasted leaves the sheet, unless the link has asked a question in it.
func (p *page) pasted() {
	if p.dialog == pasteDialog {
		p.leaveSheet()
	}
}
