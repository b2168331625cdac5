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

	openedAt, heardAt time.Time

	// watchdog waits for the stream to open, and then for each of its messages.
	watchdog, replayTimer timer
}

// Wake opens the stream again. Call it when the device wakes or comes online, because a stream can
// die without any error.
func (s *Session) Wake() {
	if s.Clock.Now().Sub(s.heardAt) > silence {
		s.owed = question // The friend may have left while this device was asleep.
	}
	switch s.trouble {
	case Refused: // The relay has asked for a rest, so that is not cut short.
	case Unreachable:
		s.disconnect()
		s.retryWait = 0
		s.retry()
	default:
		s.connect()
	}
}

// Offline tells the session that the device has lost its network.
func (s *Session) Offline() { s.lose() }

func (s *Session) connect() {
	s.disconnect()
	var ctx context.Context
	ctx, s.closeStream = context.WithCancel(s.ctx)
	s.after(&s.watchdog, openWait, s.lose)
	s.Relay.Listen(ctx, s.room.name, s.event(s.opened), s.heard, s.event(s.broke))
}

func (s *Session) disconnect() {
	if s.closeStream != nil {
		s.closeStream()
	}
	s.watchdog.stop()
	s.replayTimer.stop()
	s.open, s.pastReplay, s.replayed = false, false, nil
}

// broke runs when the stream has ended or fallen silent. Networks often cut a stream that has worked
// for a while, so that does not count as a failure.
func (s *Session) broke() {
	if s.pastReplay && s.trouble == "" && s.Clock.Now().Sub(s.openedAt) > firstRetry {
		s.connect()
	} else {
		s.lose()
	}
}

// lose gives the stream up until the next try.
func (s *Session) lose() {
	s.disconnect()
	s.fail(Unreachable)
}

func (s *Session) opened() {
	s.open, s.openedAt = true, s.Clock.Now()
	s.heard("")
	s.after(&s.replayTimer, replayWait, s.endReplay)
}

// heard gets each text from the stream. It sorts out keepalives and this session's own echo, and
// passes other messages on to hear, at once or after the replay.
func (s *Session) heard(text string) {
	s.heardAt = s.Clock.Now()
	s.after(&s.watchdog, silence, s.broke)
	switch {
	case text == "":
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

// endReplay runs if this session's last message has not come back within replayWait. Unless that
// message is still under way, the relay has forgotten it, and perhaps others too. So the session
// asks the friend for the game.
func (s *Session) endReplay() {
	s.takeReplay()
	if !s.busy {
		s.owed = question
	}
}
