package friends

import (
	"github.com/tictactoe/tictactoe/app/internal/live"
	"github.com/tictactoe/tictactoe/app/internal/mode"
	"github.com/tictactoe/tictactoe/app/internal/remote"
)

// A browser allows only six connections to a host, so of all its tabs and games, only the tab last
// used is connected to the relay. That tab has "the line", and writes its session's name into
// storage. A Web Lock cannot do this job, because a page on plain HTTP has none.
const lineSuffix = ":line"

// lineOwner returns the name of the session that has the line, or "" if none has.
func (m *Mode) lineOwner() string {
	owner, _ := m.Tab.Storage.Get(m.Tab.Key + lineSuffix) // With storage blocked, every tab connects.
	return owner
}

// usesRelay reports whether the game can travel through a relay.
func (m *Mode) usesRelay() bool { return m.game.Live && m.Tab.Relay != nil }

// status returns the state of the connection and of the friend, or the zero value if this tab is
// not connected.
func (m *Mode) status() live.Status {
	if m.session == nil {
		return live.Status{}
	}
	return m.session.Status()
}

// takeLine connects this tab, because the player is using it.
func (m *Mode) takeLine() {
	if !m.usesRelay() || m.session != nil {
		return
	}
	// A tab that has loaded in the background must not cut off the tab in use.
	m.wantsLine = m.Tab.Hidden() && m.lineOwner() != ""
	if m.wantsLine {
		return
	}
	m.session = &live.Session{
		Relay: m.Tab.Relay, Clock: m.Tab.Clock, Random: m.Tab.Random, Name: m.Tab.RandomHex(8),
		Game: m.latest, Save: m.receive, CleanName: m.cleanName, OnEvent: m.onRelayEvent,
	}
	m.session.Start()
	// Even full storage can replace one name with another. If it has no room for the first, every tab
	// connects.
	_ = m.Tab.Storage.Set(m.Tab.Key+lineSuffix, m.session.Name)
}

// followLine gives way to a tab that has taken the line, and takes the line back once it is free.
func (m *Mode) followLine() {
	switch owner := m.lineOwner(); {
	case owner == "" && m.wantsLine:
		m.takeLine()
	case owner != "" && m.session != nil && owner != m.session.Name:
		m.leave()
		m.wantsLine = true
	}
}

// leave says goodbye to the friend, and frees the line.
func (m *Mode) leave() {
	if m.session != nil {
		m.session.Leave()
		if m.lineOwner() == m.session.Name {
			_ = m.Tab.Storage.Remove(m.Tab.Key + lineSuffix) // If this fails, the next tab to be used still connects.
		}
	}
	m.session, m.wantsLine = nil, false
}

// Hear keeps the connection in step with the page, whichever mode is on top.
func (m *Mode) Hear(event mode.Event) {
	switch {
	case event == mode.Leaving:
		m.leave()
	case m.session == nil && (event == mode.Woke || event == mode.Focused):
		m.takeLine()
	case m.session != nil && event == mode.Woke:
		m.session.Wake()
	case m.session != nil && event == mode.Offline:
		m.session.Offline()
	}
}

// receive saves a game that the relay has changed.
func (m *Mode) receive(g remote.Game) {
	// The player is introduced only while connecting. Otherwise two devices in one seat would keep
	// renaming each other.
	if m.status().Connection != live.Online {
		g = m.introduce(g)
	}
	replaced := m.game.Conflicts(g)
	m.store(g)
	if replaced {
		m.alert("notice.conflict")
	}
}

// onRelayEvent plays the sound of the friend's move. Sync runs next, and does everything else.
func (m *Mode) onRelayEvent() {
	if m.Tab.Top() == m && !m.overtaken() {
		m.Announce(m.game.Match())
	}
}
