package play

import (
	"context"
	"time"

	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

const (
	// AnswerPause is the least that the computer takes, so that its move is noticed.
	AnswerPause = 400 * time.Millisecond

	quietWait = 250 * time.Millisecond // a shorter wait is not worth announcing
	nudgeTime = 3 * time.Second
)

// setView changes the view. It drops all work for the old one, so that an answer
// to a position that is gone never lands, and starts what the new one needs.
func (t *Table) setView(v View) {
	t.dropWork()
	t.work, t.cancel = context.WithCancel(context.Background())
	v.hintAsked, v.HintIsSlow, v.Win = false, false, Win{}
	v.Countdown, v.Nudge = 0, ""
	t.state.View = v

	if t.Thinker == nil {
		return
	}
	t.followView()
	m := t.state.Match
	if t.state.Engine == nil && computer.Solvable(m.Game) {
		t.Thinker.Solve(t.work, m.Game, func(e *computer.Engine) { t.state.Engine = e })
	}
	switch {
	case v.Back > 0 || !t.keeper.Leads():
	case m.IsPuzzle():
		t.followPuzzle()
	case m.ComputersTurn():
		t.answer()
	case m.Over() && t.state.Options.AutoNext && m.Traits().AutoNext && !m.Stopped && !v.Reviewing:
		t.countDown(countdownSeconds)
	}
}

// Resume starts the background work afresh. Call it when the lead changes hands.
func (t *Table) Resume() { t.setView(t.state.View) }

func (t *Table) answer() {
	m := t.state.Match
	var chosen rules.Cell
	done := t.afterPause(func() { t.commitMove(m.Answer(chosen)) })
	t.Thinker.Move(t.work, m.Position(), computer.Level(m.Opponent), func(c rules.Cell) {
		chosen = c
		done()
	})
}

// afterPause has the computer move once its pause is over, and done has been called too.
func (t *Table) afterPause(move func()) (done func()) {
	pending := 2
	done = func() {
		pending--
		if pending == 0 {
			move()
		}
	}
	t.Clock.After(t.work, AnswerPause, done)
	return done
}

// Nudge says for a moment why a press did nothing.
func (t *Table) Nudge(why Nudge) {
	if why == "" {
		return
	}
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
