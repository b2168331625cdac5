package play

import (
	"context"
	"time"
)

const (
	countdownSeconds = 4
	lateStop         = time.Second // how long after the countdown a finger may still be on its way to Stop
)

// countDown starts afresh for as long as the board is covered.
func (t *Table) countDown(seconds int) {
	if t.Covered != nil && t.Covered() {
		seconds = countdownSeconds
	}
	t.state.View.Countdown = seconds
	if seconds > 0 {
		t.Clock.After(t.work, time.Second, func() { t.countDown(seconds - 1) })
		return
	}
	t.NewRound()
	t.state.JustStarted = true
	t.Clock.After(context.Background(), lateStop, func() { t.state.JustStarted = false })
}

// Stop stops any countdown for good in this round, and in every tab.
func (t *Table) Stop() {
	if t.state.Options.AutoNext {
		t.commit(t.state.Match.Stop(), t.state.View)
	}
}
