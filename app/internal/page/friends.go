package page

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words/site"
	"github.com/tictactoe/tictactoe/rules"
)

// friends is the ways to play someone far away, and the games that can go on.
func (p *page) friends() []app.UI {
	say, v := p.say(), &p.visit
	body := []app.UI{
		ui.When(browser.RelayURL() != "", func() app.UI {
			note := say.Say("friend.liveNote", "host", say.Isolate(browser.RelayHost()))
			return choice("live", liveIcon, say.Say("friend.live"), note, p.closing(v.PlayLive))
		}),
		choice("link", sendIcon, say.Say("friend.link"), say.Say("friend.linkNote"), p.closing(v.PlayByLink)),
		choice("open", linkIcon, say.Say("friend.open"), say.Say("friend.openNote"), p.opener(pasteDialog)),
	}
	for i, game := range p.savedGames() {
		if i == 0 {
			body = append(body, app.Elem("h3").Body(ui.Text(say.Say("friend.games"))))
		}
		body = append(body, p.savedRow(game))
	}
	return body
}

// closing returns what leaves the sheet for a game.
func (p *page) closing(open func()) func() {
	return func() {
		p.leaveSheet()
		open()
	}
}

func (p *page) leaveSheet() {
	p.closeDialog()
	scrollToBoard()
}

func scrollToBoard() { app.Window().Call("scrollTo", 0, 0) }

// A savedGame is a line of the list of games that can go on.
type savedGame struct {
	site.Row
	id             string // tells it from the others
	game           rules.Game
	resume, forget func()
}

func (p *page) savedGames() (list []savedGame) {
	say, v := p.say(), &p.visit
	for _, f := range v.Saved().Friends {
		row := site.FriendRow(say, f.Game)
		if f.PlayedAt != 0 {
			row.Kind += " · " + ui.Intl{}.Ago(say.Tag(), time.Since(time.Unix(f.PlayedAt, 0)))
		}
		list = append(list, savedGame{row, f.ID, f.Current.Game, func() { v.Resume(f.ID) }, func() { v.Forget(f.ID) }})
	}
	return list
}

func (p *page) savedRow(game savedGame) app.UI {
	// The list may change while the sheet is open, so the game is the handlers' scope.
	scope, resume := app.EventScope(game.id), p.closing(game.resume)
	ask := func(app.Context, app.Event) { p.dialog, p.toForget = forgetDialog, game }
	return app.Div().Class("saved").Body(
		ui.Button("resume", nil).OnClick(func(app.Context, app.Event) { resume() }, scope).Body(game.summary()...),
		ui.IconButton("forget", p.say().Say("friend.forget", "game", game.Title), closeIcon, nil).OnClick(ask, scope),
	)
}

func (g savedGame) summary() []app.UI {
	return []app.UI{gameArt(g.game), app.B().Body(ui.Text(g.Title)), ui.Text(g.Standing), app.Span().Class("note").Body(ui.Text(g.Kind))}
}

func (p *page) forgetQuestion() []app.UI {
	say := p.say()
	forget := func() {
		p.toForget.forget()
		p.dialog = friendsDialog
	}
	return []app.UI{
		app.Div().Class("saved").Body(app.Div().Body(p.toForget.summary()...)),
		paragraph(say.Say("forget.text")),
		answers(say.Say("button.cancel"), p.opener(friendsDialog), "forget-it", say.Say("forget.yes"), forget),
	}
}

// choice is a large button. Its note describes it, and is no part of its name.
func choice(id, outline, label, note string, press func()) app.UI {
	return app.Div().Class("choice").Body(
		ui.Icon(outline),
		ui.Button(id, press).Aria("describedby", id+"-note").Body(ui.Text(label)),
		paragraph(note).Class("note").ID(id+"-note"),
	)
}
