package play

import "time"

const countdownSeconds = 4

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
}

// Stop stops any countdown for good in this round, and in every tab.
func (t *Table) Stop() {
	if t.state.Options.AutoNext {
		t.commit(t.state.Match.Stop(), t.state.View)
	}
}
