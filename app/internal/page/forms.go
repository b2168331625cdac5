package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/visit"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
)

func field(label string, input app.UI) app.UI {
	return app.Elem("label").Class("field").Body(ui.Text(label), input)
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

func option(value, label string, selected bool) app.HTMLElem {
	// The attribute is left out when false, because go-app would pre-render Selected(false) as
	// selected.
	return app.Elem("option").Attr("value", value).Attr("selected", ui.Flag(selected)).Text(label)
}

// dropDown draws a select element. After each choice it resets the element to the value that the
// visit holds. If the visit refused the choice, no render would do that.
func dropDown(id, label, chosen string, options []app.UI, choose func(value string)) app.HTMLElem {
	changed := func(ctx app.Context, _ app.Event) {
		list := ctx.JSSrc()
		choose(list.Get("value").String())
		ctx.Defer(func(app.Context) { list.Set("value", list.Call("getAttribute", "data-chosen")) })
	}
	// Without autocomplete="off", Firefox restores a stale choice on reload.
	return app.Elem("select").ID(id).Aria("label", label).Attr("autocomplete", "off").DataSet("chosen", chosen).
		OnChange(changed, app.EventScope(id)).Body(options...)
}

func (d drawer) gameSelect(playing rules.Game) app.UI {
	var options []app.UI
	for _, g := range rules.Games() {
		options = append(options, option(g.String(), d.say.Game(g), g == playing))
	}
	choose := func(value string) { d.do(screen.ChooseGame(ui.Must(rules.ParseGame(value)))) }
	return app.Div().Class("title").Body(dropDown("game", d.say.Say("button.game"), playing.String(), options, choose))
}

func (d drawer) languageField(f visit.LanguageField) app.UI {
	var options []app.UI
	for _, l := range f.Languages {
		options = append(options, option(l.Tag, l.Name, l.Tag == f.Selected).Lang(l.Tag).Attr("translate", "no"))
	}
	label := d.say.Say("settings.language")
	return app.Div().Class("language").Body(
		field(label, dropDown("language", label, f.Selected, options, func(tag string) { d.do(visit.ChooseLanguage(tag)) })),
		d.draw(f.Fault),
		d.draw(screen.If(f.Outdated, screen.Button{Action: visit.ReloadInLanguage, Label: d.say.Say("notice.reload")})),
	)
}

func (d drawer) themeField(chosen save.Theme) app.UI {
	radio := func(label string, theme save.Theme) app.UI {
		choose := func(app.Context, app.Event) { d.do(visit.ChooseTheme(theme)) }
		input := app.Elem("input").Attr("type", "radio").Attr("name", "theme").Attr("checked", theme == chosen).OnChange(choose)
		return app.Elem("label").Body(input, ui.Text(label))
	}
	return app.Elem("fieldset").Body(
		app.Elem("legend").Body(ui.Text(d.say.Say("settings.theme"))),
		radio(d.say.Say("settings.system"), save.System),
		radio(d.say.Say("settings.light"), save.Light),
		radio(d.say.Say("settings.dark"), save.Dark),
	)
}

// pasteForm draws the field for opening a link in the installed app, which has no address bar. The
// field is a textarea, so that line breaks survive. A link that was wrapped is then refused, and
// not misread as another position.
func (d drawer) pasteForm(f visit.PasteForm) app.UI {
	submit := func(ctx app.Context) {
		d.do(visit.Paste(ctx.JSSrc().Call("closest", "form").Call("querySelector", "textarea").Get("value").String()))
	}
	input := app.Elem("textarea").Attr("rows", 3).DataSet("focus", true).Attr("autocapitalize", "none").Dir("ltr").
		Aria("invalid", ui.Flag(f.Fault != "")).
		OnKeyDown(func(ctx app.Context, e app.Event) {
			if ui.PressOf(e).Key == "Enter" {
				e.PreventDefault()
				submit(ctx)
			}
		})
	return form(submit, field(d.say.Say("paste.label"), input), d.draw(f.Fault), submitButton(d.say.Say("paste.open")))
}

// A nameForm is the field for a player's name. In a sheet it sends the name only on submit, so
// Escape cancels the edit. Elsewhere it also sends the name on change. A name that is too long is
// never sent.
type nameForm struct {
	app.Compo
	Form  screen.NameForm
	Words *words.Language

	do ui.Do

	// opened is the name when the form opened. The input keeps this as its value attribute, because
	// changing that would move the caret.
	opened string

	tooLong bool
}

func (f *nameForm) OnInit() { f.opened = f.Form.Name }

func (f *nameForm) submit(app.Context) {
	name, fits := typedName(f.JSValue())
	f.tooLong = !fits
	if !fits {
		return
	}
	var rename play.Action = screen.Rename{Side: f.Form.Side, Name: name}
	if f.Form.InSheet {
		rename = screen.Closing{Then: rename}
	}
	f.do(rename)
}

func (f *nameForm) Render() app.UI {
	say := f.Words
	input := app.Elem("input").Attr("value", f.opened).Attr("placeholder", f.Form.Placeholder).
		Dir("auto").DataSet("focus", ui.Flag(f.Form.InSheet)).
		Attr("autocomplete", "off").Attr("enterkeyhint", "done").Aria("invalid", ui.Flag(f.tooLong))
	tooLong := drawer{}.draw(screen.If(f.tooLong, screen.Fault(say.Numbered("settings.nameTooLong", save.MaxName))))
	if f.Form.InSheet {
		return form(f.submit, field(f.Form.Label, input), tooLong, submitButton(say.Say("review.done")))
	}
	input = input.Aria("label", f.Form.Label).OnChange(func(ctx app.Context, _ app.Event) { f.submit(ctx) })
	return form(f.submit, input, tooLong).Class("ask-name")
}

func typedName(form app.Value) (name string, fits bool) {
	return save.CleanName(form.Call("querySelector", "input").Get("value").String(), browser.Characters)
}

// takeTypedName submits a name that the player is still typing, before a button's action runs. On
// an iPhone, tapping a button leaves the focus in the field, so the field never fires its change
// event.
func (p *page) takeTypedName() {
	if form := p.JSValue().Call("querySelector", ".ask-name"); form.Truthy() {
		if name, fits := typedName(form); fits && name != "" {
			p.visit.Do(screen.Rename{Name: name})
		}
	}
}
