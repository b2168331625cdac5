package page

import (
	"context"

	"github.com/tictactoe/tictactoe/app/internal/browser"
)

// followBoardOnly runs after each render, and takes the screen or gives it back.
func (p *page) followBoardOnly() {
	if presenting := p.stopPresenting != nil; presenting == p.visit.BoardOnly() || p.framed {
		return
	}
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
