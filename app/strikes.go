package app

import (
	"fmt"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/rules"
)

// strikes lies over the tiles. It holds a stroke for every line that there can
// be, and the stylesheet draws those that are struck.
type strikes struct {
	app.Compo
	Lines []rules.Line
}

func (s *strikes) Render() app.UI {
	// Go-app does not pass a namespace down, so every element names it.
	const svg = "http://www.w3.org/2000/svg"
	var strokes []app.UI
	for _, line := range rules.AllNumbers.Lines() {
		strokes = append(strokes, app.Elem("path").XMLNS(svg).
			Attr("pathLength", 1).
			Attr("d", stroke(line)).
			DataSet("struck", flag(slices.Contains(s.Lines, line))))
	}
	return app.Elem("svg").XMLNS(svg).Class("ttt-strikes").Attr("viewBox", "0 0 90 90").Aria("hidden", true).Body(strokes...)
}

// stroke runs through a line's cells, and a little past the centres of its ends.
func stroke(line rules.Line) string {
	const cell, reach = 30, 20 // reach is per column or row that the line spans
	cells := cellsOf(line)
	first, middle, last := cells[0], cells[1], cells[2]
	dx, dy := (last.Column()-first.Column())*reach, (last.Row()-first.Row())*reach
	x, y := middle.Column()*cell+cell/2, middle.Row()*cell+cell/2
	return fmt.Sprintf("M%d %dL%d %d", x-dx, y-dy, x+dx, y+dy)
}

// cellsOf returns a line's cells in reading order.
func cellsOf(line rules.Line) []rules.Cell {
	cells := []rules.Cell{rules.CellOf(line[0]), rules.CellOf(line[1]), rules.CellOf(line[2])}
	slices.Sort(cells)
	return cells
}
