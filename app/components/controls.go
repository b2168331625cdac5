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
	tool := func(id, label, outline string, ok bool, press func()) app.HTMLButton {
		return ui.Usable(ui.Button(id, press), ok).Class("ttt-tool").Body(ui.Icon(outline), ui.Text(label))
	}
	say := c.Words
	return app.Div().Class("ttt-controls").Body(
		tool("undo", say.Say("button.undo"), undoIcon, c.CanUndo, c.undo).DataSet("repeats", true),
		tool("redo", say.Say("button.redo"), redoIcon, c.CanRedo, c.redo).DataSet("repeats", true),
		tool("hint", say.Say("button.hint"), hintIcon, c.CanHint, c.hint),
		ui.When(c.review != nil, func() app.UI {
			return tool("review", say.Say("button.review"), reviewIcon, c.CanReview, c.review).Aria("expanded", c.Reviewing)
		}),
		ui.Usable(ui.Button("new-round", c.newRound), c.CanStart).DataSet("primary", ui.Flag(c.Primary)).
			Body(ui.Icon(newRoundIcon), ui.Text(say.Say("button.newRound"))),
	)
}
