package live

import (
	"context"
	"time"
)

const (
	openWait = 8 * time.Second
	// silence is how long a stream may say nothing. Ntfy sends a keepalive every 45 s.
	silence    = 55 * time.Second
	replayWait = 500 * time.Millisecond
	firstRetry = 500 * time.Millisecond
	maxRetry   = 30 * time.Second
)

// stream is the state of listening to the room.
type stream struct {
	closeStream context.CancelFunc
	open        bool
	caughtUp    bool     // this session's last message has come back, so what follows is no replay
	replayed    []string // and not yet taken in, as they are saved and drawn once
	heardAt     time.Time
	failures    int

	watchdog, replayTimer timer
}

// Wake opens the stream afresh. Call it when the device wakes or comes online, as a
// stream can die without a word.
func (s *Session) Wake() {
	if s.Clock.Now().Sub(s.heardAt) > silence {
		s.owed = question // the friend may have gone meanwhile
	}
	if s.limited() {
		return // a timer tries again
	}
	if s.fault != "" {
		s.sendAgain()
	}
	s.connect()
}

// Offline is for a device that knows that it has lost its network.
func (s *Session) Offline() {
	s.failures = max(s.failures, 1)
	s.lose()
}

func (s *Session) connect() {
	s.disconnect()
	var ctx context.Context
	ctx, s.closeStream = context.WithCancel(s.ctx)
	s.after(&s.watchdog, openWait, s.lose)
	s.Relay.Listen(ctx, s.known.ID, s.event(s.opened), s.heard, func(status, _ int) {
		s.event(func() { s.listenFailed(status) })()
	})
}

func (s *Session) listenFailed(status int) {
	if status != statusTooManyRequests {
		s.lose()
		return
	}
	s.failures = 0 // The relay was reached.
	s.after(&s.watchdog, s.countRefusal(), s.connect)
}

func (s *Session) disconnect() {
	if s.closeStream != nil {
		s.closeStream()
	}
	s.replayTimer.stop()
	s.open, s.caughtUp, s.replayed = false, false, nil
}

// lose tries again, and waits twice as long each time.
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

func (s *Session) heard(text string) {
	s.heardAt = s.Clock.Now()
	switch {
	case text == "" && s.fault == Deaf:
		s.connect() // the way is clear again, so a replay may bring what was missed
	case text == "":
		s.failures = 0
		s.OnEvent()
	case text == s.lastText:
		s.event(func() {
			s.takeReplay()
			s.cameBack()
		})()
	case s.caughtUp:
		s.event(func() { s.hear(text) })()
	default:
		s.replayed = append(s.replayed, text)
		if len(s.replayed) == 1 {
			s.after(&s.replayTimer, replayWait, s.endReplay)
		}
	}
}

func (s *Session) takeReplay() {
	s.replayTimer.stop()
	s.hear(s.replayed...)
	s.replayed = nil
}

// endReplay runs if a replay did not bring this session's last message back. The relay may
// then have forgotten others too, so the friend is asked how the game stands.
func (s *Session) endReplay() {
	s.takeReplay()
	if !s.busy || s.fault != "" {
		s.owed = question
	}
}
