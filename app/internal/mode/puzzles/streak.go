package puzzles

import (
	"cmp"
	"strings"

	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/mode"
	"github.com/tictactoe/tictactoe/app/internal/progress"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// describeStreak adds all that a puzzle's screen says of the player's progress: the streak, the
// result to share, and their help.
func (m *Mode) describeStreak(s *screen.Screen) {
	say, streak, today := s.Words, streakOf(m.Tab), m.Tab.Today()
	s.Corner = screen.If(!s.BoardOnly, streak)
	switch _, latest := m.Tab.Saved().Days.Streaks(today); {
	case m.task.stage() == Solved && m.isDaily():
		s.News = append(s.News, screen.Notify(m.aboutStreak()))
		s.Foot = say.IconButton(sendResult, "puzzle.share", screen.SendIcon, screen.Outlined)
	case m.task.stage() != Wrong && m.daily.Date == today && latest > 1 && streak.Days == 0:
		s.Foot = screen.Note(say.Count("puzzle.ended", latest))
	}
	if s.Sheet == screen.Help {
		s.SheetBody = append(s.SheetBody, say.Text("help.streak"))
	}
}

// streakOf returns the player's streak. If nothing is solved yet, it does not even ask the browser
// for the date.
func streakOf(tab *mode.Tab) Streak {
	days := tab.Saved().Days
	if days == (progress.Days{}) {
		return Streak{}
	}
	today := tab.Today()
	return Streak{days.On(today), days.Streak(today)}
}

// todayWaits reports whether today does not count for a streak yet. A frame has no streak.
func (m *Mode) todayWaits() bool {
	return !m.Tab.Framed && m.Tab.Today().HasPuzzles() && streakOf(m.Tab).Today.Count() == 0
}

// aboutStreak says what solving a date's puzzle means for the streak, if anything.
func (m *Mode) aboutStreak() string {
	say, streak, today := m.Tab.Words, streakOf(m.Tab), m.Tab.Today()
	tooLate := m.daily.Date < today && !streak.Today.InTime()
	switch {
	case m.dayIsDone() && m.daily.Date == today:
		return say.Both(m.daysInARow(), say.Say("puzzle.tomorrow"))
	case m.daily.Date == today && streak.Today.Count() == 1: // This is the puzzle that made today count.
		return m.daysInARow()
	case tooLate && streak.Days > 0:
		return say.Both(m.daysInARow(), say.Say("puzzle.keepUp"))
	case tooLate:
		return say.Say("puzzle.late")
	default:
		return ""
	}
}

func (m *Mode) daysInARow() string {
	return "🔥 " + m.Tab.Words.Count("puzzle.streakOf", streakOf(m.Tab).Days)
}

var squares = map[progress.Event]string{progress.Miss: "🟥", progress.Help: "🟨", progress.Success: "🟩", progress.Elsewhere: "✅"}

// result returns the message for "Share your result". It has the date's link, and coloured squares
// that show how each puzzle went without giving away any move.
func (m *Mode) result() mode.Message {
	say := m.Tab.Words
	var tallies [puzzle.PerDay]string
	for number, tally := range m.tallies() {
		for _, event := range []byte(tally) {
			tallies[number] += squares[progress.Event(event)]
		}
		tallies[number] = cmp.Or(tallies[number], "⬜")
	}
	lines := []string{say.Say("share.boast", "date", say.Isolate(m.daily.Date.String())), strings.Join(tallies[:], " ")}
	if m.daily.Date == m.Tab.Today() && streakOf(m.Tab).Days > 0 {
		lines = append(lines, m.daysInARow())
	}
	return mode.Message{Fragment: link.ToDate(m.daily.Date), Text: strings.Join(lines, "\n")}
}
