package save

import (
	"slices"

	"github.com/tictactoe/tictactoe/app/internal/progress"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// maxAttempts is how many puzzles keep their moves and tally: three weeks' worth. That one
// is solved is kept for good.
const maxAttempts = 21 * puzzle.PerDay

// A Daily names one of a date's puzzles. The zero value is none.
type Daily struct {
	Date   puzzle.Date
	Number int // from 0
}

type attempt struct {
	Daily
	progress.Attempt
}

// Attempt returns what the player has made of a puzzle so far.
func (s State) Attempt(of Daily) (a progress.Attempt) {
	if i := slices.IndexFunc(s.attempts, func(a attempt) bool { return a.Daily == of }); i >= 0 {
		a = s.attempts[i].Attempt
	}
	if s.Days.On(of.Date).Solved(of.Number) {
		a.Tally = a.Tally.With(progress.Elsewhere)
	}
	return a
}

// PlaysPuzzles reports whether the player has ever tried one of a date's puzzles.
func (s State) PlaysPuzzles() bool { return s.attempts != nil || s.Days != progress.Days{} }

// WithAttempt saves an attempt as the latest, and drops the one that was left longest if there is no room.
func (s State) WithAttempt(at Daily, a progress.Attempt) State {
	latest := []attempt{{at, a}}
	for _, other := range s.attempts {
		if other.Daily != at && len(latest) < maxAttempts {
			latest = append(latest, other)
		}
	}
	s.attempts = latest
	return s
}
