package live

import (
	"errors"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/friend"
	"github.com/tictactoe/tictactoe/rules"
)

const (
	// A silent friend is asked after firstWait. Once the last move is older than earlyInTurn,
	// the wait for the next question is that move's age, plus laterWait.
	firstWait   = 55 * time.Second
	earlyInTurn = 45 * time.Second
	laterWait   = 95 * time.Second
	// O waits this much longer, and so hears X's question in place of asking its own.
	stagger = 5 * time.Second
	// A friend who does not answer within answerWait is away.
	answerWait = 10 * time.Second

	maxTabs = 256 // whose messages are counted
)

// hearer is the state of what is known about the friend.
type hearer struct {
	friend    Presence
	wasHere   bool           // before the latest event
	numbers   map[string]int // of each tab's latest message
	friendHas friend.Game    // from the friend's latest message that passed the check
	doubted   friend.Game    // from the friend's latest message, if that failed the check

	watched      friend.Moment // where the game stands still; zero unless the friend is here
	watchedSince time.Time

	askTimer, answerTimer timer
}

// hear takes in messages, and keeps the game once.
func (s *Session) hear(texts ...string) {
	g := s.Game()
	for _, text := range texts {
		m, err := parse(g.ID, text)
		if errors.Is(err, errNewer) {
			s.friend = Newer
		}
		if err != nil {
			continue
		}
		m.game = m.game.WithCleanNames(s.CleanName)
		next := g.Merge(m.game)
		switch fromFriend := m.from != g.Seat; {
		case g.LeadsTo(next, m.from):
			g = next
			s.noteSender(m, fromFriend)
		case fromFriend && s.caughtUp:
			s.doubted = m.game
		}
	}
	s.Keep(g)
}

// CatchUp takes in the friend's game unchecked, as a link would. A device that has lost
// its own moves, say to full storage, cannot tell them from forged ones, but its player can.
func (s *Session) CatchUp() {
	s.Keep(s.Game().Merge(s.doubted))
	s.friend, s.doubted = Unknown, friend.Game{}
	s.owed = question
}

// HeardByLink notes that the friend had to send their news in a link. One who seemed to be
// here is asked whether they still are.
func (s *Session) HeardByLink() {
	if s.friend == Here {
		s.owed = question
	}
	s.friend = ByLink
}

// noteSender takes in what a message tells besides its game.
func (s *Session) noteSender(m message, fromFriend bool) {
	if !s.isNew(m) {
		return
	}
	// A message from before this session's question may be hours old. It needs no answer, and
	// does not show that its sender is still there: their answer to the question will.
	beforeQuestion := !s.caughtUp && s.last.kind == question
	if beforeQuestion {
		s.known = s.known.Merge(m.game)
	} else {
		s.known = m.game
	}
	// The friend takes a goodbye from another device on this seat for this one's too.
	wantsAnswer := fromFriend && m.kind == question || !fromFriend && m.kind == goodbye
	if wantsAnswer && !beforeQuestion {
		s.owed = max(s.owed, news)
	}
	if !fromFriend {
		return
	}
	s.friendHas, s.doubted = m.game, friend.Game{}
	switch {
	case beforeQuestion && s.friend == ByLink: // the link is later than any replay
	case m.kind == goodbye:
		s.friend = Away
	case beforeQuestion:
		s.friend = Unknown
	default:
		s.friend = Here
		s.answerTimer.stop()
		s.askLater()
	}
}

// isNew goes by each tab's own count, as no two devices' clocks can be compared.
func (s *Session) isNew(m message) bool {
	if m.tab == s.Tab || m.number <= s.numbers[m.tab] {
		return false
	}
	if s.numbers == nil || len(s.numbers) >= maxTabs {
		s.numbers = map[string]int{}
	}
	s.numbers[m.tab] = m.number
	return true
}

// watchFriend starts the questions afresh at each step of the game. A friend who is not
// here is not asked, because they speak up when they come back.
func (s *Session) watchFriend() {
	switch now := s.Game().Moment(); {
	case s.friend != Here:
		s.watched = friend.Moment{}
		s.askTimer.stop()
	case now != s.watched:
		s.watched, s.watchedSince = now, s.Clock.Now()
		s.askLater()
	}
}

// askLater sets the time of the next question, unless the friend is heard from first.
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

func (s *Session) noAnswer() {
	if s.friend == Here || s.friend == Unknown {
		s.friend = Away
	}
}
