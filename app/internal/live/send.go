package live

import (
	"time"

	"github.com/tictactoe/tictactoe/app/internal/remote"
)

const (
	// echoWait is how long the relay may take to echo a message before the message counts as lost.
	echoWait = 8 * time.Second

	// The wait after a failure starts at firstRetry, and doubles up to lastRetry. It starts long,
	// because ntfy bans an address that keeps trying, and a whole class may share one address.
	firstRetry = 10 * time.Second
	lastRetry  = 640 * time.Second
)

// sender is the part of a session that sends messages. Only one message is under way at a time.
type sender struct {
	// known is the game as the other devices in the room have it.
	known remote.Game

	// owed says which message must be sent even if the game has not changed. It is 0 if none must.
	owed kind

	last     message
	lastText string

	// Nothing is sent while the session is busy. It is then either waiting for the relay to echo the
	// last message, or resting after a failure.
	busy, resting bool

	trouble   Connection    // trouble is why the last try failed, if it did.
	retryWait time.Duration // retryWait is the latest wait after a failure. A success clears it.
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
	s.after(&s.sendTimer, echoWait, s.lose)
	// The stream stays open if a message fails, because the friend's moves may still come.
	s.Relay.Send(s.ctx, s.room.name, s.lastText, func(refused bool) {
		why := Unreachable
		if refused {
			why = Refused
		}
		if s.last == m && s.busy {
			s.event(func() { s.fail(why) })()
		}
	})
	s.Save(m.game.Sent())
}

func (s *Session) compose(k kind) message {
	g := s.Game()
	return message{kind: k, from: g.Seat, sender: s.Name, number: s.last.number + 1, game: g}
}

func (s *Session) seal(m message) string {
	return s.room.seal(m.String(), [nonceSize]byte(s.Random(nonceSize)))
}

// cameBack runs when the relay echoes this session's last message. That proves that the message got
// through, so the next one may go.
func (s *Session) cameBack() {
	s.pastReplay = true
	if !s.busy {
		return // This is only a replay of a message that had already come back.
	}
	s.sendTimer.stop()
	s.known = s.known.Merge(s.last.game)
	s.busy, s.resting, s.trouble, s.retryWait = false, false, "", 0
	if s.last.kind == question {
		s.after(&s.answerTimer, answerWait, func() { s.friend = Away })
	}
}

// fail rests for a while, and then tries again. Every failure takes this way, and any more during
// the rest change nothing.
func (s *Session) fail(why Connection) {
	if s.resting {
		return
	}
	s.trouble, s.busy, s.resting = why, true, true
	s.friend, s.owed = Unknown, question
	s.retryWait = min(max(2*s.retryWait, firstRetry), lastRetry)
	s.after(&s.sendTimer, s.retryWait, s.retry)
}

func (s *Session) retry() {
	s.sendTimer.stop()
	s.busy, s.resting = false, false
	if !s.open {
		s.connect()
	}
}
