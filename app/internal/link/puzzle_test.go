package link

import (
	"errors"
	"strings"
	"testing"

	"github.com/tictactoe/tictactoe/app/internal/progress"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

func TestAGoalMakesAnyLinkAPuzzle(t *testing.T) {
	const want = "game=classic&first=x&moves=b2b1&goal=3"
	for _, text := range []string{
		want, "GOAL=3&amp;moves=B2, B1", "moves=b2b1&vs=easy&you=o&goal=3!", "moves=b2b1&goal=3🧩",
		"Try this: https://example.org/#moves=b2b1&goal=3", "live=" + strings.Repeat("a", 32) + "&you=o&moves=b2b1&goal=3",
	} {
		if l, err := find(text); err != nil || l.Kind != Puzzle || toPuzzle(l) != want {
			t.Errorf("%q: got %+v, %v", text, l, err)
		}
	}
}

func TestADateOrTodayIsRead(t *testing.T) {
	date := puzzle.DateOf(2026, 12, 26)
	for text, want := range map[string]puzzle.Date{
		ToDate(date): date, "Puzzle=Today.": Today, "puzzle=2026%2F12%2F26?utm=1": date,
		"Puzzles of 26 December 2026\n🟩 🟥🟩 ⬜\n🔥 3 days\nhttps://example.org/#puzzle=2026-12-26": date,
	} {
		if l, err := find(text); err != nil || l.Date != want {
			t.Errorf("%q: got %v, %v", text, l.Date, err)
		}
	}
}

func TestTenYearsOfProgressFit(t *testing.T) {
	days, _ := progress.ParseDays("20000a" + strings.Repeat("pj", 3654/2))
	fragment, since := ToProgress(progress.Progress{Days: days})
	for _, text := range []string{fragment, strings.ToUpper(fragment) + "."} {
		if l, err := find(text); err != nil || since != 0 || l.Kind != Progress || l.Progress.Days != days {
			t.Errorf("%.40q: got %d dates since %v, %v", text, l.Progress.Days.DateCount(), since, err)
		}
	}
	if _, err := find(fragment[:2000]); !errors.Is(err, progress.ErrAltered) {
		t.Errorf("half of it gave %v", err)
	}
}

func toPuzzle(l Link) string {
	return ToPuzzle(puzzle.Puzzle{Game: l.Game, First: l.Round.First(), Moves: l.Round.Moves(), Goal: l.Goal})
}
