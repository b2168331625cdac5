package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/link"
)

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
