package save

import (
	"slices"

	"github.com/tictactoe/tictactoe/app/internal/progress"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// maxAttempts is how many puzzles have their moves and tries saved: three weeks' worth. Whether a
// puzzle is solved is saved separately, and for good.
const maxAttempts = 21 * puzzle.PerDay

// A Daily names one of a date's puzzles. The zero value names no puzzle.
type Daily struct {
	Date   puzzle.Date
	Number int // Number counts from 0.
}

type attempt struct {
	Daily
	progress.Attempt
}

// Attempt returns the player's moves, hints and tries so far in a puzzle.
func (s Data) Attempt(of Daily) (a progress.Attempt) {
	if i := slices.IndexFunc(s.attempts, func(a attempt) bool { return a.Daily == of }); i >= 0 {
		a = s.attempts[i].Attempt
	}
	if s.Days.On(of.Date).Solved(of.Number) {
		a.Tally = a.Tally.With(progress.Elsewhere)
	}
	return a
}

// PlaysPuzzles reports whether the player has ever tried one of a date's puzzles.
func (s Data) PlaysPuzzles() bool { return s.attempts != nil || s.Days != progress.Days{} }

// WithAttempt saves an attempt as the most recent one. If there is no room, it drops the attempt
// that was played longest ago.
func (s Data) WithAttempt(at Daily, a progress.Attempt) Data {
	latest := []attempt{{at, a}}
	for _, other := range s.attempts {
		if other.Daily != at && len(latest) < maxAttempts {
			latest = append(latest, other)
		}
	}
	s.attempts = latest
	return s
}
