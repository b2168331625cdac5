package components

import (
	"fmt"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
)

// backdrop draws what lies under the tiles: one grid, or Ultimate's nine.
type backdrop struct {
	app.Compo
	Boards []smallBoard
}

type smallBoard struct {
	open, onLine, pointed bool
	outcome               rules.Outcome
}

func smallBoardsOf(p rules.Position, choices []rules.Cell, pointed rules.Numbers) []smallBoard {
	if !p.Game().HasSmallBoards() {
		return make([]smallBoard, 1)
	}
	boards := make([]smallBoard, 9)
	for b := range rules.Cell(9) {
		boards[b] = smallBoard{pointed: pointed.Has(b.Number()), outcome: p.BoardOutcome(b)}
	}
	for _, c := range choices {
		boards[c.Board()].open = true
	}
	for _, line := range p.Lines() {
		for _, b := range line.Cells() {
			boards[b].onLine = true
		}
	}
	return boards
}

func (d *backdrop) Render() app.UI {
	boards := make([]app.UI, len(d.Boards))
	for i, board := range d.Boards {
		n := rules.Cell(i).Number()
		boards[i] = app.Div().Class("ttt-small").
			DataSet("open", ui.Flag(board.open)).
			DataSet("closed", ui.Flag(board.outcome != rules.Undecided)).
			DataSet("summed", ui.Flag(board.onLine)).
			DataSet("pointed", ui.Flag(board.pointed)).
			DataSet("of", board.outcome.Winner().String()).
			Body(
				ui.GridArt(),
				ui.When(board.outcome.Winner() != rules.Nobody, ui.MarkArt),
				ui.When(len(d.Boards) > 1, func() app.UI { return ui.Number(n).Class("ttt-board-number") }),
			)
	}
	return app.Div().Class("ttt-backdrop").DataSet("nine", ui.Flag(len(boards) > 1)).Aria("hidden", true).Body(boards...)
}

// strikes draws the strokes through the lines that ended the game, and their sums. It always holds
// all eight possible strokes, and the stylesheet shows only the completed ones.
type strikes struct {
	app.Compo
	Game  rules.Game
	Lines []rules.Line
	Sums  bool
}

func (s *strikes) Render() app.UI {
	// Go-app does not pass the SVG namespace down to children, so every element must name it.
	const svg = "http://www.w3.org/2000/svg"
	var strokes, sums []app.UI
	for _, line := range rules.AllNumbers.Lines() {
		strokes = append(strokes, app.Elem("path").XMLNS(svg).
			Attr("pathLength", 1).
			Attr("d", stroke(line)).
			DataSet("struck", ui.Flag(slices.Contains(s.Lines, line))))
	}
	for _, line := range s.Lines {
		if s.Sums {
			sums = append(sums, app.B().Text(words.Sum(s.Game, line)))
		}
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
