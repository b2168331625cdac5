package live

import (
	"time"

	"github.com/tictactoe/tictactoe/app/internal/friend"
)

const (
	echoWait = 8 * time.Second

	// Ntfy bans an address that keeps pushing, and a whole class may share one address.
	firstRefusalWait = 10 * time.Second

	// A message that does not come back still counts against the day's quota.
	firstDeafWait = 2 * time.Second
	maxDeafWait   = 10 * time.Minute

	statusTooManyRequests = 429
	codeQuotaSpent        = 42908
)

// sender is the state of what goes out. One message is under way at a time.
type sender struct {
	known    friend.Game // as the others in the room have it
	owed     kind        // to be sent even with no news, if not 0
	last     message
	lastText string
	busy     bool // waiting for the last message to come back, or to try again

	fault     Connection // of the last message, if it failed
	faults    int        // in a row
	sendTimer timer
}

// speak sends the game if anything is due, and the way is clear.
func (s *Session) speak() {
	if !s.open || s.busy || s.owed == 0 && !s.Game().HasNews(s.known) {
		return
	}
	m := s.compose(max(s.owed, news))
	s.last, s.lastText = m, m.String()
	s.owed, s.busy = 0, true
	s.after(&s.sendTimer, echoWait, s.didNotComeBack)
	s.Relay.Send(s.ctx, m.game.ID, s.lastText, func(status, code int) {
		if s.last == m && s.busy {
			s.event(func() { s.sendFailed(status, code) })()
		}
	})
	s.Keep(m.game.Posted())
}

// noteDelivery counts what the relay holds as delivered while the friend is here. If the
// friend then goes away, whatever their last message lacked is undelivered again.
func (s *Session) noteDelivery() {
	switch g := s.Game(); {
	case s.friend == Here && g.Undelivered && !g.HasPlayFor(s.known):
		s.Keep(g.Sent())
	case s.friend == Away && s.wasHere && g.HasPlayFor(s.friendHas):
		s.Keep(g.MaybeUndelivered())
	}
	s.wasHere = s.friend == Here
}

func (s *Session) compose(k kind) message {
	g := s.Game()
	return message{kind: k, from: g.Seat, tab: s.Tab, number: s.last.number + 1, game: g}
}

func (s *Session) cameBack() {
	s.caughtUp = true
	s.Keep(s.Game().WithRefusals(0))
	if !s.busy && s.fault == "" {
		return // it was only replayed
	}
	s.sendTimer.stop()
	s.known = s.known.Merge(s.last.game)
	s.busy = false
	s.fault, s.faults = "", 0
	s.failures = 0
	if s.last.kind == question {
		s.after(&s.answerTimer, answerWait, s.noAnswer)
	}
}

// didNotComeBack blames the stream at first, as a new one may replay the message.
func (s *Session) didNotComeBack() {
	fault := Deaf
	if s.faults == 0 {
		fault = Connecting
	}
	s.retry(fault, backOff(firstDeafWait, maxDeafWait, 2*s.faults))
	s.connect()
}

func (s *Session) sendFailed(status, code int) {
	switch {
	case status == 0:
		s.retry(Unreachable, backOff(firstRetry, maxRetry, s.faults))
	case code == codeQuotaSpent:
		s.retry(Spent, s.countRefusal())
	case status == statusTooManyRequests:
		s.retry(Limited, s.countRefusal())
	default:
		s.retry(Refused, backOff(firstRetry, maxRetry, s.faults))
	}
}

// countRefusal returns how long to leave the relay alone. The count is part of the saved game,
// so that neither a reload nor another tab starts afresh.
func (s *Session) countRefusal() time.Duration {
	g := s.Game()
	s.Keep(g.WithRefusals(g.Refusals + 1))
	return s.refusalWait()
}

func (s *Session) refusalWait() time.Duration {
	return backOff(firstRefusalWait, time.Hour, max(s.Game().Refusals-1, 0))
}

// limited reports whether the relay's last answer was that it gets too many requests.
func (s *Session) limited() bool { return s.Game().Refusals > 0 }

// retry sends again after a wait. The stream stays, as the friend's moves may still come.
func (s *Session) retry(fault Connection, wait time.Duration) {
	s.fault = fault
	s.faults++
	s.after(&s.sendTimer, wait, s.sendAgain)
}

func (s *Session) sendAgain() { s.busy, s.owed = false, max(s.owed, s.last.kind) }
