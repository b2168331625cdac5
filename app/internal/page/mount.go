package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/components"
	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
)

// start holds what the page needs only until it has replaced the pre-rendered page.
type start struct {
	// waiting holds what [page.later] was given before the page was mounted.
	waiting []func()

	outOfSight bool
	phase      phase // phase is how much is mounted so far, while the page is out of sight.
}

// A phase is how much of the page has been mounted. A browser compiles each wasm function when it
// is first called, so mounting everything at once freezes a phone for half a second. If the player
// may be tapping, the page is therefore built out of sight, one phase in each browser task.
type phase uint8

// The phases follow in this order. The zero value is an empty page.
const (
	withHeader phase = iota + 1
	withScores
	withStatus
	withButtons
	withFoot
	withBoard // The board comes last, because go-app compares it again at every later render.
)

// from returns a part of the page, or an empty placeholder if that part's phase has not come yet.
func (p *page) from(first phase, part func() app.UI) app.UI {
	return ui.When(!p.start.outOfSight || p.start.phase >= first, part)
}

// mountNextPhase runs at the start of each render, and mounts one more phase of the hidden page.
// After the last phase, it takes over and shows the page. A render and its deferred functions run
// in one browser task, so no tap can fall between the two. This is the only place where rendering
// the page changes its state.
func (p *page) mountNextPhase() {
	switch {
	case !p.start.outOfSight || p.ctx.Context == nil:
	case p.start.phase < withBoard:
		p.start.phase++
		p.ctx.Defer(app.Context.Update)
	default:
		browser.WaitOutGesture()
		p.takeOver()
		p.start.outOfSight = false
		p.ctx.Defer(func(app.Context) { p.show() })
	}
}

// warmUp runs the slow start-up code that touches no element, so that the browser compiles it ahead
// of time. Each piece runs in its own browser task, so that taps can get in between.
func (p *page) warmUp() {
	var say *words.Language
	tasks := []func(){
		func() { words.English(ui.Intl{}) },
		func() { say = p.language() },
		func() { save.Encode(save.Data{}) },
		func() { _, _ = save.Decode(save.Encode(save.Data{})) },
		func() { p.visit = firstVisit(say) },
		func() { new(components.Board).Render() },
		func() { new(components.Tile).Render() },
	}
	for range withBoard {
		tasks = append(tasks, func() {
			p.start.phase++
			p.Render()
		})
	}
	for _, task := range tasks {
		browser.Yield()
		task()
	}
	p.start.phase = 0
	browser.Yield()
}
