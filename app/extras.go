package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/rules"
)

// extras is the quiet end of the page: rules, links, installing and the version.
type extras struct {
	app.Compo
	page *page

	Game                                 rules.Game
	Shared, Copied, Offline, Installable bool
}

func (e *extras) Render() app.UI {
	p, words := e.page, say.Games[e.Game]
	return app.Div().Class("extras").Body(
		app.Section().Body(
			app.H2().Text(words.Name),
			app.P().Class("note").Text(words.Rules),
			app.Div().Class("buttons").Body(
				button("help", func() { p.open(p.helpDialog()) }).Text(say.Help.Title),
				when(!e.Shared, func() app.UI {
					return button("reset", func() { p.open(p.resetDialog()) }).Text(say.Settings.Reset)
				}),
			),
		),
		app.Section().Body(
			app.H2().Text(say.Links.Title),
			app.Div().Class("buttons").Body(
				button("friend", p.playAFriend).Class("whole").Text(say.Links.Friend),
				button("share", p.share).Text(say.Links.Share),
				button("open", func() { p.open(p.pasteDialog()) }).Text(say.Links.Open),
			),
			app.P().Class("note").Aria("live", "polite").Text(textIf(e.Copied, say.Links.Copied)),
		),
		app.Div().Class("about").Body(
			when(e.Installable || browser.InstallsByHand(), func() app.UI {
				return button("install", p.install).Text(say.Settings.Install)
			}),
			app.P().Body(app.Span().Text(say.Settings.Version), app.Span().DataSet("version", true).Text(p.version)),
			app.P().Text(textIf(e.Offline, say.Settings.Offline)),
		),
	)
}

func (p *page) install() {
	if !browser.CanInstall() {
		p.open(textDialog(say.Settings.Install, say.Settings.InstallSteps))
		return
	}
	p.table.keepFocus()
	browser.Install()
}
