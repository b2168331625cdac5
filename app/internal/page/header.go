package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/app/internal/words/site"
	"github.com/tictactoe/tictactoe/rules"
)

// header has the title of the screen, and the same two buttons on every screen.
func (p *page) header(scene words.Scene) app.UI {
	say := p.say()
	return app.Elem("header").Body(
		app.Elem("h1").Class("ttt-spoken").Body(ui.Text(say.Say("site.title"))),
		p.wayOut(scene),
		p.title(scene),
		p.besideTitle(scene),
		ui.IconButton("help", say.Say("help.title"), helpIcon, p.opener(helpDialog)),
		ui.IconButton("menu", say.Say("button.menu"), menuIcon, p.opener(menuDialog)),
	)
}

// wayOut leads back to the own match, which has the logo in its place.
func (p *page) wayOut(scene words.Scene) app.UI {
	say, v := p.say(), &p.visit
	switch {
	case p.framed:
		return app.Elem("a").Class("ttt-button", "ttt-tool", "way-out").Attr("href", browser.LinkTo(v.FullSiteFragment())).Attr("target", "_blank").
			Body(ui.Icon(enlargeIcon), ui.Text(say.Say("button.openSite")))
	case v.BoardOnly():
		return ui.Button("show-all", v.ShowAll).Class("ttt-tool", "way-out").Body(ui.Icon(closeIcon), ui.Text(say.Say("button.showAll")))
	case scene.Match.InAddress():
		return ui.IconButton("back", say.Say("step.back"), backIcon, v.GoBack).
			DataSet("waits", ui.Flag(v.FriendWaitsBehind())).Aria("description", ui.TextIf(v.FriendWaitsBehind(), say.Say("friend.games")))
	default:
		return app.Div().Class("logo").Body(ui.Badge(rules.X), ui.Badge(rules.O))
	}
}

func (p *page) title(scene words.Scene) app.UI {
	switch {
	case p.visit.BoardOnly():
		return app.Text("")
	case scene.Match.IsPuzzle():
		return paragraph(p.puzzleTitle()).Class("title")
	case scene.View.Reviewing:
		return paragraph(p.say().Say("button.review")).Class("title")
	default:
		return &gameSelect{Words: p.say(), Game: scene.Match.Game, choose: p.chooseGame}
	}
}

func (p *page) besideTitle(scene words.Scene) app.UI {
	say, v := p.say(), &p.visit
	today, days := v.TodaysRecord()
	switch {
	case scene.Match.HasFriend():
		connection, presence := site.Hooks(v)
		return paragraph(site.Connection(say, v)).Class("connection", "note").Aria("live", "polite").DataSet("live", connection).DataSet("friend", presence)
	case v.BoardOnly(), scene.View.Reviewing:
		return app.Text("")
	case scene.Match.IsPuzzle():
		return streak(say, today, days)
	default:
		return &todaysPuzzles{Words: say, Today: today, Streak: days, open: v.OpenDate}
	}
}

// gameSelect is the select "Game".
type gameSelect struct {
	app.Compo
	Words *words.Language
	Game  rules.Game

	choose func(rules.Game)
}

func (s *gameSelect) Render() app.UI {
	var games []app.UI
	for _, g := range rules.Games() {
		games = append(games, option(g.String(), s.Words.Game(g), g == s.Game))
	}
	return dropDown("game", s.Words.Say("button.game"), games, func(value string) {
		if game, err := rules.ParseGame(value); err == nil {
			s.choose(game)
		}
	}).Class("title")
}
