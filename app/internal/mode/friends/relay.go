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

// A claim is one tab's right to connect to the relay. A browser allows only six connections to a
// host, so when several tabs show one game, only the tab last used connects. That tab writes a
// record into storage, with its name and its status. The other tabs follow that record and the
// save. A Web Lock cannot do this job, because plain HTTP on a home network has no Web Locks.
type claim struct {
	session *live.Session

	// record is the record as this tab last read or wrote it.
	record string

	// stopWaiting cancels the timer that takes over from a connected tab that may have crashed. It
	// is nil unless another tab is connected.
	stopWaiting context.CancelFunc
}

const (
	// The connected tab shows that it is alive by updating a timestamp in storage, rounded to beat,
	// at each event from the relay. Another tab takes over if nothing changes there for holderWait.
	beat       = 20 * time.Second
	holderWait = 70 * time.Second
)

func claimKey(tab *mode.Tab, id string) string { return tab.Key + ":line:" + id }

// isLive reports whether the game travels through a relay.
func (m *Mode) isLive() bool { return m.game.Live && m.Tab.Relay != nil }

// status returns the state of the connection and of the friend, or the zero value if the game is
// not live.
func (m *Mode) status() live.Status {
	switch fields := strings.Split(m.claim.record, ","); {
	case !m.isLive():
		return live.Status{}
	case m.claim.session != nil:
		return m.claim.session.Status()
	case len(fields) == 4:
		return live.Status{Connection: live.Connection(fields[1]), Friend: live.Presence(fields[2])}
	default:
		return live.Status{Connection: live.Connecting}
	}
}

// tell sends any news of a live game to the friend. If another tab has the connection, this tab
// takes it over first.
func (m *Mode) tell() {
	switch {
	case !m.isLive():
	case m.claim.session == nil:
		m.takeClaim()
	default:
		m.claim.session.Changed()
	}
}

func (m *Mode) takeClaim() {
	m.dropClaim()
	m.claim.session = &live.Session{
		Relay: m.Tab.Relay, Clock: m.Tab.Clock, Random: m.Tab.Random, Tab: m.Tab.RandomHex(8),
		Game: m.latest, Save: m.receive, CleanName: m.cleanName, OnEvent: m.onRelayEvent,
	}
	m.claim.session.Start()
	m.writeRecord()

	// If full storage refused the new record, remove the old one, or this tab would give way to it.
	// It must not be removed first, because every waiting tab would then connect at once.
	if m.claim.record == "" {
		_ = m.Tab.Storage.Remove(claimKey(m.Tab, m.game.ID))
	}
}

// receive saves a game that the relay has changed.
func (m *Mode) receive(g friend.Game) {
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

func (m *Mode) dropClaim() {
	if m.claim.session != nil {
		m.claim.session.Close()
	}
	if m.claim.stopWaiting != nil {
		m.claim.stopWaiting()
	}
	m.claim = claim{}
}

// onRelayEvent plays the sound of the friend's move. Sync runs next, and does everything else.
func (m *Mode) onRelayEvent() {
	if m.status().Connection == live.Online {
		m.troubleRead = false
	}
	if m.Tab.Top() == m && !m.overtaken() {
		m.Announce(m.game.Match())
	}
}

// writeRecord tells other tabs that this tab is connected. If storage refuses the record, each tab
// opens a connection of its own.
func (m *Mode) writeRecord() {
	status, beats := m.claim.session.Status(), m.Tab.Clock.Now().UnixNano()/int64(beat)
	record := fmt.Sprintf("%s,%s,%s,%d", m.claim.session.Tab, status.Connection, status.Friend, beats)
	if record != m.claim.record && m.Tab.Storage.Set(claimKey(m.Tab, m.game.ID), record) == nil {
		m.claim.record = record
	}
}

// followClaim reads the record in storage. Depending on it, this tab keeps its connection, gives it
// up to another tab, or takes it over.
func (m *Mode) followClaim() {
	record, _ := m.Tab.Storage.Get(claimKey(m.Tab, m.game.ID))
	holder, _, _ := strings.Cut(record, ",")
	switch session := m.claim.session; {
	case session == nil && m.claim.stopWaiting == nil:
		// There is nothing to do, because the game is not live or the page is closing.
	case session != nil && (holder == session.Tab || record == ""):
		m.writeRecord()
	case record == "":
		m.takeClaim()
	case record != m.claim.record:
		m.dropClaim()
		ctx, cancel := context.WithCancel(context.Background())
		m.claim = claim{record: record, stopWaiting: cancel}
		m.Tab.Clock.After(ctx, holderWait, m.takeClaim)
	}
}

// followPage tells the session when the page wakes, goes offline or closes.
func (m *Mode) followPage(news play.Action) {
	session := m.claim.session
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
	if m.claim.session != nil {
		m.claim.session.Leave()
		// If this fails, the other tabs still take over after a wait.
		_ = m.Tab.Storage.Remove(claimKey(m.Tab, m.game.ID))
	}
	m.dropClaim()
}
