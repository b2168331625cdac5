package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/ui"
)

func paragraph(s string) app.HTMLP { return app.P().Body(ui.Text(s)) }

// primary is the one filled button of a screen or a sheet.
func primary(id, label, outline string, press func()) app.UI {
	return ui.Button(id, press).DataSet("primary", true).Body(ui.Icon(outline), ui.Text(label))
}

func field(label string, input app.UI) app.UI {
	return app.Elem("label").Class("field").Body(ui.Text(label), input)
}

func fault(message string) app.UI {
	return ui.When(message != "", func() app.UI { return paragraph(message).Class("fault").Role("alert") })
}

func form(submit func(app.Context), fields ...app.UI) app.HTMLElem {
	return app.Elem("form").On("submit", func(ctx app.Context, e app.Event) {
		e.PreventDefault()
		submit(ctx)
	}).Body(fields...)
}

func submitButton(label string) app.UI {
	return app.Button().Type("submit").Class("ttt-button").DataSet("primary", true).Body(ui.Text(label))
}

func dropDown(id, label string, options []app.UI, changed func(value string)) app.HTMLElem {
	// Without autocomplete="off", Firefox restores a stale choice on reload.
	return app.Elem("select").ID(id).Aria("label", label).Attr("autocomplete", "off").
		OnChange(func(ctx app.Context, _ app.Event) { changed(ctx.JSSrc().Get("value").String()) }, app.EventScope(id)).
		Body(options...)
}

func option(value, label string, selected bool) app.HTMLElem {
	// A pre-rendered Selected(false) would count as selected.
	return app.Elem("option").Attr("value", value).Attr("selected", ui.Flag(selected)).Text(label)
}

// toggle is a switch for one of the settings.
func (p *page) toggle(id, label string, on bool, setting func(*save.Settings) *bool) app.UI {
	flip := func(s *save.Settings) { *setting(s) = !*setting(s) }
	return ui.Button(id, func() { p.visit.Configure(flip) }).Class("item", "switch").Aria("pressed", on).Body(ui.Text(label))
}

// resetSelect undoes a choice that the player made but did not get, which no render would.
func (p *page) resetSelect(id, value string) {
	list := p.JSValue().Call("querySelector", "#"+id)
	if list.Truthy() && list.Get("value").String() != value {
		list.Set("value", value)
	}
}
