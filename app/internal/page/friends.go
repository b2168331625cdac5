package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words/site"
)

// friends is the ways to play someone far away, and the games that can go on.
func (p *page) friends() []app.UI {
	say, v := p.say(), &p.visit
	closing := func(f func()) func() {
		return func() {
			p.closeDialog()
			f()
			app.Window().Call("scrollTo", 0, 0)
		}
	}
	body := []app.UI{
		ui.When(browser.RelayURL() != "", func() app.UI {
			note := say.Say("friend.liveNote", "host", say.Isolate(browser.RelayHost()))
			return choice("live", liveIcon, say.Say("friend.live"), note, closing(v.PlayLive))
		}),
		choice("link", sendIcon, say.Say("friend.link"), say.Say("friend.linkNote"), closing(v.PlayByLink)),
		choice("open", linkIcon, say.Say("friend.open"), say.Say("friend.openNote"), p.opener(pasteDialog)),
	}
	for i, game := range v.Saved().Friends {
		if i == 0 {
			body = append(body, app.Elem("h3").Body(ui.Text(say.Say("friend.games"))))
		}
		// The game may change while the sheet is open, so it is the handlers' scope.
		name, standing := site.Friend(say, game)
		scope := app.EventScope(game)
		resume, forget := closing(func() { v.Resume(game) }), func() { v.Forget(game) }
		body = append(body, app.Div().Class("saved").Body(
			ui.Button("resume", nil).OnClick(func(app.Context, app.Event) { resume() }, scope).
				Body(gameArt(game.Game), app.B().Body(ui.Text(name)), app.Span().Class("note").Body(ui.Text(standing))),
			ui.IconButton("forget", say.Say("friend.forget", "game", name), closeIcon, nil).OnClick(func(app.Context, app.Event) { forget() }, scope),
		))
	}
	return body
}

// choice is a large button. Its note describes it, and is no part of its name.
func choice(id, outline, label, note string, press func()) app.UI {
	return app.Div().Class("choice").Body(
		ui.Icon(outline),
		ui.Button(id, press).Aria("describedby", id+"-note").Body(ui.Text(label)),
		paragraph(note).Class("note").ID(id+"-note"),
	)
}

// invitation shows the link to a live game until the friend has joined.
func (p *page) invitation() app.UI {
	return app.Div().Class("invitation").Body(
		paragraph(p.say().Say("friend.invitation")).Class("note"),
		app.P().Dir("ltr").Attr("translate", "no").DataSet("invite", true).Text(browser.LinkTo(p.visit.Invitation().Fragment)),
	)
}
