package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/app/internal/words/site"
	"github.com/tictactoe/tictactoe/rules"
)

// header is the title, the choice of game and opponent, sound and the settings.
type header struct {
	app.Compo
	Words *words.Language

	Pairing      match.Pairing
	Against      string // shown on the opponent's chip
	Live, Friend string // how a live game stands, and its friend
	Sound        bool

	chooseGame     func(rules.Game)
	chooseOpponent func(match.Opponent)
	toggleSound    func()
	openSettings   func()
}

func (p *page) header(m match.Match) app.UI {
	v := &p.visit
	connection, presence := site.Hooks(v)
	return &header{
		Words: p.say(), Pairing: m.Pairing, Against: site.Against(p.say(), v), Live: connection, Friend: presence,
		Sound:      v.Saved().Settings.Sound,
		chooseGame: p.askingFirst(v.ChooseGame), chooseOpponent: v.ChooseOpponent, openSettings: p.opener(settingsDialog),
		toggleSound: func() { v.Configure(func(settings *save.Settings) { settings.Sound = !settings.Sound }) },
	}
}

func (h *header) Render() app.UI {
	say := h.Words
	var games, opponents []app.UI
	for _, g := range rules.Games() {
		games = append(games, option(g.String(), say.Game(g), g == h.Pairing.Game))
	}
	for _, o := range match.Opponents() {
		name := say.Opponent(match.Pairing{Game: h.Pairing.Game, Opponent: o})
		opponents = append(opponents, option(o.String(), name, o == h.Pairing.Opponent))
	}
	return app.Elem("header").Body(
		app.Elem("h1").Body(ui.Badge(rules.X), ui.Badge(rules.O), ui.Text(say.Say("site.title"))),
		chip(say.Game(h.Pairing.Game), "", "", dropDown("game", say.Say("button.game"), games, h.onGame)),
		chip(h.Against, h.Live, h.Friend, dropDown("vs", say.Say("button.opponent"), opponents, h.onOpponent)),
		ui.IconButton("sound", say.Say("settings.sound"), soundIcon, h.toggleSound).Aria("pressed", h.Sound).
			Body(ui.Icon(soundIcon), ui.Icon(mutedIcon)),
		ui.IconButton("settings", say.Say("settings.title"), settingsIcon, h.openSettings),
	)
}

func (h *header) onGame(value string) {
	if game, err := rules.ParseGame(value); err == nil {
		h.chooseGame(game)
	}
}

func (h *header) onOpponent(value string) {
	if opponent, ok := match.ParseOpponent(value); ok {
		h.chooseOpponent(opponent)
	}
}

// chip shows a short label under a select that is invisible until it opens.
func chip(label, live, friend string, list app.UI) app.UI {
	shown := app.Span().Aria("hidden", ui.Flag(live == "")).Aria("live", ui.TextIf(live != "", "polite"))
	return app.Div().Class("chip").Body(shown.DataSet("live", live).DataSet("friend", friend).Body(ui.Text(label)), list)
}
