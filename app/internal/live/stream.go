package live

import (
	"context"
	"time"
)

const (
	// openWait is how long a stream may take to open.
	openWait = 8 * time.Second

	// silence is how long a stream may carry nothing before it counts as broken. Ntfy sends a
	// keepalive every 45 s.
	silence = 55 * time.Second

	// replayWait is how long replayed messages are collected before they are merged.
	replayWait = 500 * time.Millisecond
	firstRetry = 500 * time.Millisecond
	maxRetry   = 30 * time.Second
)

// stream is the part of a session that listens to the room.
type stream struct {
	closeStream context.CancelFunc
	open        bool

	// pastReplay is true once the relay has echoed this session's last message. Anything after that
	// is new, and not a replay.
	pastReplay bool

	// replayed collects replayed messages, so that the game is saved and drawn once for all of
	// them.
	replayed []string

	heardAt time.Time

	// failures counts how many times in a row the stream has broken.
	failures int

	// watchdog waits for whichever is due: the stream's opening, its next message, or a retry.
	watchdog, replayTimer timer
}

// Wake opens the stream again. Call it when the device wakes or comes online, because a stream can
// die without any error.
func (s *Session) Wake() {
	if s.Clock.Now().Sub(s.heardAt) > silence {
		s.owed = question // The friend may have left while this device was asleep.
	}
	if s.limited() {
		return // The relay asked for a pause, and a timer will try again.
	}
	if s.fault != "" {
		s.sendAgain()
	}
	s.connect()
}

// Offline tells the session that the device has lost its network.
func (s *Session) Offline() {
	s.failures = max(s.failures, 1)
	s.lose()
}

func (s *Session) connect() {
	s.disconnect()
	var ctx context.Context
	ctx, s.closeStream = context.WithCancel(s.ctx)
	s.after(&s.watchdog, openWait, s.lose)
	s.Relay.Listen(ctx, s.room.name, s.event(s.opened), s.heard, func(status, _ int) {
		s.event(func() { s.listenFailed(status) })()
	})
}

func (s *Session) listenFailed(status int) {
	if status != statusTooManyRequests {
		s.lose()
		return
	}
	s.failures = 0 // The relay did answer, so this is not a network failure.
	s.after(&s.watchdog, s.countRefusal(), s.connect)
}

func (s *Session) disconnect() {
	if s.closeStream != nil {
		s.closeStream()
	}
	s.replayTimer.stop()
	s.open, s.pastReplay, s.replayed = false, false, nil
}

// lose closes a broken stream, and opens another after a wait that doubles each time.
func (s *Session) lose() {
	s.disconnect()
	s.after(&s.watchdog, backOff(firstRetry, maxRetry, s.failures), s.connect)
	s.failures++
}

func (s *Session) opened() {
	s.open, s.heardAt = true, s.Clock.Now()
	s.watchSilence()
	s.after(&s.replayTimer, replayWait, s.endReplay)
}

func (s *Session) watchSilence() {
	if left := silence - s.Clock.Now().Sub(s.heardAt); left > 0 {
		s.after(&s.watchdog, left, s.watchSilence)
	} else {
		s.lose()
	}
}

// heard gets each text from the stream. It sorts out keepalives and this session's own echo, and
// passes other messages on to hear, at once or after the replay.
func (s *Session) heard(text string) {
	s.heardAt = s.Clock.Now()
	switch {
	case text == "" && s.fault == Deaf:
		// A keepalive shows that the stream works again, so ask for a replay of what was missed.
		s.connect()
	case text == "":
		s.failures = 0
		s.OnEvent()
	case text == s.lastText:
		s.event(func() {
			s.takeReplay()
			s.cameBack()
		})()
	case s.pastReplay:
		s.event(func() { s.hear(text) })()
	default:
		s.replayed = append(s.replayed, text)
		if len(s.replayed) == 1 {
			s.after(&s.replayTimer, replayWait, s.endReplay)
		}
	}
}

// takeReplay merges all the replayed messages that have been collected.
func (s *Session) takeReplay() {
	s.replayTimer.stop()
	s.hear(s.replayed...)
	s.replayed = nil
}

// endReplay runs if a replay did not include this session's last message. The relay may then have
// forgotten other messages too, so the session asks the friend for the game.
func (s *Session) endReplay() {
	s.takeReplay()
	if !s.busy || s.fault != "" {
		s.owed = question
	}
}
