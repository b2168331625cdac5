package visit

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/friend"
	"github.com/tictactoe/tictactoe/app/internal/live"
)

// A line is a tab's way to the relay. A browser allows six connections to a host, so of
// the tabs that show one game only the one last used has a session. It names itself in
// storage, with how things stand, and the others follow that and the save. A Web Lock
// would not do, as plain HTTP on a home network has none.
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

func (v *Visit) lineKey(id string) string { return v.device.Key + ":line:" + id }

// tell sends any news, and first takes the line if another tab has it.
func (k *friendKeeper) tell() {
	switch {
	case !k.game.Live || k.device.Relay == nil:
	case k.game.Paused():
		k.dropLine()
	case k.line.session == nil:
		k.takeLine()
	default:
		k.line.session.Changed()
	}
}

func (k *friendKeeper) wake() {
	if k.line.session != nil {
		k.line.session.Wake()
	}
	k.tell()
}

func (k *friendKeeper) takeLine() {
	k.dropLine()
	_ = k.device.Storage.Remove(k.lineKey(k.game.ID)) // as full storage may refuse the new record
	k.line.session = &live.Session{
		Relay: k.device.Relay, Clock: k.device.Clock, Tab: string(k.newTag()),
		Game: k.latest, Keep: k.receive, CleanName: k.CleanName, OnEvent: k.onRelayEvent,
	}
	k.line.session.Start()
	k.writeRecord()
}

func (k *friendKeeper) dropLine() {
	if k.line.session != nil {
		k.line.session.Close()
	}
	if k.line.stopWaiting != nil {
		k.line.stopWaiting()
	}
	k.line = line{}
}

func (k *friendKeeper) onRelayEvent() {
	k.followLine()
	if k.line.status().Connection == live.Online {
		k.Notices.TroubleRead = false
	}
	if k.PlaysFriend() {
		k.writeAddress()
		k.Table.Announce(k.game.Match())
	}
}

// writeRecord may fail, and then each tab has a session of its own.
func (k *friendKeeper) writeRecord() {
	status, beats := k.line.status(), k.device.Clock.Now().UnixNano()/int64(beat)
	record := fmt.Sprintf("%s,%s,%s,%d", k.line.session.Tab, status.Connection, status.Friend, beats)
	if record != k.line.record && k.device.Storage.Set(k.lineKey(k.game.ID), record) == nil {
		k.line.record = record
	}
}

// followLine does what the record says: it holds on, gives way, or takes over.
func (k *friendKeeper) followLine() {
	record, _ := k.device.Storage.Get(k.lineKey(k.game.ID))
	holder, _, _ := strings.Cut(record, ",")
	switch session := k.line.session; {
	case k.game.Paused():
		k.dropLine()
	case session == nil && k.line.stopWaiting == nil: // the game is not live, or the page is leaving
	case session != nil && (holder == session.Tab || record == ""):
		k.writeRecord()
	case record == "":
		k.takeLine()
	case record != k.line.record:
		k.dropLine()
		ctx, cancel := context.WithCancel(context.Background())
		k.line = line{record: record, stopWaiting: cancel}
		k.device.Clock.After(ctx, holderWait, k.takeLine)
	}
}

// Leave says goodbye to a friend. It is also for a page that is about to go.
func (v *Visit) Leave() {
	if v.friend == nil {
		return
	}
	if session := v.friend.line.session; session != nil {
		session.Leave()
		_ = v.device.Storage.Remove(v.lineKey(v.friend.game.ID)) // or else the others wait, and then take over
	}
	v.friend.dropLine()
}

// Offline is for a device that has lost its network.
func (v *Visit) Offline() {
	if v.friend != nil && v.friend.line.session != nil {
		v.friend.line.session.Offline()
		v.friend.onRelayEvent()
	}
}

// CatchUp accepts a game of the friend's that does not follow from this device's.
func (v *Visit) CatchUp() {
	if v.friend != nil && v.friend.line.session != nil {
		v.friend.line.session.CatchUp()
		v.friend.tell()
		v.friend.onRelayEvent()
	}
}

// GoLive tries the relay again, for a game that was paused.
func (v *Visit) GoLive() {
	v.changeFriend(func(g friend.Game) friend.Game { return g.WithRefusals(0) })
}

// IsLive reports whether the open game travels through a relay.
func (v *Visit) IsLive() bool { return v.FriendGame().Live && v.device.Relay != nil }

// Status returns how the open game stands, if it is live.
func (v *Visit) Status() live.Status {
	if !v.IsLive() {
		return live.Status{}
	}
	if v.friend.game.Paused() {
		return live.Status{Connection: live.Paused}
	}
	return v.friend.line.status()
}

func (l line) status() live.Status {
	if l.session != nil {
		return l.session.Status()
	}
	fields := strings.Split(l.record, ",")
	if len(fields) != 4 {
		return live.Status{Connection: live.Connecting}
	}
	return live.Status{Connection: live.Connection(fields[1]), Friend: live.Presence(fields[2])}
}
