package app

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/link"
)

// A dialog is what fills the page's one modal dialog. The zero value is none.
type dialog struct {
	title string
	body  func() []app.UI
}

func (p *page) open(d dialog) {
	p.dialog = d
	// Go-app's Open() is not modal, and the content must be rendered first.
	p.table.ui.Defer(func(app.Context) {
		if element := dialogNode(); !element.Get("open").Truthy() {
			element.Call("showModal")
		}
	})
}

// closeDialog leaves it to the browser to return the focus.
func (p *page) closeDialog() {
	dialogNode().Call("close")
	p.dialog = dialog{}
}

func dialogNode() app.Value { return browser.Document().Call("querySelector", "dialog") }

func (p *page) dialogElement() app.UI {
	return when(p.dialog.body != nil, func() app.UI {
		return app.Dialog().Aria("labelledby", "dialog-title").
			On("close", func(app.Context, app.Event) { p.dialog = dialog{} }).
			OnClick(func(ctx app.Context, e app.Event) {
				if onBackdrop := e.Get("target").Equal(ctx.JSSrc()); onBackdrop {
					p.closeDialog()
				}
			}).
			Body(app.Div().Class("sheet").Body(append([]app.UI{
				app.H2().ID("dialog-title").Text(p.dialog.title),
				iconButton("close", say.Settings.Close, closeIcon, p.closeDialog),
			}, p.dialog.body()...)...))
	})
}

func textDialog(title, text string) dialog {
	return dialog{title, func() []app.UI { return []app.UI{app.P().Text(text)} }}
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

// copyDialog is the last resort, where there is no share sheet and no clipboard.
func copyDialog(url string) dialog {
	return dialog{say.Links.CopyTitle, func() []app.UI {
		return []app.UI{field(say.Links.Copy, app.Input().ReadOnly(true).AutoFocus(true).Value(url).
			OnFocus(func(ctx app.Context, _ app.Event) { ctx.JSSrc().Call("select") }))}
	}}
}

// pasteDialog opens links in an installed app, which has no address bar.
func (p *page) pasteDialog() dialog {
	var fault string
	submit := func(ctx app.Context, e app.Event) {
		e.PreventDefault()
		pasted := ctx.JSSrc().Call("querySelector", "input").Get("value").String()
		m, err := link.Parse(link.Fragment(pasted))
		if err != nil {
			fault = linkFault(err)
			return
		}
		p.closeDialog()
		p.openShared(m)
	}
	return dialog{say.Links.Open, func() []app.UI {
		input := app.Input().AutoFocus(true).Attr("inputmode", "url").Attr("autocapitalize", "none").Attr("autocomplete", "off")
		return []app.UI{app.Form().OnSubmit(submit).Body(
			field(say.Links.Paste, input.Aria("invalid", flag(fault != ""))),
			fieldFault(fault),
			app.Button().Type("submit").Class("ttt-button").DataSet("primary", true).Text(say.Links.OpenButton),
		)}
	}}
}

func field(label string, input app.UI) app.UI {
	return app.Label().Class("field").Body(app.Span().Text(label), input)
}

func fieldFault(text string) app.UI {
	return when(text != "", func() app.UI { return app.P().Class("fault").Role("alert").Text(text) })
}
