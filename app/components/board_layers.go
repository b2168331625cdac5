package components

import (
	"fmt"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/rules"
)

// backdrop draws what lies under the tiles: one grid, or Ultimate's nine.
func (b *Board) backdrop() app.UI {
	p := b.Position
	if !p.Game().HasSmallBoards() {
		return app.Div().Class("ttt-backdrop").Aria("hidden", true).Body(&smallBoard{})
	}
	boards, choices, lines := make([]app.UI, 9), b.choices(), p.Lines()
	for place := range rules.Cell(9) {
		n := place.Number()
		board := &smallBoard{
			Number: n, Outcome: b.outcomeOf(place), Pointed: b.Coach.Pointed.Has(n),
			OnLine: slices.ContainsFunc(lines, func(line rules.Line) bool { return slices.Contains(line[:], n) }),
		}
		if slices.ContainsFunc(choices, func(c rules.Cell) bool { return c.Board() == place }) {
			board.OpenTo = p.Turn()
		}
		boards[place] = board
	}
	return app.Div().Class("ttt-backdrop").DataSet("nine", true).Aria("hidden", true).Body(boards...)
}

// A smallBoard is the grid under nine tiles. Only Ultimate's have a Number.
type smallBoard struct {
	app.Compo
	Number          int
	Outcome         rules.Outcome
	OpenTo          rules.Mark // OpenTo is the side to move, if the move may go here.
	OnLine, Pointed bool
}

func (s *smallBoard) Render() app.UI {
	return app.Div().Class("ttt-small").
		DataSet("open", s.OpenTo.String()).
		DataSet("closed", ui.Flag(s.Outcome != rules.Undecided)).
		DataSet("summed", ui.Flag(s.OnLine)).
		DataSet("pointed", ui.Flag(s.Pointed)).
		DataSet("of", s.Outcome.Winner().String()).
		Body(
			ui.GridArt(),
			ui.When(s.Outcome.Winner() != rules.Nobody, ui.MarkArt),
			ui.When(s.Number > 0, func() app.UI { return ui.Number(s.Number).Class("ttt-board-number") }),
		)
}

// strikes draws the strokes through the lines that ended the game, and their sums. It always holds
// all eight possible strokes, and the stylesheet shows only those that are completed or threatened.
type strikes struct {
	app.Compo
	Lines []rules.Line
	Sums  []string

	ThreatsX, ThreatsO []rules.Threat
}

func (s *strikes) Render() app.UI {
	// Go-app does not pass the SVG namespace down to children, so every element must name it.
	const svg = "http://www.w3.org/2000/svg"
	var strokes, sums []app.UI
	for _, line := range rules.AllNumbers.Lines() {
		isIt := func(t rules.Threat) bool { return t.Line() == line }
		strokes = append(strokes, app.Elem("path").XMLNS(svg).
			Attr("pathLength", 1).
			Attr("d", stroke(line)).
			Attr("data-threat-by", ui.TextIf(slices.ContainsFunc(s.ThreatsX, isIt), "x")+ui.TextIf(slices.ContainsFunc(s.ThreatsO, isIt), "o")).
			DataSet("struck", ui.Flag(slices.Contains(s.Lines, line))))
	}
	for _, sum := range s.Sums {
		sums = append(sums, app.B().Text(sum))
	}
	return app.Div().Class("ttt-ending").Aria("hidden", true).Body(
		app.Elem("svg").XMLNS(svg).Class("ttt-strikes").Attr("viewBox", "0 0 90 90").Body(strokes...),
		app.Div().Class("ttt-sums").Attr("translate", "no").Body(sums...),
	)
}

// stroke returns the SVG path through a line's three cells. It reaches a little past the centres of
// the outer two.
func stroke(line rules.Line) string {
	// The stroke extends from its middle by reach for each column or row between its ends.
	const cell, reach = 30, 20
	cells := line.Cells()
	first, middle, last := cells[0], cells[1], cells[2]
	dx, dy := (last.Column()-first.Column())*reach, (last.Row()-first.Row())*reach
	x, y := middle.Column()*cell+cell/2, middle.Row()*cell+cell/2
	return fmt.Sprintf("M%d %dL%d %d", x-dx, y-dy, x+dx, y+dy)
}

// coordinates names the columns along the foot of a board, and the rows down its left.
func coordinates(size int) app.UI {
	var columns, rows string
	for i := range size {
		name := rules.CellAt(i, i).String()
		columns, rows = columns+"<b>"+name[:1]+"</b>", rows+"<b>"+name[1:]+"</b>"
	}
	return app.Raw(`<div class="ttt-coordinates" translate="no" aria-hidden="true"><div>` + columns + `</div><div>` + rows + `</div></div>`)
}
