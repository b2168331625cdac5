package page

import (
	"fmt"
	"math"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/rules"
)

// chart is for fingers and mice. The list of moves does the same for keys.
func (d drawer) chart(c screen.Chart) app.UI {
	choose := func(ctx app.Context, e app.Event) {
		box := ctx.JSSrc().Call("querySelector", ".plot").Call("getBoundingClientRect")
		along := (e.Get("clientX").Float() - box.Get("left").Float()) / box.Get("width").Float()
		if d.say.Direction() == "rtl" {
			along = 1 - along
		}
		d.do(play.ViewMove(plot(c).MoveAt(along)))
	}
	// The handler holds this chart, so its scope changes as the review goes on.
	scope := app.EventScope(c.Moves, c.Review.Progress(), c.Review.Done(), c.Label)
	return app.Div().Class("chart").DataSet("repeats", true).OnClick(choose, scope).Body(
		app.Div().Role("img").Aria("label", c.Label).Body(ui.Badge(c.Top), ui.Badge(c.Top.Other()), app.Raw(plot(c).SVG(c.Shown))),
		ui.When(!c.Review.Done(), func() app.UI {
			return app.Elem("progress").Attr("value", c.Review.Progress()).Aria("label", d.say.Say("review.thinking"))
		}),
	)
}

// A plot is the geometry of a chart.
type plot screen.Chart

// plotWidth is about as many times the height of 100 as it is on screen. Chromium smears a
// drawing that is stretched much further one way than the other.
const plotWidth = 1000

// across returns how far along the point after n moves lies.
func (c plot) across(n int) int { return n * plotWidth / max(c.Moves, 1) }

// height returns how far down the point after n moves lies, from 0 to 100.
func (c plot) height(n int) (y float64, proved, known bool) {
	p, known := c.Review.Prospect(n)
	return 100 * (1 - p.For(c.Top)), p.Proved, known
}

// SVG draws what is known so far, with a cursor at the move shown. A line is solid between
// proved points, and dotted where it is estimated. The stylesheet gives each class its look.
func (c plot) SVG(shown int) string {
	var area, solid, dotted, mistakes strings.Builder
	first := c.Moves
	for n := c.Moves; n >= 0; n-- {
		y, proved, known := c.height(n)
		if !known {
			break
		}
		first = n
		fmt.Fprintf(&area, "L%d %.0f", c.across(n), y)
		if nextY, nextProved, hasNext := c.height(n + 1); hasNext {
			line := &dotted
			if proved && nextProved {
				line = &solid
			}
			fmt.Fprintf(line, "M%d %.0fL%d %.0f", c.across(n), y, c.across(n+1), nextY)
		}
		if _, marked := c.Review.Mistake(n); marked {
			fmt.Fprintf(&mistakes, "M%d %.0fv0", c.across(n), y) // a round cap makes it a dot, however the chart is stretched
		}
	}
	// An inner svg clips the area to one side's half.
	half := func(side rules.Mark, top int) string {
		return fmt.Sprintf(`<svg y="%d" height="50" viewBox="0 %[1]d %d 50" preserveAspectRatio="none"><path class="%v" d="M%[2]d 50%[4]sL%d 50"/></svg>`,
			top, plotWidth, side, &area, c.across(first))
	}
	path := func(class, d string) string { return `<path class="` + class + `" d="` + d + `"/>` }
	return fmt.Sprintf(`<svg class="plot" viewBox="0 0 %d 100" preserveAspectRatio="none" aria-hidden="true">`, plotWidth) +
		half(c.Top, 0) + half(c.Top.Other(), 50) +
		path("level", fmt.Sprintf("M0 50H%d", plotWidth)) +
		path("cursor", fmt.Sprintf("M%d 0V100", c.across(shown))) +
		path("estimated", dotted.String()) + path("proved", solid.String()) +
		path("mistakes", mistakes.String()) + path("mistakes inner", mistakes.String()) + `</svg>`
}

// MoveAt returns the move that a tap means, given how far along the chart it is, from 0 to 1.
// A finger is wider than a move of a long round, so a mistake draws the taps near it.
func (c plot) MoveAt(along float64) int {
	at := min(max(along, 0), 1) * float64(c.Moves)
	move, reach := int(math.Round(at)), float64(c.Moves)/40
	for n := range c.Moves + 1 {
		distance := math.Abs(float64(n) - at)
		if _, marked := c.Review.Mistake(n); marked && distance < reach {
			move, reach = n, distance
		}
	}
	return move
}
