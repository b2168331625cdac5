package page

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
)

// cards is the games in pictures, with the stars won in each.
type cards struct {
	app.Compo
	Words   *words.Language
	Current string         // the game in play, unless a puzzle is
	Stars   []match.Stars  // in the order of the games
	New     match.Opponent // whose star in the current game has just been earned

	choose func(rules.Game)
}

func (p *page) cards(scene words.Scene) app.UI {
	m := scene.Match
	c := &cards{Words: p.say(), Current: ui.TextIf(!m.IsPuzzle(), m.Game.String()), choose: p.askingFirst(p.visit.ResumeGame)}
	for _, g := range rules.Games() {
		c.Stars = append(c.Stars, p.visit.Saved().Stars(g))
	}
	if scene.Star == match.StarEarned {
		c.New = m.Opponent
	}
	return c
}

func (c *cards) Render() app.UI {
	var all []app.UI
	for i, g := range rules.Games() {
		all = append(all, c.card(g, c.Stars[i]))
	}
	return app.Div().Class("cards").Role("group").Aria("label", c.Words.Say("button.games")).Body(all...)
}

func (c *cards) card(g rules.Game, won match.Stars) app.UI {
	var stars strings.Builder
	current := g.String() == c.Current
	for _, level := range match.Levels() {
		class := ui.TextIf(won.Has(level), "won") + ui.TextIf(current && level == c.New, " new")
		fmt.Fprintf(&stars, `<path d="%s" class="%s" transform="translate(%d)"/>`, starIcon, class, 24*int(level-1))
	}
	say := c.Words
	return app.Button().Type("button").Class("card").DataSet("game", g.String()).DataSet("stars", won.Count()).
		Aria("current", ui.Flag(current)).
		OnClick(func(app.Context, app.Event) { c.choose(g) }).
		Body(
			gameArt(g),
			app.B().Body(ui.Text(say.Game(g))),
			app.Span().Class("rule").Body(ui.Text(say.Say("goal."+g.String()))),
			app.Raw(`<svg class="stars" viewBox="0 0 72 24" aria-hidden="true">`+stars.String()+`</svg>`),
			ui.Spoken(say.Say("star.count", "number", strconv.Itoa(won.Count()))),
		)
}
