package puzzles

import (
	"cmp"
	"slices"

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

// Only this mode has these parts of a screen. The file page/puzzles.go draws them.
type (
	// A Streak is which of today's puzzles are solved, and for how many days in a row the player
	// has solved one.
	Streak struct {
		Today progress.Day
		Days  int
	}
	// A TodayButton opens today's puzzles.
	TodayButton struct {
		Streak

		// Waits is true if the player has played puzzles before, and has solved none of today's.
		Waits bool
	}
	// A DateTitle is the title of a date's puzzle.
	DateTitle struct {
		Date     puzzle.Date
		WithYear bool
	}
	// A Strip replaces the score during a puzzle. It shows a date's three puzzles or, for a puzzle
	// from a link, the game's name.
	Strip struct {
		Stage  Stage
		Setup  string // Setup is the puzzle as a link's fragment.
		Game   rules.Game
		Daily  save.Daily
		Solved [puzzle.PerDay]bool
	}
	// A Calendar offers every date up to Today, and first shows the month of Open.
	Calendar struct {
		Days        progress.Days
		Today, Open puzzle.Date
	}
)

func (Streak) IsPart()      {}
func (TodayButton) IsPart() {}
func (DateTitle) IsPart()   {}
func (Strip) IsPart()       {}
func (Calendar) IsPart()    {}

const calendarSheet screen.Sheet = "calendar"

// dayIsDone reports whether the board shows a solved puzzle, and the date's other puzzles are
// solved too.
func (m *Mode) dayIsDone() bool {
	return m.task.stage() == Solved && m.Tab.Saved().Days.On(m.daily.Date).Complete()
}

func (m *Mode) Describe(s *screen.Screen) {
	say, t, stage := s.Words, m.task, m.task.stage()
	s.Scene = play.Scene{State: m.State(), NoSums: true, ShowLives: true}
	s.Scene.View.Hint, s.Scene.Area = m.hint()
	if stage == Wrong && !m.showsSolution {
		s.Scene.Wrong = []rules.Cell{t.moves()[t.lastOwnMove()]}
	}
	if m.showsSolution {
		m.describeSolution(s)
	} else {
		s.Status, s.Finale = m.status(s.Scene), m.dayIsDone()
		m.describeButtons(s)
	}
	s.Title = screen.Title(say.Say("puzzle.title"))

	strip := Strip{Stage: stage, Game: t.puzzle.Game, Daily: m.daily}
	if stage != "" {
		strip.Setup = link.ToPuzzle(t.puzzle)
	}
	if m.isDaily() {
		s.Title = DateTitle{m.daily.Date, m.daily.Date.Time().Year() != m.Tab.Today().Time().Year()}
		for number, tally := range m.tallies() {
			strip.Solved[number] = tally.Solved()
		}
	}
	s.Strip = strip

	switch s.Sheet {
	case screen.Menu:
		startOver := say.Item(screen.Closing{Then: restart}, "puzzle.restart", screen.NewRoundIcon)
		s.SheetBody = []screen.Part{screen.If(t.attempt.Moves != "", startOver)}
	case screen.Help:
		s.SheetBody = []screen.Part{say.Heading("puzzle.title"), say.Text("help.puzzle")}
	case calendarSheet:
		calendar := Calendar{Days: m.Tab.Saved().Days, Today: m.Tab.Today(), Open: cmp.Or(m.daily.Date, m.Tab.Today())}
		s.ShowSheet("step.calendar", calendar, screen.Note(say.Say("calendar.note")))
	}
	if !s.Framed {
		m.describeStreak(s)
	}
}

// describeButtons fills in the buttons under the board. The last in their row is what the player
// should do next.
func (m *Mode) describeButtons(s *screen.Screen) {
	say, stage := s.Words, m.task.stage()
	var next screen.Button
	switch {
	case stage == Solved && m.next() != nil && (m.isDaily() || !s.Framed):
		// In another site's frame, a puzzle from a link does not lead on to the daily puzzles.
		next = say.IconButton(nextPuzzle, "puzzle.next", screen.NextIcon, screen.Filled)
		if m.dayIsDone() && !m.todayWaits() {
			next.Label = say.Say("puzzle.another")
		}
	case stage == Wrong:
		next = retryButton(say)
	case !m.isDaily() && !s.BoardOnly:
		// Offer to send the puzzle, because the player may have just made it for that.
		next = say.IconButton(sendPuzzle, "step.send-puzzle", screen.SendIcon, screen.Outlined)
	}
	s.Controls = screen.Row{
		say.Tool(calendarSheet, "step.calendar", screen.CalendarIcon, !s.BoardOnly),
		say.Tool(play.Hint, "button.hint", screen.HintIcon, stage == InPlay),
		next,
	}
	// "Board only" has no room under the row, so there this button goes into the row.
	if solution := say.Button(showSolution, "puzzle.solution"); stage == Wrong && s.BoardOnly {
		s.Controls = screen.Row{solution, next}
	} else if stage == Wrong {
		s.Foot = solution
	}
}

func retryButton(say screen.Words) screen.Button {
	return screen.Button{Action: retry, Label: say.Say("puzzle.retry"), Icon: screen.UndoIcon, Look: screen.Filled, ToBoard: true}
}

// status returns the puzzle's status line. It gives the goal and the game's rule, until there is
// something more important to say.
func (m *Mode) status(scene play.Scene) words.Status {
	say, t, p := m.Tab.Words, m.task, scene.Position()
	plain := say.Status(scene)
	status := words.Status{State: plain.State, Played: plain.Played, Headline: plain.Headline, Neutral: !scene.Match.TheirTurn()}
	status.Detail = cmp.Or(m.Tab.CopiedNews(), say.Say("brief."+p.Game().String()))
	if p.Played() == len(t.puzzle.Moves) {
		status.Played = "" // Announce no last move, because the moves so far only set the puzzle up.
	}

	switch stage := t.stage(); {
	case stage == "":
		status.Headline = say.Say("puzzle.setting")
	case stage == Solved:
		status.Headline, status.Detail = say.Say("puzzle.solved"), cmp.Or(m.Tab.CopiedNews(), m.aboutKeyMove(scene))
		if m.dayIsDone() {
			status.Headline = say.Say("puzzle.allSolved")
		}
	case stage == Wrong:
		status.Headline, status.Detail = say.Say("puzzle.wrong"), m.whyWrong(scene)
	case scene.Match.TheirTurn(): // The headline already says that the computer is thinking.
	case t.attempt.Moves != "":
		status.Headline, status.Spoken = say.Count("puzzle.right", t.movesLeft()), say.WhereToPlay(scene, p)
	default:
		status.Headline, status.Spoken = say.Count("puzzle.goal", t.movesLeft(), "mark", words.Mark(scene.Match.Seat)), say.ReadBoard(scene)
	}

	if plain.Played == "" { // After a hint or a nudge, a screen reader is not told the position again.
		status.Spoken = ""
	}
	if scene.View.Nudge != "" || scene.View.Hint.Reason != 0 {
		status.Detail = plain.Detail
	}
	if scene.View.Nudge == "" && scene.Area != nil {
		status.Detail = say.Area(p, scene.Area)
	}
	return status
}

func (m *Mode) whyWrong(scene play.Scene) string {
	say, p, defender := m.Tab.Words, scene.Position(), words.Mark(scene.Match.Computer())
	switch refutation := m.task.attempt.Refuted; {
	case p.Outcome() == rules.Tie:
		return say.Say("puzzle.tied")
	case p.Over() && p.Game().LineLoses():
		return say.Ending(scene, p)
	case p.Over():
		return say.Say("puzzle.lost", "mark", defender)
	case refutation == progress.TooSlow:
		return say.Say("puzzle.slow")
	case refutation == progress.Loses:
		return say.Say("puzzle.turned", "mark", defender)
	case m.task.movesLeft() == 0:
		return say.Say("puzzle.spent")
	case p.Game().HasSmallBoards() && !p.HasFreeChoice():
		return say.Say("puzzle.sent", "mark", defender, "board", say.Board(p.Legal()[0].Board()))
	case wasBlocked(scene.Match):
		return say.Say("puzzle.blocked", "mark", defender)
	default:
		return say.Say("puzzle.noWin", "mark", defender)
	}
}

// wasBlocked reports whether the defender's last move took the cell that the player needed to
// complete a line. It is false in Misère and Ultimate.
func wasBlocked(m match.Match) bool {
	last, _ := m.Position().Last()
	threats := m.PositionAfter(m.Round.Played() - 1).Threats(m.Seat)
	linesWin := !m.Game.HasSmallBoards() && !m.Game.LineLoses()
	return linesWin && slices.ContainsFunc(threats, func(t rules.Threat) bool { return t.Need == last.Number() })
}

func (m *Mode) tallies() (tallies [puzzle.PerDay]progress.Tally) {
	for number := range tallies {
		tallies[number] = m.Tab.Saved().Attempt(save.Daily{Date: m.daily.Date, Number: number}).Tally
	}
	return tallies
}

// ShareMessage returns the link to the puzzle, without any of the player's moves.
func (m *Mode) ShareMessage() mode.Message {
	return mode.Message{Fragment: m.Address().Fragment, Title: m.Tab.Words.Say("share.solve")}
}
