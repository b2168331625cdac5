package save

import (
	"cmp"
	"slices"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

// withChanges applies to s every change that was made between before and after. A tab uses it to
// keep the changes that it could not save, when another tab has saved something else. If both
// changed the same match, the one that is further on wins, and on a tie s wins.
func (s Data) withChanges(before, after Data) Data {
	repeat(&s.Pairing, before.Pairing, after.Pairing)
	s.Settings.repeat(before.Settings, after.Settings)
	if !slices.Equal(after.seats, before.seats) {
		s.seats = after.seats
	}
	if after.Progress != before.Progress {
		s.Progress = s.Plus(after.Progress)
	}
	for _, game := range rules.Games() {
		for _, opponent := range match.Opponents() {
			p := match.Pairing{Game: game, Opponent: opponent}
			overtaken := s.matches[p] != before.matches[p] && !isFurther(after.matches[p], s.matches[p])
			if after.matches[p] != before.matches[p] && !overtaken {
				s = s.With(after.MatchOf(p))
			}
		}
	}
	for _, a := range added(before.attempts, after.attempts) {
		s = s.WithAttempt(a.Daily, a.Attempt)
	}
	for _, f := range added(after.Friends, before.Friends) {
		s = s.WithoutFriend(f.ID)
	}
	for _, f := range added(before.Friends, after.Friends) {
		s = s.WithFriend(f)
	}
	return s
}

func (s *Settings) repeat(before, after Settings) {
	repeat(&s.NameX, before.NameX, after.NameX)
	repeat(&s.NameO, before.NameO, after.NameO)
	repeat(&s.Name, before.Name, after.Name)
	repeat(&s.NameAsked, before.NameAsked, after.NameAsked)
	repeat(&s.Theme, before.Theme, after.Theme)
	repeat(&s.Language, before.Language, after.Language)
	repeat(&s.Sound, before.Sound, after.Sound)
	repeat(&s.AutoNext, before.AutoNext, after.AutoNext)
	repeat(&s.KeysOnBoard, before.KeysOnBoard, after.KeysOnBoard)
	repeat(&s.ShowOutcomes, before.ShowOutcomes, after.ShowOutcomes)
	repeat(&s.ShowNumbers, before.ShowNumbers, after.ShowNumbers)
	repeat(&s.ShowSquare, before.ShowSquare, after.ShowSquare)
}

// repeat sets a field to after, but only if after differs from before.
func repeat[T comparable](field *T, before, after T) {
	if after != before {
		*field = after
	}
}

// isFurther reports whether a is in a later round than b, or has more moves in the same round.
func isFurther(a, b match.Match) bool {
	return cmp.Or(a.Number()-b.Number(), a.Round.Played()-b.Round.Played()) > 0
}

// added returns the entries that only the second list has, in reverse order.
func added[T comparable](before, after []T) (entries []T) {
	for _, entry := range slices.Backward(after) {
		if !slices.Contains(before, entry) {
			entries = append(entries, entry)
		}
	}
	return entries
}
