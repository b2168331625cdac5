package play

import (
	"context"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

const (
	// answerPause is the shortest time that the computer takes to move, so that the player notices
	// its move.
	answerPause = 400 * time.Millisecond

	// quietWait is how long a hint may take before the page says that it is thinking.
	quietWait        = 250 * time.Millisecond
	nudgeTime        = 3 * time.Second
	countdownSeconds = 4
)

// show puts a match and a view on the table. It first cancels the background work for the old
// position, so that the computer's answer to that position is never played. Then it starts the work
// that the new position needs.
func (t *Table) show(m match.Match, v View) {
	t.dropWork()
	t.work, t.cancel = context.WithCancel(context.Background())
	if m.Game != t.state.Match.Game {
		t.state.Engine, t.state.wentOn = nil, false
	}
	v.hintAsked, v.HintIsSlow, v.Countdown, v.Nudge = false, false, 0, ""
	t.state.Match, t.state.View = m, v
	if t.Thinker == nil {
		return
	}
	t.followReview()
	if t.state.Engine == nil && computer.Solvable(m.Game) {
		t.Thinker.Solve(t.work, m.Game, func(e *computer.Engine) { t.state.Engine = e })
	}
	switch {
	case v.Back > 0 || t.state.Options.Passive:
	case m.ComputersTurn():
		t.answer()
	case m.Over() && t.state.Options.AutoNext && !m.Stopped && !v.Reviewing:
		t.countDown(countdownSeconds)
	}
}

// Resume starts the background work afresh.
func (t *Table) Resume() { t.show(t.state.Match, t.state.View) }

func (t *Table) dropWork() {
	if t.cancel != nil {
		t.cancel()
	}
}

func (t *Table) answer() {
	m := t.state.Match
	t.Thinker.Move(t.work, m.Position(), computer.Level(m.Opponent), m.Rung, AfterPause(t.work, t.Clock, func(c rules.Cell) {
		t.move(t.state.Match.Answer(c))
	}))
}

// AfterPause returns a function that receives the computer's choice. It passes the choice on to
// move, but not before answerPause has gone by.
func AfterPause[Choice any](ctx context.Context, clock Clock, move func(Choice)) (choose func(Choice)) {
	var chosen Choice
	pending := 2 // The move waits for two things: the end of the pause, and the choice.
	done := func() {
		pending--
		if pending == 0 {
			move(chosen)
		}
	}
	clock.After(ctx, answerPause, done)
	return func(c Choice) {
		chosen = c
		done()
	}
}

// countDown counts the seconds to the next round. While a sheet covers the board, it keeps starting
// again from the top.
func (t *Table) countDown(seconds int) {
	if t.state.Options.Covered {
		seconds = countdownSeconds
	}
	t.state.View.Countdown = seconds
	if seconds > 0 {
		t.Clock.After(t.work, time.Second, func() { t.countDown(seconds - 1) })
		return
	}
	t.Open(t.state.Match.NewRound())
}

// stop cancels the countdown to the next round. It records that in the match, so that other tabs
// stop their countdowns too.
func (t *Table) stop() {
	if t.state.Options.AutoNext {
		t.change(t.state.Match.Stop(), t.state.View)
	}
}

// hint asks for a move in the position on the board.
func (t *Table) hint() {
	v := &t.state.View
	if !t.state.CanHint() || v.hintAsked {
		return
	}
	t.markHelped()
	v.hintAsked, v.Nudge = true, ""
	t.Clock.After(t.work, quietWait, func() { v.HintIsSlow = v.Hint.Reason == 0 })
	t.Thinker.Hint(t.work, t.state.Position(), func(h computer.Hint) { v.Hint, v.HintIsSlow = h, false })
}

// Nudge shows, for three seconds, why the player's tap did nothing.
func (t *Table) Nudge(why Nudge) {
	v := &t.state.View
	v.Nudge = why
	v.Nudges++
	this := v.Nudges
	t.Clock.After(t.work, nudgeTime, func() {
		if v.Nudges == this {
			v.Nudge = ""
		}
	})
}
