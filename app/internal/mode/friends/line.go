package friends

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/friend"
	"github.com/tictactoe/tictactoe/app/internal/live"
	"github.com/tictactoe/tictactoe/app/internal/mode"
	"github.com/tictactoe/tictactoe/app/internal/play"
)

// A line is a tab's way to the relay. A browser allows six connections to a host, so of
// the tabs that show one game only the one last used has a session. That tab writes a record
// into storage, with its name and how things stand, and the others follow the record and the save.
// A Web Lock would not do, because plain HTTP on a home network has none.
type line struct {
	session *live.Session

	record      string             // as this tab last read or wrote it
	stopWaiting context.CancelFunc // for a holder that may have crashed; nil unless following one
}

const (
	// A holder's record changes at least this often, as long as keepalives come.
	beat       = 20 * time.Second
	holderWait = 70 * time.Second
)

func lineKey(tab *mode.Tab, id string) string { return tab.Key + ":line:" + id }

// isLive reports whether the game travels through a relay.
func (m *Mode) isLive() bool { return m.game.Live && m.Tab.Relay != nil }

// status returns how the game stands, if it is live.
func (m *Mode) status() live.Status {
	switch fields := strings.Split(m.line.record, ","); {
	case !m.isLive():
		return live.Status{}
	case m.game.Paused():
		return live.Status{Connection: live.Paused}
	case m.line.session != nil:
		return m.line.session.Status()
	case len(fields) == 4:
		return live.Status{Connection: live.Connection(fields[1]), Friend: live.Presence(fields[2])}
	default:
		return live.Status{Connection: live.Connecting}
	}
}

// tell sends any news, and first takes the line if another tab has it.
func (m *Mode) tell() {
	switch {
	case !m.isLive():
	case m.game.Paused():
		m.dropLine()
	case m.line.session == nil:
		m.takeLine()
	default:
		m.line.session.Changed()
	}
}

func (m *Mode) takeLine() {
	m.dropLine()
	_ = m.Tab.Storage.Remove(lineKey(m.Tab, m.game.ID)) // Full storage may refuse the new record.
	m.line.session = &live.Session{
		Relay: m.Tab.Relay, Clock: m.Tab.Clock, Tab: m.Tab.RandomHex(friend.TagLength),
		Game: m.latest, Keep: m.receive, CleanName: m.cleanName, OnEvent: m.onRelayEvent,
	}
	m.line.session.Start()
	m.writeRecord()
}

func (m *Mode) dropLine() {
	if m.line.session != nil {
		m.line.session.Close()
	}
	if m.line.stopWaiting != nil {
		m.line.stopWaiting()
	}
	m.line = line{}
}

// onRelayEvent lets the player hear the friend's move. Sync, which follows, does the rest.
func (m *Mode) onRelayEvent() {
	if m.status().Connection == live.Online {
		m.troubleRead = false
	}
	if m.Tab.Top() == m && !m.overtaken() {
		m.Announce(m.game.Match())
	}
}

// writeRecord may fail, and then each tab has a session of its own.
func (m *Mode) writeRecord() {
	status, beats := m.line.session.Status(), m.Tab.Clock.Now().UnixNano()/int64(beat)
	record := fmt.Sprintf("%s,%s,%s,%d", m.line.session.Tab, status.Connection, status.Friend, beats)
	if record != m.line.record && m.Tab.Storage.Set(lineKey(m.Tab, m.game.ID), record) == nil {
		m.line.record = record
	}
}

// followLine does what the record says: this tab holds on, gives way, or takes over.
func (m *Mode) followLine() {
	record, _ := m.Tab.Storage.Get(lineKey(m.Tab, m.game.ID))
	holder, _, _ := strings.Cut(record, ",")
	switch session := m.line.session; {
	case m.game.Paused():
		m.dropLine()
	case session == nil && m.line.stopWaiting == nil: // the game is not live, or the page is leaving
	case session != nil && (holder == session.Tab || record == ""):
		m.writeRecord()
	case record == "":
		m.takeLine()
	case record != m.line.record:
		m.dropLine()
		ctx, cancel := context.WithCancel(context.Background())
		m.line = line{record: record, stopWaiting: cancel}
		// A holder that the relay has refused gets no keepalives, and waits longer after each refusal.
		m.Tab.Clock.After(ctx, holderWait*time.Duration(1+m.game.Refusals), m.takeLine)
	}
}

// followPage passes the news of the page on to the session.
func (m *Mode) followPage(news play.Action) {
	session := m.line.session
	switch news {
	case mode.Woke:
		if session != nil {
			session.Wake()
		}
		m.tell()
	case mode.Offline:
		if session != nil {
			session.Offline()
		}
	case mode.Leaving:
		m.leave()
	}
}

func (m *Mode) leave() {
	if m.line.session != nil {
		m.line.session.Leave()
		_ = m.Tab.Storage.Remove(lineKey(m.Tab, m.game.ID)) // If this fails, the other tabs wait, and then take over.
	}
	m.dropLine()
}

// catchUp accepts a game of the friend's that does not follow from this device's.
func (m *Mode) catchUp() {
	if m.line.session != nil {
		m.line.session.CatchUp()
	}
}
