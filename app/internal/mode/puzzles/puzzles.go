package puzzles

import (
	"context"

	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/mode"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/progress"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

type Mode struct {
	*mode.Base
	task  task
	daily save.Daily // daily is the zero value for a puzzle from a link.

	// verdicts caches the searches that were made for hints.
	verdicts map[match.Round]puzzle.Verdict

	// showsSolution is true while the board shows the solution, and not the player's attempt.
	showsSolution bool

	// err says why the puzzle has turned out to be unplayable.
	err error

	// stopPreparing cancels the work of making the puzzle, or of proving its goal.
	stopPreparing context.CancelFunc

	// stopThinking cancels the search of the position on the board.
	stopThinking context.CancelFunc
}

const (
	retry        play.Press = "retry"
	restart      play.Press = "restart"
	showSolution play.Press = "solution"
	nextPuzzle   play.Press = "next-puzzle"
	sendResult   play.Press = "result"
	sendPuzzle   play.Press = "send-puzzle"
)

// These say why a tap on the board did nothing: it shows a wrong try, or the solution.
const (
	refuted  play.Nudge = "refuted"
	watching play.Nudge = "watching"
)

func newMode(tab *mode.Tab) *Mode {
	return &Mode{Base: mode.NewBase(tab, match.Match{}), stopPreparing: func() {}, stopThinking: func() {}}
}

// start puts a new puzzle on the table. It returns the context for the background work of making or
// proving that puzzle.
func (m *Mode) start(t task) (ctx context.Context) {
	m.stopPreparing()
	ctx, m.stopPreparing = context.WithCancel(context.Background())
	m.verdicts = map[match.Round]puzzle.Verdict{}
	m.show(t)
	return ctx
}

// startLinked starts a puzzle from a link. The player can move at once, while a search checks in
// the background that the goal can be met.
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

// startDaily starts one of a date's puzzles. The board is empty until the puzzle has been made.
func (m *Mode) startDaily(daily save.Daily) *Mode {
	m.daily = daily
	ctx := m.start(task{puzzle: puzzle.Puzzle{Game: puzzle.Games(daily.Date)[daily.Number], First: rules.X}})
	m.Tab.Thinker.Daily(ctx, daily.Date, daily.Number, func(p puzzle.Puzzle) {
		m.show(task{puzzle: p}.with(m.Tab.Saved().Attempt(daily)))
	})
	return m
}

func (m *Mode) isDaily() bool { return m.daily != save.Daily{} }

// Do passes only taps and a solution's steps on to the table, because a puzzle has its own hints and
// its own undo.
func (m *Mode) Do(a play.Action) play.Action {
	switch a := a.(type) {
	case play.Tap:
		m.tap(a)
		return nil
	case play.Browse:
		if m.showsSolution && m.solutionStep()+int(a) >= 0 {
			m.Base.Do(a)
		}
		return nil
	}
	switch a {
	case retry, play.Undo:
		m.change(m.task.tryAgain())
	case restart:
		m.change(m.task.restart())
	case play.Hint:
		// The second hint is ignored until the first is on screen, so that an impatient second
		// press does not give the move away.
		if _, area := m.hint(); m.task.attempt.Hints == 0 || area != nil {
			m.change(m.task.hinted())
		}
	case showSolution:
		m.startSolution()
	case nextPuzzle:
		return m.next()
	case sendPuzzle:
		return mode.Send{Message: m.ShareMessage()}
	case sendResult:
		return mode.Send{Message: m.result()}
	default:
		return a
	}
	return nil
}

// tap lets the table decide whether a tap is a legal move, and say why if it is not. A legal move
// then goes into the task, which is the puzzle's real state.
func (m *Mode) tap(tap play.Tap) {
	before := m.Match()
	switch last, _ := before.Position().Last(); m.task.stage() {
	case Wrong:
		if m.showsSolution {
			m.Nudge(watching)
		} else if rules.Cell(tap) != last { // A tap on the last move may be half of a double tap.
			m.Nudge(refuted)
		}
	case InPlay:
		m.Base.Do(tap)
		if m.Match() != before {
			m.change(m.task.play(rules.Cell(tap)))
		}
	}
}

// change saves and shows a changed task. If another tab has changed the same puzzle first, nothing
// is saved, and Sync then shows that tab's attempt.
func (m *Mode) change(next task) {
	if next.attempt == m.task.attempt {
		return
	}
	if m.isDaily() {
		m.Tab.Store.Update(func(s save.Data) save.Data {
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

// show makes a task the current one. It then starts the search for the defender's answer, or for
// the move that a hint needs.
func (m *Mode) show(t task) {
	m.task, m.showsSolution = t, false
	switch ctx, playing := m.lay(t), t.match(); {
	case playing.ComputersTurn():
		m.judge(ctx, t, play.AfterPause(ctx, m.Tab.Clock, m.defend))
	case t.stage() == InPlay && t.attempt.Hints > 0:
		m.judge(ctx, t, func(v puzzle.Verdict) { m.verdicts[playing.Round] = v })
	}
}

// lay puts a task's position on the board, and cancels any search of the old position. It returns
// the context for searching the new one.
func (m *Mode) lay(t task) (ctx context.Context) {
	m.stopThinking()
	ctx, m.stopThinking = context.WithCancel(context.Background())
	m.Open(t.match())
	return ctx
}

// judge searches a task's position in the background. It can ignore the error, because this search
// runs out of budget only if the proof of the puzzle's goal does too, and that closes the puzzle.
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

// hint returns the hint to show, if there is one. The first hint comes with an area of the board,
// and the second is only the move.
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

// next returns the action that opens the next puzzle to solve. That is the date's next unsolved
// one, or else one from the latest earlier date that has any. After a link's puzzle, or while today
// does not count yet, it is one of today's. If none is left, next returns nil.
func (m *Mode) next() play.Action {
	days := m.Tab.Saved().Days
	switch day := days.On(m.daily.Date); {
	case !m.isDaily() || m.todayWaits():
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

func (m *Mode) Sync() error {
	options := m.Options()
	// This mode plays the defence itself, so the table must not move for the computer.
	options.Passive = true
	m.Configure(options)
	if m.isDaily() && m.task.stage() != "" {
		if saved := m.task.with(m.Tab.Saved().Attempt(m.daily)); saved.attempt != m.task.attempt {
			m.show(saved)
		}
	}
	return m.err
}

// Address names a daily puzzle by its date and not as "today", so that a reload after midnight
// opens the same puzzle.
func (m *Mode) Address() mode.Address {
	if m.isDaily() {
		return mode.Address{Fragment: link.ToDaily(m.daily.Date, m.daily.Number)}
	}
	return mode.Address{Fragment: link.ToPuzzle(m.task.puzzle), Memo: m.task.attempt.String()}
}

func (m *Mode) Close() {
	m.stopPreparing()
	m.stopThinking()
	m.Base.Close()
}
