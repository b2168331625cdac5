// Package live keeps one game the same on the devices of two friends, over a relay
// that may drop, repeat, delay or forget any message.
//
// Every message holds the whole game, and each device keeps the game that has got
// furthest. So there is nothing to resend but the latest, and no heartbeat: a
// device says hello when it connects, and knows that it is connected when its own
// message comes back.
package live

import (
	"context"
	"errors"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/match"
)

const (
	echoWait   = 8 * time.Second
	firstRetry = 500 * time.Millisecond
	lastRetry  = 30 * time.Second

	statusTooManyRequests = 429
)

// A Relay passes text to all who listen in a room, the sender included. It calls
// back on the session's goroutine, later, and never once ctx has ended.
type Relay interface {
	// Listen replays what the relay still holds, and then goes on.
	Listen(ctx context.Context, room string, opened func(), heard func(text string), failed func())
	// Send calls refused with the HTTP status, or with 0 for no answer.
	Send(ctx context.Context, room, text string, refused func(status int))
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
	Limited     Connection = "limited" // the relay has had too many requests
	Refused     Connection = "refused"
	Outdated    Connection = "outdated" // the friend's page speaks a newer protocol
)

// A Session is one device's part in a live game. Set its fields, and then call Start.
type Session struct {
	Relay Relay
	Clock Clock
	// CleanName vets a name that was sent.
	CleanName func(string) (string, bool)
	// OnChange is called when another device has changed the game.
	OnChange func()

	game match.Remote
	name string

	friendAway bool
	friendAt   int64 // when the friend's latest message was sent

	connection Connection
	failures   int
	ctx        context.Context // of this attempt to connect
	cancel     context.CancelFunc
	caughtUp   bool   // the hello has come back, so what follows is no replay
	awaited    string // sent, and not yet come back
	owed       kind   // to be sent after it
}

// Start connects, and keeps trying until Close.
func (s *Session) Start(game match.Remote, name string) {
	s.game, s.name, s.connection = game, name, Connecting
	s.Reconnect()
}

// Close ends all traffic.
func (s *Session) Close() {
	if s.cancel != nil {
		s.cancel()
	}
}

// Leave says goodbye, and closes. Reconnect comes back.
func (s *Session) Leave() {
	if s.caughtUp {
		goodbye := message{kind: answer, at: s.Clock.Now().UnixMilli(), name: s.name, away: true, game: s.game}
		s.Relay.Send(s.ctx, s.game.Room, goodbye.String(), func(int) {})
	}
	s.restart()
	s.Close()
}

// FriendAway reports whether the friend's latest message was a goodbye. One who
// loses their connection sends none.
func (s *Session) FriendAway() bool { return s.friendAway }

// Game returns the game as this device has it.
func (s *Session) Game() match.Remote { return s.game }

// Connection returns how things stand with the relay.
func (s *Session) Connection() Connection { return s.connection }

// Play tells the friend of a move, a new round or another game chosen here.
func (s *Session) Play(m match.Match) {
	if m.Game != s.game.Game {
		s.game.Choice = min(s.game.Choice+1, maxChoice)
	}
	s.game.Match = m
	s.say(move)
}

// Rename tells the friend of a new name.
func (s *Session) Rename(name string) {
	if name != s.name {
		s.name = name
		s.say(answer)
	}
}

// Absorb takes in the game as another tab of this device saved it.
func (s *Session) Absorb(saved match.Remote) {
	if weigh(saved, s.game) > 0 {
		s.game = adopt(saved, s.game)
	}
}

// Reconnect starts afresh at once. Call it when the device wakes or comes online,
// as a stream can die without a word.
func (s *Session) Reconnect() {
	s.restart()
	opened := false
	s.Relay.Listen(s.ctx, s.game.Room, func() {
		opened = true
		s.send(hello)
	}, s.hear, func() { s.fail(Unreachable) })
	s.Clock.After(s.ctx, echoWait, func() {
		if !opened {
			s.fail(Unreachable)
		}
	})
}

func (s *Session) restart() {
	s.Close()
	s.ctx, s.cancel = context.WithCancel(context.Background())
	s.caughtUp, s.awaited, s.owed = false, "", 0
}

// fail tries again, and waits twice as long each time. One failure is routine.
func (s *Session) fail(why Connection) {
	s.restart()
	s.connection = why
	if s.failures == 0 && why == Unreachable {
		s.connection = Connecting
	}
	s.Clock.After(s.ctx, min(firstRetry<<min(s.failures, 8), lastRetry), s.Reconnect)
	s.failures++
}

// say sends the game once the last message has come back. Before the stream is
// open it has nothing to do, as the hello will carry the game.
func (s *Session) say(k kind) {
	switch {
	case s.awaited != "":
		s.owed = max(s.owed, k)
	case s.caughtUp:
		s.send(k)
	}
}

func (s *Session) send(k kind) {
	if !movedLast(s.game.Match) {
		k = max(k, answer)
	}
	text := message{kind: k, at: s.Clock.Now().UnixMilli(), name: s.name, game: s.game}.String()
	s.awaited, s.owed = text, 0
	s.Relay.Send(s.ctx, s.game.Room, text, func(status int) {
		switch status {
		case 0:
			s.fail(Unreachable)
		case statusTooManyRequests:
			s.fail(Limited)
		default:
			s.fail(Refused)
		}
	})
	s.Clock.After(s.ctx, echoWait, func() {
		if s.awaited == text {
			s.fail(Unreachable)
		}
	})
}

func (s *Session) hear(text string) {
	if text == s.awaited && text != "" {
		s.caughtUp, s.awaited, s.failures = true, "", 0
		if s.connection != Outdated {
			s.connection = Online
		}
		if s.owed != 0 {
			s.send(s.owed)
		}
		return
	}
	m, err := parse(text)
	if errors.Is(err, errNewer) && !s.game.Joined {
		s.connection = Outdated
	}
	if err != nil {
		return
	}
	before := s.game
	s.meet(m)
	// All who sent a message before my hello get that hello, and so need no answer.
	if reply := s.merge(m); reply != 0 && s.caughtUp {
		s.say(reply)
	}
	if s.game != before {
		s.OnChange()
	}
}

// meet notes that the friend is there, and what they are called.
func (s *Session) meet(m message) {
	name, at := m.name, m.at
	if m.game.Seat == s.game.Seat {
		// Another device of mine may know what the relay has forgotten.
		name, at = m.game.FriendName, 0
		if s.game.Joined || !m.game.Joined {
			return
		}
	}
	s.game.Joined = true
	if s.connection == Outdated {
		s.connection = Online
	}
	if at < s.friendAt {
		return
	}
	s.friendAt, s.friendAway = at, m.away && m.game.Seat != s.game.Seat
	if name, fits := s.CleanName(name); fits {
		s.game.FriendName = name
	}
}

// merge takes in a message's game if it should stand, and returns the reply that it needs, or 0.
func (s *Session) merge(m message) (reply kind) {
	weight := weigh(m.game, s.game)
	switch {
	case weight < 0:
		return answer
	case weight > 0 && follows(m.game, s.game):
		s.game = adopt(m.game, s.game)
	case weight > 0 && m.kind == move:
		return hello // either it is forged, or I have missed what another device of mine did
	case weight > 0:
		s.game = adopt(m.game, s.game)
		return answer // some may still hold the game that I had
	}
	knowsMe := m.game.Joined && (m.game.FriendName == s.name || m.game.Seat == s.game.Seat)
	// Another device of mine may leave while I stay.
	if m.kind == hello && !knowsMe || m.away && m.game.Seat == s.game.Seat {
		return answer
	}
	return 0
}
