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
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// entrance opens a puzzle: from a link, from the button for today's puzzles, or from "Make this a
// puzzle".
type entrance struct {
	tab         *mode.Tab
	win         win
	stopLooking context.CancelFunc
}

// A win is a forced win that was found when the player opened "Share". The zero value is no win.
type win struct {
	onBoard rules.Position // onBoard is the position that the board showed at the time.
	winner  rules.Mark
	puzzle  puzzle.Puzzle // puzzle has no goal if the win is too long to be a puzzle.
}

func Entrance(tab *mode.Tab) mode.Entrance { return &entrance{tab: tab, stopLooking: func() {}} }

// These actions open a puzzle.
type (
	// OpenDate opens the first unsolved puzzle of a date, which may be [link.Today].
	OpenDate puzzle.Date
	// OpenDaily opens one of a date's puzzles.
	OpenDaily save.Daily
)

func (OpenDate) IsAction()  {}
func (OpenDaily) IsAction() {}

const makePuzzle play.Press = "make-puzzle"

func (e *entrance) Open(l link.Link, memo string) (mode.Mode, error) {
	switch {
	case l.Kind != link.Puzzle:
		return nil, nil
	case l.Date == 0:
		// A link from elsewhere has no memo, and so starts with an empty attempt.
		attempt, _ := progress.ParseAttempt(memo)
		linked := puzzle.Puzzle{Game: l.Game, First: l.Round.First(), Moves: l.Round.Moves(), Goal: l.Goal}
		return newMode(e.tab).startLinked(linked, attempt), nil
	}
	daily := e.firstUnsolved(l.Date)
	if !daily.Date.HasPuzzles() {
		return nil, link.ErrWrongClock
	}
	if l.Number > 0 {
		daily.Number = l.Number - 1
	}
	return newMode(e.tab).startDaily(daily), nil
}

func (e *entrance) firstUnsolved(date puzzle.Date) save.Daily {
	if date == link.Today {
		date = e.tab.Today()
	}
	return save.Daily{Date: date, Number: e.tab.Saved().Days.On(date).NextUnsolved(0)}
}

func (e *entrance) Do(a play.Action) play.Action {
	switch a := a.(type) {
	case OpenDate:
		return e.openDaily(e.firstUnsolved(puzzle.Date(a)))
	case OpenDaily:
		return e.openDaily(save.Daily(a))
	case mode.ShowLink:
		e.lookForWin()
	}
	if a == makePuzzle && e.win.puzzle.Goal > 0 {
		return mode.Push{Mode: newMode(e.tab).startLinked(e.win.puzzle, progress.Attempt{})}
	}
	return a
}

// openDaily opens one of a date's puzzles. Another puzzle that is open is replaced, while a bottom
// mode of another kind stays open underneath.
func (e *entrance) openDaily(daily save.Daily) play.Action {
	switch open, inPuzzle := e.tab.Top().(*Mode); {
	case !daily.Date.HasPuzzles():
		return mode.CannotOpen{Err: link.ErrWrongClock}
	case inPuzzle && open.daily == daily:
		return nil
	case inPuzzle && open.isDaily():
		open.startDaily(daily)
		return nil
	case inPuzzle && len(e.tab.Stack) == 1:
		// Opening a new mode adds a history entry, so the browser's Back returns to the link's
		// puzzle.
		return mode.Open{Mode: newMode(e.tab).startDaily(daily)}
	default:
		return mode.Push{Mode: newMode(e.tab).startDaily(daily)}
	}
}

// lookForWin searches the position on the board for a forced win by the player to move, so that
// "Share" can offer it as a puzzle. It does not search during a scored round against the computer
// or a friend, because the answer would help the player. Nor does it in a frame, which has no way
// back from a puzzle.
func (e *entrance) lookForWin() {
	e.stopLooking()
	e.win = win{}
	s := e.tab.Top().State()
	_, inPuzzle := e.tab.Top().(*Mode)
	wouldHelp := !s.Match.Unscored && s.Match.Mine() != rules.Nobody && !s.Match.Over()
	round := puzzleStart(s)
	p, most := round.Position(s.Match.Game), puzzle.MaxGoal(s.Match.Game)
	if wouldHelp || inPuzzle || e.tab.Framed || p.Over() {
		return
	}
	var ctx context.Context
	ctx, e.stopLooking = context.WithCancel(context.Background())
	prospect, _ := s.Review.Prospect(min(round.Played(), s.Shown()))
	e.tab.Thinker.Judge(ctx, p, p.Turn(), most, func(v puzzle.Verdict, _ error) {
		if v.Wins || prospect.Winner() == p.Turn() {
			e.win = win{onBoard: s.Position(), winner: p.Turn()}
		}
		if v.Meets(most) {
			e.win.puzzle = puzzle.Puzzle{Game: p.Game(), First: round.First(), Moves: round.Moves(), Goal: v.Moves}
		}
	})
}

// puzzleStart returns the moves that set up the puzzle, which are normally those on the board. If
// the last of them threw a win away, the puzzle starts before that move, because the player means
// the win that was missed.
func puzzleStart(s play.State) match.Round {
	_, mistaken := s.Mistake()
	before, _ := s.Review.Prospect(s.Shown() - 1)
	turn := s.Position().Turn()
	if mistaken && before.Winner() == turn.Other() && s.ForcedWinner() != turn {
		return s.Match.Round.Upto(s.Shown() - 1)
	}
	return s.OnBoard()
}

func (e *entrance) Describe(s *screen.Screen) {
	say := s.Words
	if s.Corner == nil && !s.BoardOnly && !s.Scene.View.Reviewing {
		e.describeToday(s)
	}
	switch {
	case s.Sheet != screen.Link || e.win.winner == rules.Nobody || e.win.onBoard != s.Scene.Position():
	case e.win.puzzle.Goal > 0:
		button := say.IconButton(screen.Closing{Then: makePuzzle}, "puzzle.make", screen.PuzzleIcon, screen.Outlined)
		s.SheetBody = append(s.SheetBody, button)
	default:
		s.SheetBody = append(s.SheetBody, screen.Note(say.Say("puzzle.tooLong", "mark", words.Mark(e.win.winner))))
	}
}

// describeToday adds the button for today's puzzles. If the player has played puzzles before and
// has solved none today, the button gets a dot. The status line of an empty board then mentions
// them too, unless it has something else to say.
func (e *entrance) describeToday(s *screen.Screen) {
	button := TodayButton{Streak: streakOf(e.tab)}
	button.Waits = button.Today == 0 && e.tab.Saved().PlaysPuzzles()
	s.Corner = button
	if button.Waits && e.tab.Fresh && s.Status.Detail == "" && s.Scene.Position().Played() == 0 {
		s.Status.Detail = s.Words.Say("puzzle.waiting")
	}
}
