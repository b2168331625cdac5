package page

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/components"
	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/visit"
	"github.com/tictactoe/tictactoe/app/internal/words"
)

// start is what the page needs only until it has taken over.
type start struct {
	device                         visit.Device
	restoreAddress, restoreStorage func()

	outOfSight bool
	phase      phase // while out of sight
}

// A phase is how much of the page has been mounted. A browser compiles each function
// when it is first called, so mounting it all at once freezes a phone for half a second.
// While someone may be playing on the stand-in, the page is therefore built out of
// sight, a phase in each task.
type phase uint8

// The phases, in their order. The zero value is a page with nothing in it.
const (
	withHeader phase = iota + 1
	withScores
	withStatus
	withButtons
	withFoot
	withBoard // comes last, because go-app compares the board again at every render
)

// from returns a part of the page, once its phase has come.
func (p *page) from(first phase, part func() app.UI) app.UI {
	return ui.When(!p.start.outOfSight || p.start.phase >= first, part)
}

// mountNextPhase runs at the start of each render. It is the one thing that changes state there,
// and only until the page shows. A render and what it defers are one task, so no tap can fall
// between the stand-in's end and the page's showing.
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

// warmUp runs, a task each, the slow parts of starting that touch no element.
func (p *page) warmUp() {
	var say *words.Language
	tasks := []func(){
		func() { words.English(ui.Intl{}) },
		func() { say = p.language() },
		func() { save.Encode(save.State{}) },
		func() { _, _ = save.Decode(save.Encode(save.State{})) },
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
		time.Sleep(betweenTasks)
		task()
	}
	p.start.phase = 0
	time.Sleep(betweenTasks)
}

// betweenTasks is long enough that Go gives way to the browser. Compiling can outlast a
// shorter sleep, and Go would then go on in the same task.
const betweenTasks = 4 * time.Millisecond
