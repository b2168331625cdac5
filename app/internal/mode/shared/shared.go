// Package shared is the mode for a game that never scores, and that only the tab's address keeps.
// It is either the position in a link, or a try-out from a review. It is the smallest mode.
//
// The address follows the moves. "New round" is a rematch that the other side starts. A friend
// hears nothing of a try-out.
//
// In another site's frame this mode also takes the own match's place. The rounds then go as in the
// own match, but none of them is saved or earns a star.
package shared

import (
	"cmp"

	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/mode"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/screen"
)

// A shared game's address has one of these memos, or none if it is still as its link had it.
const (
	tryOut   = "try-out"
	playedOn = "played" // The player has changed the round since the link was opened.
)

const backToReview play.Press = "review-again"

type entrance struct{ tab *mode.Tab }

func Entrance(tab *mode.Tab) mode.Entrance { return entrance{tab} }

func (e entrance) Open(l link.Link, memo string) (mode.Mode, error) {
	if l.Kind != link.Shared {
		return nil, nil
	}
	return e.open(l.Match, memo), nil
}

func (e entrance) Do(a play.Action) play.Action {
	if tried, ok := a.(play.TryOut); ok {
		return mode.Push{Mode: e.open(tried.Match, tryOut)}
	}
	return a
}

func (entrance) Describe(*screen.Screen) {}

func (e entrance) open(m match.Match, memo string) *Mode {
	return &Mode{Base: mode.NewBase(e.tab, m), address: mode.Address{Fragment: link.Format(m), Memo: memo}}
}

type Mode struct {
	*mode.Base
	address mode.Address
}

func (m *Mode) isTryOut() bool { return m.address.Memo == tryOut }

// Do handles the two ways out of a try-out. "Back to Review" returns to the review that is still
// open underneath, and "Back to my game" closes that review too.
func (m *Mode) Do(a play.Action) play.Action {
	switch {
	case a == backToReview:
		return screen.Back
	case a == screen.Back && m.isTryOut():
		m.Tab.Stack[0].Do(play.CloseReview)
		return screen.Back
	default:
		return m.Base.Do(a)
	}
}

// Sync writes the moves into the address. Outside a try-out it first waits for the computer's
// answer, so that a copied address always gives the player the next move.
func (m *Mode) Sync() error {
	switch fragment := link.Format(m.Match()); {
	case m.isTryOut():
		m.address.Fragment = fragment
	case fragment != m.address.Fragment && !m.Match().ComputersTurn():
		m.address = mode.Address{Fragment: fragment, Memo: playedOn}
	}
	return m.Base.Sync()
}

func (m *Mode) Address() mode.Address { return m.address }

func (m *Mode) Describe(s *screen.Screen) {
	say, playing := s.Words, m.Match()
	// If the round was already over in its link, someone else played it, so the page does not call
	// either side "you".
	scene := play.Scene{State: m.State(), News: s.Scene.News, Watching: m.address.Memo == "" && playing.Over()}
	s.Scores.Unscored, s.Foot = say.Say("score.shared"), m.Choices()
	if m.isTryOut() {
		// A try-out does not show the row of opponents, because the row would appear under the
		// finger that has just opened the try-out.
		s.Scores.Unscored, s.Foot = say.Say("score.tryOut"), say.Button(backToReview, "step.review-again")
		if playing.Opponent == match.Human && !playing.Over() {
			scene.News = cmp.Or(scene.News, say.Say("review.bothSides"))
		}
	}
	m.DescribeScene(s, scene)
}
