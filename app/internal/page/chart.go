package page

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
)

// chartOf has the player's own side at the top.
func chartOf(s play.State) plot {
	return plot{Review: s.Review, Moves: s.Match.Round.Played(), Top: cmp.Or(s.Match.Mine(), rules.X)}
}

// chart is for fingers and mice. The list of moves does the same for keys.
func (p *page) chart(scene words.Scene) app.UI {
	c := chartOf(scene.State)
	return app.Div().Class("chart").DataSet("repeats", true).OnClick(p.onChartClick).Body(
		app.Div().Role("img").Aria("label", p.say().Chart(scene)).Body(ui.Badge(c.Top), ui.Badge(c.Top.Other()), app.Raw(c.SVG(scene.Shown()))),
		ui.When(!c.Review.Done(), func() app.UI {
			return app.Elem("progress").Attr("value", c.Review.Progress()).Aria("label", p.say().Say("review.thinking"))
		}),
	)
}

func (p *page) onChartClick(ctx app.Context, e app.Event) {
	plot := ctx.JSSrc().Call("querySelector", ".plot").Call("getBoundingClientRect")
	along := (e.Get("clientX").Float() - plot.Get("left").Float()) / plot.Get("width").Float()
	if p.say().Direction() == "rtl" {
		along = 1 - along
	}
	if t := &p.visit.Table; t.State().Judged() {
		t.ViewMove(chartOf(t.State()).MoveAt(along))
	}
}
