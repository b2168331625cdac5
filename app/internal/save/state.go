// Package save keeps a player's matches and settings between visits.
package save

import (
	"maps"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/progress"
)

// State is all that is kept. The zero value is a first visit. Its methods return
// a new one, and leave the old one as it was.
type State struct {
	Pairing  match.Pairing // the one in play
	Settings Settings

	// The latest first.
	Friends []Friend
	seats   []Seat // in games that have left Friends

	progress.Progress
	attempts []attempt // the latest first

	matches map[match.Pairing]match.Match // without those that are as new
}

// Settings are a player's choices. Each zero value is the default.
type Settings struct {
	NameX        string `json:"nameX,omitempty"`
	NameO        string `json:"nameO,omitempty"`
	Name         string `json:"name,omitempty"` // for friends, if not NameX
	NameAsked    bool   `json:"nameAsked,omitempty"`
	Theme        Theme  `json:"theme,omitempty"`
	Language     string `json:"language,omitempty"` // a tag; without one the browser chooses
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

// Match returns the own match that is in play.
func (s State) Match() match.Match { return s.MatchOf(s.Pairing) }

// MatchOf returns the match of any pairing.
func (s State) MatchOf(p match.Pairing) match.Match {
	m := s.matches[p]
	m.Pairing = p
	if p == match.Paced {
		m.Rung = max(m.Rung, 1)
	}
	return m
}

// With makes m its pairing's match.
func (s State) With(m match.Match) State {
	matches := map[match.Pairing]match.Match{}
	maps.Copy(matches, s.matches)
	matches[m.Pairing], s.matches = m, matches
	if m == m.Reset() {
		delete(matches, m.Pairing)
	}
	return s
}

// Played is With for a match that was just played on. Beating the computer with no help earns a star.
func (s State) Played(m match.Match) State {
	if m.Beaten() && !m.Round.Helped && !s.MatchOf(m.Pairing).Over() {
		s = s.WithStar(m.Pairing)
	}
	return s.With(m)
}

// WithStar notes that a pairing's level is beaten.
func (s State) WithStar(p match.Pairing) State {
	s.Stars[p.Game] = s.Stars[p.Game].With(p.Opponent)
	return s
}
