package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

// header is the title, the choice of game and opponent, and the way to the settings.
type header struct {
	app.Compo
	page *page

	Pairing match.Pairing
}

func (h *header) Render() app.UI {
	var games, opponents []app.UI
	for _, g := range rules.Games() {
		games = append(games, option(g.String(), say.Games[g].Name, g == h.Pairing.Game))
	}
	for _, o := range match.Opponents() {
		name := opponentName(match.Pairing{Game: h.Pairing.Game, Opponent: o})
		opponents = append(opponents, option(o.String(), name, o == h.Pairing.Opponent))
	}
	return app.Header().Body(
		app.H1().Body(badge(rules.X), badge(rules.O), app.Span().Text(say.Site.Title)),
		picker("game", say.Play.Game, games, h.onGame),
		picker("vs", say.Play.Opponent, opponents, h.onOpponent),
		iconButton("settings", say.Settings.Title, settingsIcon, func() { h.page.open(h.page.settingsDialog()) }),
	)
}

func (h *header) onGame(ctx app.Context, _ app.Event) {
	if game, err := rules.ParseGame(valueOf(ctx)); err == nil {
		h.page.choose(func(p *match.Pairing) { p.Game = game })
	}
}

func (h *header) onOpponent(ctx app.Context, _ app.Event) {
	if opponent, ok := match.ParseOpponent(valueOf(ctx)); ok {
		h.page.choose(func(p *match.Pairing) { p.Opponent = opponent })
	}
}

func picker(id, label string, options []app.UI, changed app.EventHandler) app.UI {
	return app.Div().Class("picker").Body(
		app.Label().For(id).Text(label),
		// Without autocomplete="off", Firefox restores a stale choice on reload.
		app.Select().ID(id).Attr("autocomplete", "off").OnChange(changed).Body(options...),
	)
}

func option(value, text string, selected bool) app.UI {
	// A pre-rendered Selected(false) would count as selected.
	return app.Option().Value(value).Attr("selected", flag(selected)).Text(text)
}
