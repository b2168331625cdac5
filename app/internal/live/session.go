package live

import (
	"context"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/remote"
)

// A Relay passes text to everyone who listens in a room, the sender included. It calls back later,
// on the session's goroutine, and never after ctx has ended.
type Relay interface {
	// Listen replays the messages that the relay still holds, and then passes on new ones. A
	// keepalive arrives as "".
	Listen(ctx context.Context, room string, opened func(), heard func(text string), ended func())

	// Send calls failed if there is no answer, or if the relay refuses the message.
	Send(ctx context.Context, room, text string, failed func(refused bool))

	// SendLast sends a message from a page that is closing, and may be gone before the request
	// ends.
	SendLast(room, text string)
}

// A Clock tells the time, and calls back on the session's goroutine, never after ctx has ended.
type Clock interface {
	Now() time.Time
	After(ctx context.Context, d time.Duration, f func())
}

// A Connection is the state of the connection to the relay.
type Connection string

// The value of each kind of trouble also ends the key of the sentence that explains it.
const (
	Connecting Connection = "connecting"
	Online     Connection = "online"

	// Unreachable means that the stream is broken, or that messages do not come back.
	Unreachable Connection = "unreachable"

	// Refused means that the relay has answered a message with an error, as it does at its limits.
	Refused Connection = "refused"
)

// A Presence is what is known about the friend's page.
type Presence string

// The friend's presence is Unknown until a message or a silence shows it.
const (
	Unknown Presence = ""
	Here    Presence = "here"
	Away    Presence = "away"
)

// A Status is the state of the connection, and of the friend at its other end.
type Status struct {
	Connection Connection
	Friend     Presence
}

// Troubled reports whether moves cannot get through, and the player should be told.
func (s Status) Troubled() bool { return s.Connection == Unreachable || s.Connection == Refused }

// Looking reports whether the session has yet to find out if the friend is there.
func (s Status) Looking() bool { return s.Connection != "" && !s.Troubled() && s.Friend == Unknown }

// A Session is one tab's connection to a live game. Set its fields, and then call Start.
type Session struct {
	Relay Relay
	Clock Clock
	Name  string // Name is a few random hexadecimal digits that name this session.

	// Random returns bytes that nobody can guess.
	Random func(size int) []byte

	// The session reads and saves the game through these functions, because links and other tabs
	// change the game too.
	Game func() remote.Game
	Save func(remote.Game)

	CleanName func(string) (string, bool)

	// OnEvent is called after anything that the session does by itself.
	OnEvent func()

	room   room
	ctx    context.Context
	cancel context.CancelFunc

	stream
	sender
	hearer
}

// Start connects, and keeps trying until Close.
func (s *Session) Start() {
	s.ctx, s.cancel = context.WithCancel(context.Background())
	s.room, s.known = roomOf(s.Game().ID), remote.Game{ID: s.Game().ID}
	s.owed = question
	s.connect()
}

// Close ends all traffic.
func (s *Session) Close() { s.cancel() }

// Leave sends a goodbye to the friend, and closes the session. It works even if the browser has
// already ended the stream.
func (s *Session) Leave() {
	if s.last.number > 0 && s.trouble != Refused {
		m := s.compose(goodbye)
		if s.trouble == "" {
			s.Save(m.game.Sent())
		} else {
			m.game = s.last.game // This goodbye will probably be lost, so a move that is unsent stays so.
		}
		s.Relay.SendLast(s.room.name, s.seal(m))
	}
	s.Close()
}

// Status returns the state of the connection and of the friend. While the relay cannot be reached,
// the friend's presence is Unknown.
func (s *Session) Status() Status {
	switch {
	case s.trouble != "":
		return Status{Connection: s.trouble}
	case s.pastReplay:
		return Status{Online, s.friend}
	default:
		return Status{Connecting, s.friend}
	}
}

// Changed tells the session that the game may have changed, so that it sends any news.
func (s *Session) Changed() {
	s.speak()
	s.watchFriend()
}

// event wraps f as a callback. After f has run, the session sends whatever is due and calls
// OnEvent.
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

// after makes the timer t call f after a delay. It cancels any call that t already had pending.
func (s *Session) after(t *timer, d time.Duration, f func()) {
	t.stop()
	var ctx context.Context
	ctx, t.cancel = context.WithCancel(s.ctx)
	s.Clock.After(ctx, d, s.event(f))
}
