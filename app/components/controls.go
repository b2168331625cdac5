package components

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
)

// controls is the row of buttons under the board. Each has a place of its own. "Stop" and the
// secret borrow two places that a finished round leaves free.
type controls struct {
	app.Compo
	Words *words.Language

	CanUndo, CanRedo, CanHint, CanReview bool
	Over                                 bool
	Countdown                            int
	Secret                               string // its label, if it can be shown

	table *play.Table
}

func (c *controls) Render() app.UI {
	say, t := c.Words, c.table
	redo := ui.Tool("redo", say.Say("button.redo"), ui.RedoIcon, c.CanRedo, t.Redo).DataSet("repeats", true)
	if c.Countdown > 0 {
		// Redo is absent when the next round starts, so a late tap finds nothing there.
		redo = ui.Tool("hold", say.Say("step.hold", "number", strconv.Itoa(c.Countdown)), ui.PauseIcon, true, t.Stop)
	}
	hint := ui.Tool("hint", say.Say("button.hint"), ui.HintIcon, c.CanHint, t.Hint)
	if c.Secret != "" {
		hint = ui.Button("reveal", t.ToggleReveal).Body(ui.Text(c.Secret))
	}
	return app.Div().Class("ttt-controls").Body(
		ui.Tool("undo", say.Say("button.undo"), ui.UndoIcon, c.CanUndo, t.Undo).DataSet("repeats", true),
		redo,
		hint,
		ui.Tool("review", say.Say("button.review"), ui.ReviewIcon, c.CanReview, t.ToggleReview),
		ui.NewRoundButton(say.Say("button.newRound"), c.Over, t.NewRound),
	)
}
