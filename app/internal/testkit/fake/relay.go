package fake

import (
	"context"
	"slices"
	"time"
)

// A Relay is a fake relay. It passes every message to every stream, whatever their rooms.
type Relay struct {
	Clock *Clock
	Kept  []string // Kept holds the messages that a new stream is sent again.

	// Saw holds the room and the text of every request, which is all that a real relay is told.
	Saw []string

	Posts, Listens int // Posts and Listens count the requests so far.

	// Refuses makes the relay answer every request with an error.
	Refuses bool

	// Down makes every request fail with no answer.
	Down bool

	// Silent keeps the streams open, but lets no message through.
	Silent bool

	// Delays, if set, returns the delay of each copy of a message to a listener. No delay loses the
	// message, and several repeat it.
	Delays func() []time.Duration

	streams []stream
}

type stream struct {
	ctx   context.Context
	heard func(string)
	ended func()
}

const (
	latency   = 10 * time.Millisecond
	keepalive = 45 * time.Second
)

func (r *Relay) Listen(ctx context.Context, room string, opened func(), heard func(string), ended func()) {
	r.Listens++
	r.Saw = append(r.Saw, room)
	if r.refuses(ctx, func(bool) { ended() }) {
		return
	}
	s := stream{ctx, heard, ended}
	r.streams = append(r.streams, s)
	r.Clock.After(ctx, latency, opened)
	for _, text := range r.Kept {
		r.deliver(s, latency, text)
	}
	r.keepAlive(s)
}

func (r *Relay) keepAlive(s stream) {
	r.deliver(s, keepalive, "")
	r.Clock.After(s.ctx, keepalive, func() { r.keepAlive(s) })
}

func (r *Relay) deliver(s stream, delay time.Duration, text string) {
	r.Clock.After(s.ctx, delay, func() {
		if !r.Silent {
			s.heard(text)
		}
	})
}

func (r *Relay) Streams() int {
	r.dropClosed()
	return len(r.streams)
}

func (r *Relay) dropClosed() {
	r.streams = slices.DeleteFunc(r.streams, func(s stream) bool { return s.ctx.Err() != nil })
}

// Send publishes a message, or refuses it.
func (r *Relay) Send(ctx context.Context, room, text string, failed func(refused bool)) {
	r.Posts++
	r.Saw = append(r.Saw, room, text)
	if !r.refuses(ctx, failed) {
		r.Publish(text)
	}
}

func (r *Relay) refuses(ctx context.Context, failed func(refused bool)) bool {
	refused := r.Refuses
	if !r.Down && !refused {
		return false
	}
	r.Clock.After(ctx, latency, func() { failed(refused) })
	return true
}

// SendLast is like Send, but reports no failure.
func (r *Relay) SendLast(room, text string) {
	r.Send(context.Background(), room, text, func(bool) {})
}

// Publish passes text to every stream.
func (r *Relay) Publish(text string) {
	r.Kept = append(r.Kept, text)
	r.dropClosed()
	for _, s := range r.streams {
		delays := []time.Duration{latency}
		if r.Delays != nil {
			delays = r.Delays()
		}
		for _, delay := range delays {
			r.deliver(s, delay, text)
		}
	}
}

// Restart forgets every message, and breaks every stream.
func (r *Relay) Restart() {
	for _, s := range r.streams {
		r.Clock.After(s.ctx, latency, s.ended)
	}
	r.Kept, r.streams = nil, nil
}
