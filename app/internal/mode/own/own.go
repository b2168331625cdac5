// Package own is the mode for the player's own match, against the computer or a person at the same
// device. The save holds one such match for each pairing of game and opponent, and all tabs share
// it. Start with own.go.
package own

import (
	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/mode"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/rules"
)

// entrance opens the own match for a link that names only a game or an opponent. It also does so
// when the player chooses a game or an opponent, and the mode on top does not handle that.
type entrance struct{ tab *mode.Tab }

func Entrance(tab *mode.Tab) mode.Entrance { return entrance{tab} }

func (e entrance) Open(l link.Link, _ string) (mode.Mode, error) {
	if l.Kind != link.Own {
		return nil, nil
	}
	return e.open(l.Pairing), nil
}

func (e entrance) Do(a play.Action) play.Action {
	pairing := e.tab.Top().State().Match.Pairing
	switch a := a.(type) {
	case screen.ChooseGame:
		pairing.Game = rules.Game(a)
	case screen.ChooseOpponent:
		pairing.Opponent = match.Opponent(a)
	default:
		return a
	}
	return mode.Open{Mode: e.open(pairing)}
}

func (entrance) Describe(*screen.Screen) {}

func (e entrance) open(pairing match.Pairing) *Mode {
	if pairing != e.tab.Saved().Pairing {
		e.tab.Store.Update(func(s save.Data) save.Data {
			s.Pairing = pairing
			return s
		})
	}
	saved := e.tab.Saved().Match()
	m := &Mode{Base: mode.NewBase(e.tab, saved), synced: saved, lock: lock{shared: e.tab.Lock}}
	m.takeLock()
	return m
}

type Mode struct {
	*mode.Base
	synced match.Match // synced is the match as it was when the table and the save last agreed.
	lock   lock
	earned bool // earned is true if the round on the board has just earned a star.
}

// reset is the action that takes a pairing's match back to round 1.
type reset match.Pairing

func (reset) IsAction() {}

func (m *Mode) Do(a play.Action) play.Action {
	switch a := a.(type) {
	case reset:
		// Reset only the match that the player was asked about, because another tab may have
		// switched to a different one.
		if match.Pairing(a) == m.Match().Pairing {
			m.Receive(m.Match().Reset())
		}
		return nil
	case screen.ChooseOpponent:
		m.prepareFor(match.Opponent(a))
	case screen.Rename:
		m.Tab.Configure(func(s *save.Settings) { *nameOf(s, a.Side) = a.Name })
		return nil
	}
	rest := m.Base.Do(a)
	// The tab that held the lock may be asleep by now, so the tab in use steals the lock.
	if rest == nil {
		m.takeLock()
	}
	return rest
}

// prepareFor changes the saved match against an opponent that the player has just chosen, before the
// entrance opens it.
func (m *Mode) prepareFor(o match.Opponent) {
	playing := m.Match()
	next := m.Tab.Saved().MatchOf(match.Pairing{Game: playing.Game, Opponent: o})
	switch {
	case o == match.Human:
	case m.hasLoneMove(): // The player was never two people, so the move goes along.
		next = next.Reset().Play(0, playing.Round.Moves()[0])
		next.Round.Helped = playing.Round.Helped
		m.Tab.Store.Update(func(s save.Data) save.Data { return s.With(playing.Reset()).With(next) })
	case o == m.choices().Suggested && next.Over(): // A suggestion must lead to a board to play on.
		m.Tab.Store.Update(func(s save.Data) save.Data { return s.With(next.NewRound()) })
	}
}

// hasLoneMove reports whether the only move ever made on this device is the first of this round for
// two. The tab's own count knows of moves that the save does not keep.
func (m *Mode) hasLoneMove() bool {
	playing := m.Match()
	return playing.Opponent == match.Human && playing.Round.Played() == 1 && m.Tab.MoveCount <= 1 && m.Tab.Saved().HasOneMove()
}

// Hear steals the lock too, when the player comes back to the own match in this tab.
func (m *Mode) Hear(e mode.Event) {
	if e == mode.Woke && m.Tab.Top() == m {
		m.takeLock()
	}
}

func nameOf(s *save.Settings, side rules.Mark) *string {
	if side == rules.X {
		return &s.NameX
	}
	return &s.NameO
}

// takeLock takes the lock from whichever tab has it, unless the save is from a newer version. This
// tab then cannot save, so it plays by itself and leaves the lock to the others.
func (m *Mode) takeLock() {
	if !m.lock.hasLock && !m.Tab.Store.IsNewer() {
		m.lock.request(true)
	}
}

// Sync lets the saved match win if both it and the table have changed, because another tab then
// saved first.
func (m *Mode) Sync() error {
	if m.Tab.Saved().Match() != m.synced {
		m.receiveSaved()
	}
	if m.Tab.Store.IsNewer() {
		m.lock.release()
	}
	options := m.Options()
	options.AutoNext = m.Tab.Saved().Settings.AutoNext
	options.Passive = !m.lock.hasLock && !m.Tab.Store.IsNewer()
	m.Configure(options)
	m.save()

	beneath := m.Tab.Top() != m
	m.earned = m.earned && m.Match().Over() && !beneath
	// Stop the countdown to the next round during the last star's celebration, or while another
	// mode is on top. The player should still find the round on coming back.
	if beneath || m.finale() {
		m.Base.Do(play.Stop)
		m.save()
	}
	return nil
}

// save writes the table's match to the save.
func (m *Mode) save() {
	played := m.Match()
	if played == m.synced {
		return
	}
	hadStar := m.hasStar()
	m.Tab.Store.Update(func(s save.Data) save.Data { return s.WithPlayed(played) })
	m.earned = m.earned || m.hasStar() && !hadStar
	m.synced = played
}

func (m *Mode) receiveSaved() {
	m.synced = m.Tab.Saved().Match()
	m.earned = m.earned && m.synced.Round == m.Match().Round
	m.Receive(m.synced)
}

// Address is empty, because the save already says which game and opponent are in play.
func (*Mode) Address() mode.Address { return mode.Address{} }

// Close releases the lock, so that another tab can move for the computer.
func (m *Mode) Close() {
	m.lock.release()
	m.Base.Close()
}
