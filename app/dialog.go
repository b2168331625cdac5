package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/browser"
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

func field(label string, input app.UI) app.UI {
	return app.Label().Class("field").Body(app.Span().Text(label), input)
}

func fieldFault(text string) app.UI {
	return when(text != "", func() app.UI { return app.P().Class("fault").Role("alert").Text(text) })
}
