package ui

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// The outlines of the icons under the board, on a grid of 24.
const (
	UndoIcon     = "M8 5 4 9l4 4M4 9h10.5a5.5 5.5 0 0 1 0 11H10"
	RedoIcon     = "m16 5 4 4-4 4M20 9H9.5a5.5 5.5 0 0 0 0 11H14"
	HintIcon     = "M9.5 17v-1c0-2-3.5-3-3.5-7a6 6 0 0 1 12 0c0 4-3.5 5-3.5 7v1zM10 21h4"
	ReviewIcon   = "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5 21 21"
	PauseIcon    = "M8 5v14m8-14v14"
	NewRoundIcon = "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13.5"
)

// Tool is a quiet button under the board, with its label under its icon.
func Tool(id, label, outline string, ok bool, press func()) app.HTMLButton {
	return Usable(Button(id, press), ok).Class("ttt-tool").Body(Icon(outline), Text(label))
}

// NewRoundButton ends the row under the board. It is filled when it is the obvious next step.
func NewRoundButton(label string, primary bool, press func()) app.HTMLButton {
	start := func() {
		press()
		focusBoard()
	}
	return Button("new-round", start).DataSet("primary", Flag(primary)).Body(Icon(NewRoundIcon), Text(label))
}
