package page

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
)

// cards is the games in pictures, with the stars won in each.
type cards struct {
	app.Compo
	Words     *words.Language
	Current   rules.Game
	Stars     []int // in the order of the games
	ShowStars bool

	choose func(rules.Game)
}

func (p *page) cards(scene words.Scene) app.UI {
	c := &cards{Words: p.say(), Current: scene.Match.Game, ShowStars: scene.Stars > 0 && scene.Match.Traits().Stars, choose: p.chooseGame}
	for _, g := range rules.Games() {
		c.Stars = append(c.Stars, p.visit.Saved().Stars(g).Count())
	}
	return c
}

func (c *cards) Render() app.UI {
	say := c.Words
	var all []app.UI
	for i, g := range rules.Games() {
		card := ui.Button(g.String(), func() { c.choose(g) }).Class("ttt-tool").DataSet("game", g.String()).DataSet("stars", c.Stars[i]).
			Aria("current", ui.Flag(g == c.Current)).Aria("description", ui.TextIf(c.ShowStars, say.Say("star.count", "number", strconv.Itoa(c.Stars[i]))))
		all = append(all, card.Body(
			gameArt(g),
			ui.Text(say.Game(g)),
			app.Span().Class("stars").Aria("hidden", true),
			app.Span().Class("rule", "note").Body(ui.Text(say.Say("goal."+g.String()))),
		))
	}
	return app.Div().Class("cards").Role("group").Aria("label", say.Say("button.games")).DataSet("starred", ui.Flag(c.ShowStars)).Body(all...)
}
