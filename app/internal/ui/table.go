package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/play"
)

// Table makes an element the holder of a match's score, status line and board. The stylesheet reads
// its attributes to celebrate a win, or to point at where the player can tap.
func Table(element app.HTMLDiv, s play.State) app.HTMLDiv {
	return element.Class("ttt-table").
		DataSet("mood", string(s.Mood())).
		DataSet("nudge", string(s.View.Nudge)).
		DataSet("again", Flag(s.View.Nudges%2 == 1))
}

// Stage puts the confetti of a win on top of a board, and any other element on top of both.
func Stage(board, over app.UI) app.UI {
	return app.Div().Class("ttt-stage").Body(board, app.Raw(`<div class="ttt-burst" aria-hidden="true"><i></i><i></i><i></i></div>`), over)
}
