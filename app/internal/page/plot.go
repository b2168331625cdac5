package page

import (
	"fmt"
	"math"
	"strings"

	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// A plot has a point for each position of a round, from the start to the end.
type plot struct {
	Review computer.Review
	Moves  int
	Top    rules.Mark // the side whose win is at the top
}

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
