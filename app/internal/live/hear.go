package live

import (
	"time"

	"github.com/tictactoe/tictactoe/app/internal/remote"
	"github.com/tictactoe/tictactoe/rules"
)

const (
	// firstWait is how long a friend may be silent before the session asks whether they are there.
	firstWait = 55 * time.Second

	// Once the last move is older than earlyInTurn, the wait for the next question is that move's
	// age plus laterWait.
	earlyInTurn = 45 * time.Second

	laterWait = 95 * time.Second

	// O waits this much longer than X before it asks, so that the two do not ask at the same time.
	stagger = 5 * time.Second

	// A friend who does not answer within answerWait is shown as away.
	answerWait = 5 * time.Second

	maxSenders = 256 // maxSenders limits how many message numbers a session remembers.
)

// hearer is the part of a session that tracks what is known about the friend.
type hearer struct {
	friend  Presence
	numbers map[string]int // numbers holds the number of the latest message from each sender.

	// watched is the step at which the game is waiting. It is zero unless the friend is present.
	watched      remote.Moment
	watchedSince time.Time

	askTimer, answerTimer timer
}

// hear merges messages from the relay into the game, and then saves the game once. A message that
// opens is trusted as a link is, because its sender has the link. Any other is ignored.
func (s *Session) hear(texts ...string) {
	g := s.Game()
	for _, text := range texts {
		plain, opened := s.room.open(text)
		m, valid := parse(plain)
		if !opened || !valid || m.game.ID != g.ID {
			continue
		}
		m.game = m.game.WithCleanNames(s.CleanName)
		g = g.Merge(m.game)
		s.learnOfSender(m, m.from != g.Seat)
	}
	s.Save(g)
}

// HeardByLink tells the session that the friend had to send their news in a link. They are then away,
// unless they answer a question.
func (s *Session) HeardByLink() {
	if s.friend == Here {
		s.owed = question
	}
	s.friend = Away
}

// learnOfSender learns what a message says about its sender: whether the friend is present, and
// whether an answer is due.
func (s *Session) learnOfSender(m message, fromFriend bool) {
	if !s.isNew(m) {
		return
	}
	// A message that the relay replays before this session's first question may be hours old. It
	// needs no answer, and does not prove that its sender is still there. Only an answer to the
	// question proves that.
	beforeQuestion := !s.pastReplay && s.last.kind == question
	if beforeQuestion {
		s.known = s.known.Merge(m.game)
	} else {
		s.known = m.game
	}
	// A goodbye from another device in this seat also needs an answer, or the friend would think
	// that this device has left too.
	wantsAnswer := fromFriend && m.kind == question || !fromFriend && m.kind == goodbye
	if wantsAnswer && !beforeQuestion {
		s.owed = max(s.owed, news)
	}
	switch {
	case !fromFriend, beforeQuestion:
	case m.kind == goodbye:
		s.friend = Away
	default:
		s.friend = Here
		s.answerTimer.stop()
		s.askLater()
	}
}

// isNew reports whether a message has not been heard before. It goes by each sender's own message
// count, because two devices' clocks cannot be compared.
func (s *Session) isNew(m message) bool {
	if m.sender == s.Name || m.number <= s.numbers[m.sender] {
		return false
	}
	if s.numbers == nil || len(s.numbers) >= maxSenders {
		s.numbers = map[string]int{}
	}
	s.numbers[m.sender] = m.number
	return true
}

// watchFriend restarts the wait for the next "are you there?" question at each step of the game. A
// friend who is away is not asked, because their page sends a message when it comes back.
func (s *Session) watchFriend() {
	switch now := s.Game().Moment(); {
	case s.friend != Here:
		s.watched = remote.Moment{}
		s.askTimer.stop()
	case now != s.watched:
		s.watched, s.watchedSince = now, s.Clock.Now()
		s.askLater()
	}
}

// askLater schedules the next question to the friend. Any message from the friend postpones it.
func (s *Session) askLater() {
	wait := firstWait
	if still := s.Clock.Now().Sub(s.watchedSince); still > earlyInTurn {
		wait = still + laterWait
	}
	if s.Game().Seat == rules.O {
		wait += stagger
	}
	s.after(&s.askTimer, wait, func() { s.owed = question })
}
