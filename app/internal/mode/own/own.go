// Package own is the player's own match, against the computer or someone beside them. Each
// pairing of game and opponent has one in the save, which all tabs share.
package own

import (
	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/mode"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/progress"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/rules"
)

// entrance opens the own match for a link that names only a pairing, and for any choice of
// game or opponent that the mode on top has left alone.
type entrance struct {
	tab *mode.Tab
	// starsAtLoad tells whether the round that was played before the wasm arrived has earned a star.
	starsAtLoad progress.Progress
}

// Entrance returns the ways into the own match.
func Entrance(tab *mode.Tab) mode.Entrance { return entrance{tab, tab.Saved().Progress} }

func (e entrance) Open(l link.Link, _ string) (mode.Mode, error) {
	if l.Kind != link.Own {
		return nil, nil
	}
	m := e.open(l.Pairing)
	pageIsOpening := len(e.tab.Stack) == 0
	m.earned = pageIsOpening && m.hasStar() && !e.starsAtLoad.Stars[l.Game].Has(l.Opponent)
	return m, nil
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
		e.tab.Store.Update(func(s save.State) save.State {
			s.Pairing = pairing
			return s
		})
	}
	saved := e.tab.Saved().Match()
	m := &Mode{Table: mode.NewTable(e.tab, saved), synced: saved, lead: lead{lock: e.tab.Lock}}
	m.takeLead()
	return m
}

// Mode is the own match while it is open.
type Mode struct {
	*mode.Table
	synced match.Match // as the table and the save last agreed on it
	lead   lead
	earned bool // the round on the board has just earned its star
}

// reset takes a pairing's match back to round 1.
type reset match.Pairing

// Do implements [mode.Mode].
func (m *Mode) Do(a play.Action) play.Action {
	switch a := a.(type) {
	case reset:
		// Another tab may have changed the pairing since the player was asked.
		if match.Pairing(a) == m.Match().Pairing {
			m.Receive(m.Match().Reset())
		}
		return nil
	case screen.Rename:
		m.Tab.Configure(func(s *save.Settings) { *nameOf(s, a.Side) = a.Name })
		return nil
	}
	rest := m.Table.Do(a)
	// On waking, the tab that had the lead may be asleep by now.
	if rest == nil || a == mode.Woke {
		m.takeLead()
	}
	return rest
}

func nameOf(s *save.Settings, side rules.Mark) *string {
	if side == rules.X {
		return &s.NameX
	}
	return &s.NameO
}

// takeLead leaves the lock alone where the save is newer, because no other tab would see this one's moves.
func (m *Mode) takeLead() {
	if !m.lead.hasLock && !m.Tab.Store.IsNewer() {
		m.lead.request(true)
	}
}

// Sync implements [mode.Mode]. If both the table and the save have changed, another tab was first, and its match stands.
func (m *Mode) Sync() error {
	if m.Tab.Saved().Match() != m.synced {
		m.receiveSaved()
	}
	if m.Tab.Store.IsNewer() {
		m.lead.release()
	}
	options := m.Options()
	options.AutoNext = m.Tab.Saved().Settings.AutoNext
	options.Passive = !m.lead.hasLock && !m.Tab.Store.IsNewer()
	m.Configure(options)
	m.save()

	beneath := m.Tab.Top() != m
	m.earned = m.earned && m.Match().Over() && !beneath
	// No countdown cuts the finale short, or takes away the round that the player will come back to.
	if beneath || m.finale() {
		m.Table.Do(play.Stop)
		m.save()
	}
	return nil
}

// save writes the table's match. The table then shows what the save holds, which may be another tab's match.
func (m *Mode) save() {
	played := m.Match()
	if played == m.synced {
		return
	}
	hadStar := m.hasStar()
	m.Tab.Store.Update(func(s save.State) save.State {
		if s.Match() != m.synced { // Update has brought in the moves of a tab that is still loading.
			return s
		}
		return s.Played(played)
	})
	m.earned = m.earned || m.hasStar() && !hadStar
	m.receiveSaved()
}

func (m *Mode) receiveSaved() {
	m.synced = m.Tab.Saved().Match()
	m.earned = m.earned && m.synced.Round == m.Match().Round
	m.Receive(m.synced)
}

// Address is empty, because the save says which pairing is in play.
func (*Mode) Address() mode.Address { return mode.Address{} }

// Close passes the lead on to another tab.
func (m *Mode) Close() {
	m.lead.release()
	m.Table.Close()
}
