package page

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/components"
	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/ui"
)

// A stage is how much of the page has been mounted. A browser compiles each function
// when it is first called, so mounting it all at once freezes a phone for half a second.
// While someone may be playing on the stand-in, the page is therefore built out of
// sight, a part in each task. Stages count down.
type stage uint8

const (
	shown stage = iota
	takingOver
	withRest
	withCards
	withButtons
	withBoard
	withStatus
	withScores
	withHeader
	bare
)

// from returns a part of the page, once its stage has come.
func (p *page) from(s stage, part func() app.UI) app.UI { return ui.When(p.stage <= s, part) }

// advance runs at the start of each render until the page is shown.
func (p *page) advance() {
	p.stage--
	if p.stage > takingOver {
		p.ctx.Defer(app.Context.Update)
		return
	}
	// This render and what it defers are one task, so no tap can fall in between.
	browser.WaitOutGesture()
	p.takeOver()
	p.stage = shown
	p.ctx.Defer(func(app.Context) { p.show() })
}

// warmUp runs, a task each, the slow parts of starting that touch no element.
func (p *page) warmUp() {
	for _, slice := range []func(){
		func() { p.say() },
		func() { _, _ = save.Decode(save.Encode(save.State{})) },
		func() { _, _ = link.Parse("") },
		func() { p.Render() },
		func() { new(components.Board).Render() },
		func() { new(components.Tile).Render() },
	} {
		time.Sleep(time.Millisecond)
		slice()
	}
	time.Sleep(time.Millisecond)
}
