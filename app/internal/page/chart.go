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

// chart draws a review's chart, on which a tap or a click chooses a move. Keyboard users choose
// from the list of moves instead.
func (d drawer) chart(c screen.Chart) app.UI {
	choose := func(ctx app.Context, e app.Event) {
		box := ctx.JSSrc().Call("querySelector", ".plot").Call("getBoundingClientRect")
		along := (e.Get("clientX").Float() - box.Get("left").Float()) / box.Get("width").Float()
		if d.say.Direction() == "rtl" {
			along = 1 - along
		}
		d.do(play.ViewMove(plot(c).moveAt(along)))
	}
	// The handler captures this chart's values, so its scope must change as the review goes on.
	// Otherwise go-app would keep the old handler.
	scope := app.EventScope(c.Moves, c.Review.Progress(), c.Review.Done(), c.Label)
	return app.Div().Class("chart").DataSet("repeats", true).OnClick(choose, scope).Body(
		app.Div().Role("img").Aria("label", c.Label).Body(ui.Badge(c.Top), ui.Badge(c.Top.Other()), app.Raw(plot(c).svg(c.Shown))),
		ui.When(!c.Review.Done(), func() app.UI {
			return app.Elem("progress").Attr("value", c.Review.Progress()).Aria("label", d.say.Say("review.thinking"))
		}),
	)
}

// A plot works out the coordinates of a chart.
type plot screen.Chart

// plotWidth gives the SVG, which is 100 high, roughly the proportions that it has on screen.
// Chromium blurs a drawing that is stretched much more in one direction than in the other.
const plotWidth = 1000

// across returns the x coordinate of the point after n moves.
func (c plot) across(n int) int { return n * plotWidth / max(c.Moves, 1) }

// height returns the y coordinate of the point after n moves, from 0 at the top to 100.
func (c plot) height(n int) (y float64, proved, known bool) {
	p, known := c.Review.Prospect(n)
	return 100 * (1 - p.For(c.Top)), p.Proved, known
}

// svg draws as much of the chart as is known, with a cursor at the move that the board shows. The
// line is solid between proved points, and dotted where they are estimates.
func (c plot) svg(shown int) string {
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
			// A line of no length with round caps is a dot, which stays round however the chart is
			// stretched.
			fmt.Fprintf(&mistakes, "M%d %.0fv0", c.across(n), y)
		}
	}
	// A nested svg element clips the filled area to one side's half of the chart.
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

// moveAt returns the move that a tap on the chart chooses. The argument is how far along the chart
// the tap was, from 0 to 1. A tap near a mistake snaps to it, because in a long round a finger is
// wider than one move.
func (c plot) moveAt(along float64) int {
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
