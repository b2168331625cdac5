package page

import (
	"context"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/step"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/visit"
	"github.com/tictactoe/tictactoe/app/internal/words"
)

// boardOnlyRow takes the place of the row under the board. It keeps only a step that the round waits for.
func (p *page) boardOnlyRow(scene words.Scene, steps visit.Steps) app.UI {
	say := p.say()
	needed := steps.Urgent() || steps.First == step.Stop || steps.First == step.Reveal || steps.First == step.SendLink
	return app.Div().Class("board-only-row").Body(
		ui.Button("qr", p.showQR).Body(ui.Icon(qrIcon), ui.Text(say.Say("button.qr"))),
		ui.Button("show-all", p.visit.ShowAll).Body(ui.Icon(closeIcon), ui.Text(say.Say("button.showAll"))),
		ui.When(needed, func() app.UI { return p.stepButton(steps.First, scene, steps, steps.Urgent()) }),
	)
}

// followBoardOnly runs after each render, and takes the screen or gives it back.
func (p *page) followBoardOnly() {
	if presenting := p.stopPresenting != nil; presenting == p.visit.BoardOnly() {
		return
	}
	scrollToBoard()
	ui.FocusFirst(p.JSValue(), ui.TabStop)
	if !p.visit.BoardOnly() {
		p.stopPresenting()
		p.stopPresenting = nil
		return
	}
	var ctx context.Context
	ctx, p.stopPresenting = context.WithCancel(context.Background())
	browser.Present(ctx, p.dispatched(p.leftFullScreen))
}

// leftFullScreen stands for Escape, which a browser in full screen keeps to itself.
func (p *page) leftFullScreen() {
	if p.dialog != noDialog {
		p.closeDialog()
	} else {
		p.visit.ShowAll()
	}
}
