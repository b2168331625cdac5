// Package puzzles is a position to win in so many moves: one of a date's three, or one from a link.
//
// The attempt at a date's puzzle is in the save, which all tabs share. The attempt at a link's
// puzzle is in the note of its address, so the address bar gives nothing away.
//
// This file has the play, task.go the value that it changes, entrance.go the ways in,
// describe.go the screen, and solution.go "Show the solution".
package puzzles

import (
	"context"

	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/mode"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/progress"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// Mode is a puzzle while it is open.
type Mode struct {
	*mode.Table
	task  task
	daily save.Daily // the zero value for a link's puzzle

	verdicts      map[match.Round]puzzle.Verdict // that hints have asked for
	showsSolution bool                           // the table has the solution, and not the player's attempt
	err           error                          // why the puzzle cannot be played after all

	stopPreparing context.CancelFunc // making the puzzle, or proving its goal
	stopThinking  context.CancelFunc // about the position on the board
}

// The presses of a puzzle.
const (
	retry        play.Press = "retry"
	restart      play.Press = "restart"
	showSolution play.Press = "solution"
	nextPuzzle   play.Press = "next-puzzle"
	sendResult   play.Press = "result"
	sendPuzzle   play.Press = "send-puzzle"
)

// refuted is the nudge for a tap while a wrong move is still on the board.
const refuted play.Nudge = "refuted"

func newMode(tab *mode.Tab) *Mode {
	return &Mode{Table: mode.NewTable(tab, match.Match{}), stopPreparing: func() {}, stopThinking: func() {}}
}

// start puts a new task on the table, and returns the context for preparing it.
func (m *Mode) start(t task) (ctx context.Context) {
	m.stopPreparing()
	ctx, m.stopPreparing = context.WithCancel(context.Background())
	m.verdicts = map[match.Round]puzzle.Verdict{}
	m.show(t)
	return ctx
}

// startLinked lets play begin at once, so that no tap is lost, and proves the goal meanwhile.
func (m *Mode) startLinked(p puzzle.Puzzle, attempt progress.Attempt) *Mode {
	set := task{puzzle: p}
	ctx := m.start(set.with(attempt))
	m.Tab.Thinker.Judge(ctx, set.match().Position(), set.match().Seat, p.Goal, func(verdict puzzle.Verdict, err error) {
		m.err = err
		if err == nil && !verdict.Meets(p.Goal) {
			m.err = link.ErrNoWin
		}
	})
	return m
}

// startDaily shows an empty board until the puzzle is made.
func (m *Mode) startDaily(daily save.Daily) *Mode {
	m.daily = daily
	ctx := m.start(task{puzzle: puzzle.Puzzle{Game: puzzle.Games(daily.Date)[daily.Number], First: rules.X}})
	m.Tab.Thinker.Daily(ctx, daily.Date, daily.Number, func(p puzzle.Puzzle) {
		m.show(task{puzzle: p}.with(m.Tab.Saved().Attempt(daily)))
	})
	return m
}

func (m *Mode) isDaily() bool { return m.daily != save.Daily{} }

// Do implements [mode.Mode]. Of a table's own actions, a puzzle has only taps.
func (m *Mode) Do(a play.Action) play.Action {
	if tap, ok := a.(play.Tap); ok {
		m.tap(tap)
		return nil
	}
	switch a {
	case retry, play.Undo:
		m.change(m.task.tryAgain())
	case restart:
		m.change(m.task.restart())
	case play.Hint:
		// The second hint waits for the first to show, so that impatience does not give the move away.
		if _, area := m.hint(); m.task.attempt.Hints == 0 || area != nil {
			m.change(m.task.hinted())
		}
	case showSolution:
		m.startSolution()
	case nextPuzzle:
		return m.next()
	case screen.Share:
		return mode.ShowLink{Message: m.message()}
	case sendPuzzle:
		return mode.Send{Message: m.message()}
	case sendResult:
		return mode.Send{Message: m.result()}
	default:
		return a
	}
	return nil
}

// tap lets the table judge the tap, and say why if it makes no move. A move then goes into the
// task, which is what counts.
func (m *Mode) tap(tap play.Tap) {
	before := m.Match()
	switch last, _ := before.Position().Last(); m.task.stage() {
	case Wrong:
		// A tap on the last move may be the second half of a double tap.
		if rules.Cell(tap) != last && !m.showsSolution {
			m.Nudge(refuted)
		}
	case InPlay:
		m.Table.Do(tap)
		if m.Match() != before {
			m.change(m.task.play(rules.Cell(tap)))
		}
	}
}

// change saves and shows a change. If another tab has changed the puzzle first, Sync then shows that tab's attempt.
func (m *Mode) change(next task) {
	if next.attempt == m.task.attempt {
		return
	}
	if m.isDaily() {
		m.Tab.Store.Update(func(s save.State) save.State {
			if m.task.with(s.Attempt(m.daily)).attempt != m.task.attempt {
				return s
			}
			if next.stage() == Solved {
				s.Days = s.Days.WithSolved(m.daily.Date, m.daily.Number, m.Tab.Today())
			}
			return s.WithAttempt(m.daily, next.attempt)
		})
	}
	m.show(next)
}

// show makes a task the current one, and starts what it needs: the defence, or the move for a hint.
func (m *Mode) show(t task) {
	m.task, m.showsSolution = t, false
	switch ctx, playing := m.lay(t), t.match(); {
	case playing.ComputersTurn():
		m.judge(ctx, t, play.AfterPause(ctx, m.Tab.Clock, m.defend))
	case t.stage() == InPlay && t.attempt.Hints > 0:
		m.judge(ctx, t, func(v puzzle.Verdict) { m.verdicts[playing.Round] = v })
	}
}

// lay puts a task's position on the table, and returns the context for thinking about it.
func (m *Mode) lay(t task) (ctx context.Context) {
	m.stopThinking()
	ctx, m.stopThinking = context.WithCancel(context.Background())
	m.Open(t.match())
	return ctx
}

// judge has no error to report. Its search passes the budget only if the puzzle's own proof does, and that closes the mode.
func (m *Mode) judge(ctx context.Context, t task, done func(puzzle.Verdict)) {
	m.Tab.Thinker.Judge(ctx, t.match().Position(), t.match().Seat, t.movesLeft(), func(v puzzle.Verdict, _ error) { done(v) })
}

func (m *Mode) defend(v puzzle.Verdict) {
	m.change(m.task.defend(v))
	if m.task.stage() == Wrong {
		m.Tab.Sound(play.LosingTune())
	} else {
		m.Tab.Sound(m.State().Tune())
	}
}

// hint returns the hint on the board, if there is one: an area, or else the move.
func (m *Mode) hint() (move computer.Hint, area []rules.Cell) {
	v, found := m.verdicts[m.Match().Round]
	if !found || m.task.attempt.Hints == 0 || m.showsSolution {
		return move, nil
	}
	if m.task.attempt.Hints == 1 {
		area = areaOf(m.Match().Position(), v.Next)
	}
	return computer.Hint{Cell: v.Next, Reason: computer.ForcesWin, Value: computer.Value{Result: computer.Win, Moves: 2*v.Moves - 1}}, area
}

// next opens the date's next unsolved puzzle, or else the latest earlier day that has one. After a
// link's puzzle, or where the streak waits, it opens today's. If no earlier day has one, next returns nil.
func (m *Mode) next() play.Action {
	days := m.Tab.Saved().Days
	switch day := days.On(m.daily.Date); {
	case !m.isDaily() || m.streakWaits():
		return OpenDate(link.Today)
	case !day.Complete():
		return OpenDaily{Date: m.daily.Date, Number: day.NextUnsolved(m.daily.Number + 1)}
	}
	for date := min(m.daily.Date, m.Tab.Today()); date.HasPuzzles(); date-- {
		if !days.On(date).Complete() {
			return OpenDate(date)
		}
	}
	return nil
}

// Sync implements [mode.Mode].
func (m *Mode) Sync() error {
	options := m.Options()
	options.Passive = true // The defence is this mode's, and not the table's computer.
	m.Configure(options)
	if m.isDaily() && m.task.stage() != "" {
		if saved := m.task.with(m.Tab.Saved().Attempt(m.daily)); saved.attempt != m.task.attempt {
			m.show(saved)
		}
	}
	return m.err
}

// Address has a date's puzzle by its date, and so outlives midnight.
func (m *Mode) Address() mode.Address {
	if m.isDaily() {
		return mode.Address{Fragment: link.ToDaily(m.daily.Date, m.daily.Number)}
	}
	return mode.Address{Fragment: link.ToPuzzle(m.task.puzzle), Note: m.task.attempt.String()}
}

// Close implements [mode.Mode].
func (m *Mode) Close() {
	m.stopPreparing()
	m.stopThinking()
	m.Table.Close()
}
