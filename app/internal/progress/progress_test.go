package progress

import (
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/testkit/fake"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

const day = puzzle.FirstDate + 400

func TestTheStreakIsTheRunThatEndsTodayOrYesterday(t *testing.T) {
	days := Days{}.WithSolved(day-3, 0, day-2).WithSolved(day-2, 2, day-2).WithSolved(day-1, 1, day-1)
	ahead := days.WithSolved(day, 0, day-1).WithSolved(day+1, 0, day-1)
	for _, tc := range []struct {
		days  Days
		today puzzle.Date
		want  int
	}{
		{days, day - 2, 1}, {days, day - 1, 2}, {days, day, 2}, {days, day + 1, 0}, {days, 0, 0},
		{days.WithSolved(day, 0, day), day, 3},
		{days.WithSolved(day, 0, day+1), day + 1, 0},
		{days.WithSolved(day-1, 0, day+9), day, 2},
		{ahead, day - 1, 2}, {ahead, day + 2, 4},
	} {
		if got := tc.days.Streak(tc.today); got != tc.want {
			t.Errorf("%v on %v: got %d, want %d", tc.days, tc.today, got, tc.want)
		}
	}
}

// The format must never change, because links stay in chats for years.
func TestTheWrittenFormNeverChanges(t *testing.T) {
	var p Progress
	p.Stars[1] = p.Stars[1].With(match.Easy).With(match.Expert)
	p.Days = p.Days.WithSolved(day, 0, day).WithSolved(day+1, 0, day).WithSolved(day+3, 2, day+9)
	if got, want := p.String(), "05000000.400a2jae.7f25853d"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func anyProgress(t *rapid.T) (p Progress) {
	p.Stars[rapid.IntRange(0, 4).Draw(t, "game")] = match.Stars(rapid.IntRange(0, 7).Draw(t, "stars")) << match.Easy
	for _, n := range rapid.SliceOf(rapid.IntRange(0, dates-1)).Draw(t, "dates") {
		p.Days = p.Days.WithSolved(puzzle.FirstDate+puzzle.Date(n), rapid.IntRange(0, 2).Draw(t, "number"), day)
	}
	return p
}

func TestAnyCutOrChangeIsRefusedWhole(t *testing.T) {
	fake.Seed(1)
	rapid.Check(t, func(t *rapid.T) {
		p := anyProgress(t)
		text := p.String()
		if again, err := Parse(text); err != nil || again != p {
			t.Fatalf("%s came back as %v, %v", text, again, err)
		}
		at := rapid.IntRange(0, len(text)-1).Draw(t, "at")
		other := rapid.StringMatching(`[0-9a-q.]`).Filter(func(s string) bool { return s[0] != text[at] }).Draw(t, "other")
		for _, bad := range []string{text[:at], text[:at] + text[at+1:], text[:at] + other + text[at+1:]} {
			if got, err := Parse(bad); !errors.Is(err, ErrAltered) || got != (Progress{}) {
				t.Fatalf("%s, from %s, gave %v", bad, text, got)
			}
		}
	})
}

func TestAddingLosesNothingAndCanBeRepeated(t *testing.T) {
	fake.Seed(1)
	rapid.Check(t, func(t *rapid.T) {
		a, b := anyProgress(t).Days, anyProgress(t).Days
		sum := a.Plus(b)
		if sum != b.Plus(a) || sum.Plus(b) != sum {
			t.Fatalf("%v and %v make %v", a, b, sum)
		}
		for date := puzzle.FirstDate; date <= puzzle.LastDate; date++ {
			if sum.On(date) != a.On(date)|b.On(date) {
				t.Fatalf("%v: %v and %v make %v", date, a, b, sum)
			}
		}
	})
}

func TestDaysRefusesWhatNoPlayMakes(t *testing.T) {
	for _, text := range []string{"bi", "bq", "b7", "b27028b", "b99999999999999999999p", "b-"} {
		if days, ok := ParseDays(text); ok || days.String() != "b" {
			t.Errorf("%s: got %v, %v", text, days, ok)
		}
	}
}

func TestTooManyYearsLeaveOutTheOldest(t *testing.T) {
	days, _ := ParseDays(strings.Repeat("pj", 2500))
	kept, since := Progress{Days: days}.Within(4000)
	if since.String() != "2029-01-01" || kept.Days.On(since-1) != 0 || kept.Days.DateCount() != 5000-1096 || len(kept.String()) > 4000 {
		t.Errorf("got %d dates since %v", kept.Days.DateCount(), since)
	}
}

func TestStarsOfGamesThatDoNotExistAreNotCounted(t *testing.T) {
	if p, err := Parse(withChecksum("77777777.")); err != nil || p.StarCount() != 15 {
		t.Errorf("got %d, %v", p.StarCount(), err)
	}
}

func TestTheTotalsAddUp(t *testing.T) {
	// Each case has a record, and today's index among its dates. The four results are the streak,
	// the best streak, the latest streak and the puzzles solved.
	for _, tc := range []struct {
		record string
		today  puzzle.Date
		want   [4]int
	}{
		{"", 9, [4]int{0, 0, 0, 0}},
		{"5pa3p", 9, [4]int{3, 5, 3, 24}},
		{"5pa3p", 10, [4]int{3, 5, 3, 24}},
		{"5pa3p", 11, [4]int{0, 5, 3, 24}},
		{"2jh3j", 6, [4]int{3, 3, 3, 8}},  // A day that was solved late breaks a streak.
		{"j4a9j", 2, [4]int{1, 1, 1, 10}}, // Days in the future do not count for the streak yet.
	} {
		days, _ := ParseDays(tc.record)
		today := puzzle.FirstDate + tc.today - 1
		best, latest := days.Streaks(today)
		if got := [4]int{days.Streak(today), best, latest, days.PuzzleCount()}; got != tc.want {
			t.Errorf("%+v: got %v", tc, got)
		}
	}
}
