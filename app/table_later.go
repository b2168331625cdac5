package app

import (
	"context"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/think"
	"github.com/tictactoe/tictactoe/rules/computer"
)

const (
	drawFirst   = 40 * time.Millisecond  // lets a tap be drawn before work competes with it
	answerPause = 400 * time.Millisecond // so that the computer's move is noticed
	quietWait   = 250 * time.Millisecond // a shorter wait is not worth announcing
	roundPause  = 2 * time.Second
)

// later does work in the background, and applies its result no sooner than the
// pause. If the table has changed by then, the result never lands.
func (t *table) later(pause time.Duration, work func(context.Context) (apply func())) {
	scene, ui, due := t.scene, t.ui, time.Now().Add(pause)
	ui.Async(func() {
		if !sleep(scene, drawFirst) {
			return
		}
		apply := work(scene)
		if !sleep(scene, time.Until(due)) {
			return
		}
		ui.Dispatch(func(app.Context) {
			if scene.Err() == nil {
				apply()
			}
		})
	})
}

// after is later with no work to do.
func (t *table) after(pause time.Duration, apply func()) {
	t.later(pause, func(context.Context) func() { return apply })
}

// sleep reports whether ctx outlasted the wait.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
	return ctx.Err() == nil
}

// carryOn does what follows a change. Only the tab that made the change, or has
// just loaded, calls it.
func (t *table) carryOn() {
	t.answer()
	t.startNextRound()
}

func (t *table) answer() {
	if !t.match.ComputersTurn() || t.view.back > 0 || t.view.moving {
		return
	}
	t.view.moving = true
	p, level := t.match.Position(), computer.Level(t.match.Opponent)
	t.later(answerPause, func(ctx context.Context) func() {
		c := must(think.Move(ctx, p, level))
		return func() {
			if t.change(t.match.Answer(c)) {
				t.chime()
			}
		}
	})
}

func (t *table) startNextRound() {
	if !t.settings.AutoNext || t.match.Shared || t.view.back > 0 || !t.match.Over() {
		return
	}
	t.after(roundPause, func() {
		if t.settings.AutoNext {
			t.newRound()
		}
	})
}

func (t *table) canHint() bool {
	return t.view.back > 0 || !t.match.Over() && !t.match.ComputersTurn()
}

func (t *table) hint() {
	if !t.canHint() || t.view.asked {
		return
	}
	t.view.asked = true
	t.after(quietWait, func() { t.view.slow = true })
	p := t.position()
	t.later(0, func(ctx context.Context) func() {
		hint := must(think.Hint(ctx, p))
		return func() { t.view.hint = hint }
	})
}

// solve fetches the engine once outcomes or a review need it.
func (t *table) solve() {
	game := t.match.Game
	if t.engine != nil || !computer.Solvable(game) || !t.settings.ShowOutcomes && !t.match.Over() {
		return
	}
	t.later(0, func(context.Context) func() {
		engine := think.Engine(game)
		return func() { t.engine = engine }
	})
}
