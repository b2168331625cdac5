// Package save keeps a player's matches and settings between visits.
package save

import (
	"maps"

	"github.com/tictactoe/tictactoe/app/internal/match"
)

// State is all that is kept. The zero value is a first visit.
type State struct {
	Pairing  match.Pairing // the one in play
	Settings Settings
	matches  map[match.Pairing]match.Match // without those that are as new
}

// Settings are a player's choices. Each zero value is the default.
type Settings struct {
	NameX        string `json:"nameX,omitempty"`
	NameO        string `json:"nameO,omitempty"`
	Theme        Theme  `json:"theme,omitempty"`
	Sound        bool   `json:"sound,omitempty"`
	AutoNext     bool   `json:"autoNext,omitempty"`
	KeysOnBoard  bool   `json:"keysOnBoard,omitempty"` // digits play only while the board has focus
	ShowOutcomes bool   `json:"showOutcomes,omitempty"`
	ShowNumbers  bool   `json:"showNumbers,omitempty"`
}

// A Theme is a choice of colours.
type Theme string

// The themes.
const (
	System Theme = ""
	Light  Theme = "light"
	Dark   Theme = "dark"
)

// Match returns the match in play.
func (s State) Match() match.Match { return s.MatchOf(s.Pairing) }

// MatchOf returns the match of any pairing.
func (s State) MatchOf(p match.Pairing) match.Match {
	m := s.matches[p]
	m.Pairing = p
	return m
}

// With returns the state with m as its pairing's match.
func (s State) With(m match.Match) State {
	matches := map[match.Pairing]match.Match{}
	maps.Copy(matches, s.matches)
	if matches[m.Pairing] = m; m == m.Reset() {
		delete(matches, m.Pairing)
	}
	s.matches = matches
	return s
}
