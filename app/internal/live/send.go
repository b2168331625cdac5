package live

import (
	"time"

	"github.com/tictactoe/tictactoe/app/internal/friend"
)

const (
	// echoWait is how long the relay may take to echo a message before the message counts as lost.
	echoWait = 8 * time.Second

	// The first wait after a refusal is long, because ntfy bans an address that keeps trying, and a
	// whole class may share one address.
	firstRefusalWait = 10 * time.Second

	// These waits grow quickly, because a message that the relay never echoes still counts against
	// the day's quota.
	firstDeafWait = 2 * time.Second
	maxDeafWait   = 10 * time.Minute

	statusTooManyRequests = 429
	codeQuotaSpent        = 42908
)

// sender is the part of a session that sends messages. Only one message is under way at a time.
type sender struct {
	// known is the game as the other devices in the room have it.
	known friend.Game

	// owed says which message must be sent even if the game has not changed. It is 0 if none must.
	owed kind

	last     message
	lastText string

	// busy is true while the session waits for the relay to echo the last message, or waits to try
	// again.
	busy bool

	fault     Connection // fault is why the last message failed, if it did.
	faults    int        // faults counts the failures in a row.
	sendTimer timer
}

// speak sends the game if there is news or a message is owed. It waits until the stream is open and
// no other message is under way.
func (s *Session) speak() {
	if !s.open || s.busy || s.owed == 0 && !s.Game().HasNews(s.known) {
		return
	}
	m := s.compose(max(s.owed, news))
	s.last, s.lastText = m, s.seal(m)
	s.owed, s.busy = 0, true
	s.after(&s.sendTimer, echoWait, s.didNotComeBack)
	s.Relay.Send(s.ctx, s.room.name, s.lastText, func(status, code int) {
		if s.last == m && s.busy {
			s.event(func() { s.sendFailed(status, code) })()
		}
	})
	s.Save(m.game.Posted())
}

// trackDelivery updates whether the player's move counts as delivered. While the friend is present,
// a move that the relay holds counts as delivered. If the friend then goes away, anything that
// their last message lacked counts as undelivered again.
func (s *Session) trackDelivery() {
	switch g := s.Game(); {
	case s.friend == Here && g.Undelivered && !g.HasPlayFor(s.known):
		s.Save(g.Sent())
	case s.friend == Away && s.wasHere && g.HasPlayFor(s.friendHas):
		s.Save(g.MaybeUndelivered())
	}
	s.wasHere = s.friend == Here
}

func (s *Session) compose(k kind) message {
	g := s.Game()
	return message{kind: k, from: g.Seat, tab: s.Tab, number: s.last.number + 1, game: g}
}

func (s *Session) seal(m message) string {
	return s.room.seal(m.String(), [nonceSize]byte(s.Random(nonceSize)))
}

// cameBack runs when the relay echoes this session's last message. That proves that the message got
// through, so the next one may go.
func (s *Session) cameBack() {
	s.pastReplay = true
	s.Save(s.Game().WithRefusals(0))
	if !s.busy && s.fault == "" {
		return // This is only a replay of a message that had already come back.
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

// didNotComeBack runs when the relay has not echoed a message in time. The first time, it assumes
// that the stream is broken, because a new stream may replay the message.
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
		s.retry(Rejected, backOff(firstRetry, maxRetry, s.faults))
	}
}

// countRefusal counts a "too many requests" answer, and returns how long to wait before the next
// request. The count is saved with the game, so that a reload or another tab does not start again
// from zero.
func (s *Session) countRefusal() time.Duration {
	g := s.Game()
	s.Save(g.WithRefusals(g.Refusals + 1))
	return s.refusalWait()
}

func (s *Session) refusalWait() time.Duration {
	return backOff(firstRefusalWait, time.Hour, max(s.Game().Refusals-1, 0))
}

// limited reports whether the relay's last answer was "too many requests".
func (s *Session) limited() bool { return s.Game().Refusals > 0 }

// retry sends the last message again after a wait. It leaves the stream open, because the friend's
// moves may still come.
func (s *Session) retry(fault Connection, wait time.Duration) {
	s.fault = fault
	s.faults++
	s.after(&s.sendTimer, wait, s.sendAgain)
}

func (s *Session) sendAgain() { s.busy, s.owed = false, max(s.owed, s.last.kind) }
