package puzzles

import (
	"testing"

	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/app/internal/testkit/sitetest"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// withDays returns a tab that has solved all three puzzles, each on its day, so many days ago.
func withDays(t *testing.T, ago ...puzzle.Date) *tab {
	me := newBrowser().Open(t, "")
	me.Store.Update(func(s save.Data) save.Data {
		for _, n := range ago {
			for number := range puzzle.PerDay {
				s.Days = s.Days.WithSolved(sitetest.Monday-n, number, sitetest.Monday-n)
			}
		}
		return s
	})
	return me.Reopened()
}

func TestTheSolutionThatExtendsAStreakSaysSoAndCanBeShared(t *testing.T) {
	me := withDays(t, 1, 2)
	me.Do(OpenDaily{Date: sitetest.Monday, Number: 1})
	me.Is(me.Screen().Foot, nil)
	solve(me).MustSay("🔥 3 days in a row!")
	me.MustTell("solution.idea")
	me.Is(me.Press("Share your result").Shared, "Tic-tac-toe puzzles, 2026-12-28\n⬜ 🟩 ⬜\n🔥 3 days in a row!#puzzle=2026-12-28")
	solve(me.Press("Next puzzle")).MustNotSay("in a row!")
}

func TestAStreakThatEndedIsSaidUntilTheNextBegins(t *testing.T) {
	me := withDays(t, 2, 3, 4, 6)
	me.Do(OpenDate(link.Today))
	me.Is(me.Settled().Screen().Foot, screen.Note("Your streak of 3 days has ended. Solve one today to start the next."))
	me.Is(solve(me).Press("Next puzzle").Settled().Screen().Foot, nil)
}

func TestTheNextStepIsTodaysUntilTodayCounts(t *testing.T) {
	for _, date := range []puzzle.Date{sitetest.Monday - 1, sitetest.Monday - 9, sitetest.Monday + 1} {
		me := withDays(t)
		me.Do(OpenDate(date))
		isAt(solve(me).Press("Next puzzle"), sitetest.Monday, 0)
		solve(me).Do(OpenDate(date))
		isAt(solve(me).Press("Next puzzle"), date, 2)
	}
}

func TestAnotherPuzzleIsTheLatestUnsolvedOne(t *testing.T) {
	me := withDays(t, 1, 3)
	me.Do(OpenDate(link.Today))
	for _, date := range []puzzle.Date{sitetest.Monday - 2, sitetest.Monday - 4} {
		solve(solve(solve(me).Press("Next puzzle")).Press("Next puzzle")).Press("Another puzzle")
		isAt(me, date, 0)
	}

	me.Do(OpenDate(puzzle.FirstDate))
	solve(solve(solve(me).Press("Next puzzle")).Press("Next puzzle"))
	me.MustNotOffer("Another puzzle")
	me.MustNotOffer("Next puzzle")
}

func TestTodaysPuzzlesCallOnlyThoseWhoPlayThem(t *testing.T) {
	calls := func(me *tab) [2]bool {
		return [2]bool{me.Screen().Corner.(TodayButton).Waits, me.Tells("puzzle.waiting")}
	}
	me := newBrowser().Open(t, "")
	me.Is(calls(me), [2]bool{})
	me.Is(calls(withDays(t, 0)), [2]bool{})
	me.Is(calls(withDays(t, 1)), [2]bool{true, true})
	me.Is(calls(withDays(t, 1).Tap("b2 a1")), [2]bool{true, false})

	miss(me.B.Open(t, "puzzle=today")).B.Today++
	me.Is(calls(me.Reopened()), [2]bool{true, true})
}
