// Package shared is a game that only the tab's address keeps, and that never scores: the
// position in a link, or a try-out from a review.
package shared

import (
	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/mode"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/app/internal/words"
)

// The notes of a shared game's address.
const (
	tryOut   = "try-out"
	playedOn = "played" // the round is no longer as its link had it
)

const backToReview play.Press = "review-again"

type entrance struct{ tab *mode.Tab }

// Entrance returns the ways into a shared game.
func Entrance(tab *mode.Tab) mode.Entrance { return entrance{tab} }

func (e entrance) Open(l link.Link, note string) (mode.Mode, error) {
	if l.Kind != link.Shared {
		return nil, nil
	}
	return e.open(l.Match, note), nil
}

func (e entrance) Do(a play.Action) play.Action {
	if tried, ok := a.(play.TryOut); ok {
		return mode.Push{Mode: e.open(tried.Match, tryOut)}
	}
	return a
}

func (entrance) Describe(*screen.Screen) {}

func (e entrance) open(m match.Match, note string) *Mode {
	return &Mode{Table: mode.NewTable(e.tab, m), address: mode.Address{Fragment: link.Format(m), Note: note}}
}

// Mode is a shared game while it is open.
type Mode struct {
	*mode.Table
	address mode.Address
}

func (m *Mode) isTryOut() bool { return m.address.Note == tryOut }

// Do implements [mode.Mode]. The review that a try-out came from is still open beneath it.
func (m *Mode) Do(a play.Action) play.Action {
	switch {
	case a == backToReview:
		return screen.Back
	case a == screen.Back && m.isTryOut():
		m.Tab.Stack[0].Do(play.CloseReview)
		return screen.Back
	default:
		return m.Table.Do(a)
	}
}

// Sync puts the moves into the address. Outside a try-out it waits for the computer's answer,
// so that a copied address gives the player the next move.
func (m *Mode) Sync() error {
	switch fragment := link.Format(m.Match()); {
	case m.isTryOut():
		m.address.Fragment = fragment
	case fragment != m.address.Fragment && !m.Match().ComputersTurn():
		m.address = mode.Address{Fragment: fragment, Note: playedOn}
	}
	return m.Table.Sync()
}

// Address implements [mode.Mode].
func (m *Mode) Address() mode.Address { return m.address }

// Describe implements [mode.Mode].
func (m *Mode) Describe(s *screen.Screen) {
	say, playing := s.Words, m.Match()
	// A round against the computer that was already over in its link was someone else's.
	scene := words.Scene{State: m.State(), Watching: m.address.Note == "" && playing.Over()}
	s.Scores.Unscored, s.Foot = say.Say("score.shared"), m.Choices()
	if m.isTryOut() {
		// A try-out has no opponents, because they would appear under the finger that opened it.
		s.Scores.Unscored, s.Foot = say.Say("score.tryOut"), say.Button(backToReview, "step.review-again")
		if playing.Opponent == match.Human && !playing.Over() {
			scene.News = say.Say("review.bothSides")
		}
	}
	m.DescribeScene(s, scene)
}
