package save

import (
	"maps"
	"slices"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/progress"
)

// Data is everything that is saved between visits. The zero value is a first visit. Its methods
// return new data, and never change the old.
type Data struct {
	Pairing  match.Pairing // Pairing is the game and the opponent in play.
	Settings Settings

	// Friends holds the games with a friend, the most recent first.
	Friends []Friend

	// seats holds this device's seat in games that were dropped from Friends.
	seats []Seat

	progress.Progress
	attempts []attempt // attempts has the most recent first.

	matches map[match.Pairing]match.Match // matches leaves out any match that is the same as a new one.
}

// Settings are a player's choices. The zero value of each field is its default.
type Settings struct {
	NameX string `json:"nameX,omitempty"`
	NameO string `json:"nameO,omitempty"`

	// Name is what the player typed for friends to see. No other name ever leaves the device.
	Name string `json:"name,omitempty"`

	NameAsked bool  `json:"nameAsked,omitempty"`
	Theme     Theme `json:"theme,omitempty"`

	// Language is a tag such as "es". If it is empty, the browser's preference applies.
	Language string `json:"language,omitempty"`

	Sound    bool `json:"sound,omitempty"`
	AutoNext bool `json:"autoNext,omitempty"`

	// KeysOnBoard makes the digit keys play only while the board has the focus.
	KeysOnBoard bool `json:"keysOnBoard,omitempty"`

	ShowOutcomes bool `json:"showOutcomes,omitempty"`
	ShowNumbers  bool `json:"showNumbers,omitempty"`
	ShowSquare   bool `json:"showSquare,omitempty"`
}

// A Theme is a choice of colours.
type Theme string

const (
	System Theme = ""
	Light  Theme = "light"
	Dark   Theme = "dark"
)

// Unplayed reports whether the own match is still as a first visit finds it.
func (s Data) Unplayed() bool { return s.Pairing == match.Pairing{} && len(s.matches) == 0 }

// HasOneMove reports whether all that has been played, as far as the data knows, is a single move.
func (s Data) HasOneMove() bool {
	played := len(s.Friends) + len(s.attempts) + s.StarCount()
	for _, m := range s.matches {
		played += m.Number() - 1 + len(m.Round.AllMoves()) + len(m.Replaced[0].Round.AllMoves())
	}
	return played == 1
}

// HasEarlierRound reports whether a round of m's game has been finished, other than m's own round.
func (s Data) HasEarlierRound(m match.Match) bool {
	for _, other := range s.matches {
		if other.Game == m.Game && (other.Number() > 1 || other.Round != m.Round && other.Over()) {
			return true
		}
	}
	return slices.ContainsFunc(s.Friends, func(f Friend) bool { return f.Number() > 1 && f.Previous.Game == m.Game })
}

// Match returns the own match that is in play.
func (s Data) Match() match.Match { return s.MatchOf(s.Pairing) }

// MatchOf returns the match of any pairing.
func (s Data) MatchOf(p match.Pairing) match.Match {
	m := s.matches[p]
	m.Pairing = p
	if p == match.Paced {
		m.Rung = max(m.Rung, 1)
	}
	return m
}

// With returns the data with m as the match of its pairing.
func (s Data) With(m match.Match) Data {
	matches := map[match.Pairing]match.Match{}
	maps.Copy(matches, s.matches)
	matches[m.Pairing], s.matches = m, matches
	if m == m.Reset() {
		delete(matches, m.Pairing)
	}
	return s
}

// WithPlayed is like With, for a match in which the player has just acted. It also awards a star, if
// the player has just beaten the computer with no help.
func (s Data) WithPlayed(m match.Match) Data {
	if m.Beaten() && !m.Round.Helped && !s.MatchOf(m.Pairing).Over() {
		s = s.withStar(m.Pairing)
	}
	return s.With(m)
}

// withStar returns the data with a star for a pairing's game and level.
func (s Data) withStar(p match.Pairing) Data {
	s.Stars[p.Game] = s.Stars[p.Game].With(p.Opponent)
	return s
}
