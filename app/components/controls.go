package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
)

// controls is the row of buttons under the board.
type controls struct {
	app.Compo
	Words *words.Language

	CanUndo, CanRedo, CanHint, CanReview, CanStart bool
	Reviewing                                      bool
	Primary                                        bool // "New round" is the obvious next step

	undo, redo, hint, newRound func()
	review                     func() // nil where there is no review to open
}

func (c *controls) Render() app.UI {
	say := c.Words
	return app.Div().Class("ttt-controls").Body(
		ui.Tool("undo", say.Say("button.undo"), ui.UndoIcon, c.CanUndo, c.undo).DataSet("repeats", true),
		ui.Tool("redo", say.Say("button.redo"), ui.RedoIcon, c.CanRedo, c.redo).DataSet("repeats", true),
		ui.Tool("hint", say.Say("button.hint"), ui.HintIcon, c.CanHint, c.hint),
		ui.When(c.review != nil, func() app.UI {
			return ui.Tool("review", say.Say("button.review"), ui.ReviewIcon, c.CanReview, c.review).Aria("expanded", c.Reviewing)
		}),
		ui.NewRoundButton(say.Say("button.newRound"), c.CanStart, c.Primary, c.newRound),
	)
}
