package save

import (
	"maps"
	"slices"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

// withChanges repeats in s whatever changed from before to after. It is how a tab keeps
// what it could not save, when another tab has saved something else.
func (s State) withChanges(before, after State) State {
	if after.Pairing != before.Pairing {
		s.Pairing = after.Pairing
	}
	if after.Settings != before.Settings {
		s.Settings = after.Settings
	}
	if !maps.Equal(after.last, before.last) {
		s.last, s.level = after.last, after.level
	}
	if !slices.Equal(after.seats, before.seats) {
		s.seats = after.seats
	}
	if after.Progress() != before.Progress() {
		s = s.WithProgress(after.Progress())
	}
	for _, game := range rules.Games() {
		for _, opponent := range match.Opponents() {
			if p := (match.Pairing{Game: game, Opponent: opponent}); after.matches[p] != before.matches[p] {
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
	for _, m := range added(after.Links, before.Links) {
		s = s.WithoutLink(func(saved match.Match) bool { return saved == m })
	}
	for _, m := range added(slices.Concat(before.Links, s.Links), after.Links) {
		s = s.WithLink(m)
	}
	return s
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
