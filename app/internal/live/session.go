// Package live carries a game with a friend through a relay that may drop, repeat,
// delay or forget any message.
//
// Every message holds the whole game, so there is nothing to resend but the latest.
// A session sends when it has news, or a question to ask or to answer, and never just
// to show that it is there. It knows that a message got through when it comes back.
//
// The stream is in stream.go, what is sent in send.go, and what is heard in hear.go.
package live

import (
	"context"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/friend"
)

// A Relay passes text to all who listen in a room, the sender included. It calls
// back on the session's goroutine, later, and never once ctx has ended. It calls failed
// with the HTTP status, or 0 for no answer, and with ntfy's code if there is one.
type Relay interface {
	// Listen replays what the relay still holds, and then goes on. A keepalive is heard as "".
	Listen(ctx context.Context, room string, opened func(), heard func(text string), failed func(status, code int))
	Send(ctx context.Context, room, text string, failed func(status, code int))
	// SendLast is for a page that may be gone before the request is.
	SendLast(room, text string)
}

// A Clock calls back as a [Relay] does.
type Clock interface {
	Now() time.Time
	After(ctx context.Context, d time.Duration, f func())
}

// A Connection is how things stand with the relay.
type Connection string

// The connections.
const (
	Connecting  Connection = "connecting"
	Online      Connection = "online"
	Unreachable Connection = "unreachable"
	Deaf        Connection = "deaf"    // messages go out, but none comes in
	Limited     Connection = "limited" // the relay has had too many requests just now
	Spent       Connection = "spent"   // or too many today
	Refused     Connection = "refused"
	Paused      Connection = "paused" // there is no session: see [friend.Game.Paused]
)

// A Presence is what is known of the friend's page.
type Presence string

// The presences.
const (
	Unknown Presence = ""
	Here    Presence = "here"
	Away    Presence = "away"
	ByLink  Presence = "link"  // their last word came in a link, so the relay may not reach them
	Newer   Presence = "newer" // it speaks a newer protocol, so this page must be reloaded
	Ahead   Presence = "ahead" // its game does not follow from this one: see [Session.CatchUp]
)

// A Status is how a live game stands.
type Status struct {
	Connection Connection
	Friend     Presence
}

// Troubled reports whether moves cannot get through, and the player should be told.
func (s Status) Troubled() bool {
	return s.Connection != "" && s.Connection != Online && s.Connection != Connecting
}

// A Session is one tab's part in a live game. Set its fields, and then call Start.
type Session struct {
	Relay Relay
	Clock Clock
	Tab   string // a few random hexadecimal digits

	// The game is kept elsewhere, as links and other tabs change it too.
	Game func() friend.Game
	Keep func(friend.Game)

	CleanName func(string) (string, bool)
	// OnEvent is called after all that the session does by itself, a keepalive included.
	OnEvent func()

	ctx    context.Context
	cancel context.CancelFunc

	stream
	sender
	hearer
}

// Start connects, and keeps trying until Close.
func (s *Session) Start() {
	s.ctx, s.cancel = context.WithCancel(context.Background())
	s.known = friend.Game{ID: s.Game().ID}
	s.owed = question
	if s.limited() {
		s.after(&s.watchdog, s.refusalWait(), s.connect)
		return
	}
	s.connect()
}

// Close ends all traffic.
func (s *Session) Close() { s.cancel() }

// Leave says goodbye, and closes. A browser may have ended the stream by then.
func (s *Session) Leave() {
	if s.last.number > 0 && !s.limited() {
		m := s.compose(goodbye)
		s.Relay.SendLast(m.game.ID, m.String())
		s.Keep(m.game.Posted())
	}
	s.Close()
}

// Status returns how things stand. With no way to ask, nothing is known of the friend.
func (s *Session) Status() Status {
	switch {
	case !s.open && s.failures > 1: // one failure is routine
		return Status{Connection: Unreachable}
	case s.limited() && s.fault != Spent && s.fault != Unreachable:
		return Status{Connection: Limited}
	case s.fault != "":
		return Status{Connection: s.fault}
	case s.caughtUp && s.friend != Here && s.doubted.ID != "":
		return Status{Online, Ahead}
	case s.caughtUp:
		return Status{Online, s.friend}
	default:
		return Status{Connecting, s.friend}
	}
}

// Changed sends whatever is new in the game.
func (s *Session) Changed() {
	s.speak()
	s.noteDelivery()
	s.watchFriend()
}

// event makes a callback of f, after which the session does what is due.
func (s *Session) event(f func()) func() {
	return func() {
		f()
		s.Changed()
		s.OnEvent()
	}
}

// A timer waits for one thing at a time.
type timer struct{ cancel context.CancelFunc }

func (t *timer) stop() {
	if t.cancel != nil {
		t.cancel()
	}
}

// after sets a timer, in place of whatever it was waiting for.
func (s *Session) after(t *timer, d time.Duration, f func()) {
	t.stop()
	var ctx context.Context
	ctx, t.cancel = context.WithCancel(s.ctx)
	s.Clock.After(ctx, d, s.event(f))
}

// backOff returns the wait that follows some failures.
func backOff(first, longest time.Duration, failures int) time.Duration {
	return min(first<<min(failures, 16), longest)
}
