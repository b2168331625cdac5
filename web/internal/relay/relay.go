//go:build !js

// Package relay passes messages between the pages of a live game, from memory. It speaks the two
// requests of ntfy's protocol that the pages make: POST /ROOM and GET /ROOM/sse. It is all in
// relay.go.
//
// # Limits
//
// A request over the limit on rooms, streams or rate gets status 429. A message that is too long
// gets 413.
//
//   - It has 2,000 rooms, and forgets each after 12 hours unused. When it is full, the room that
//     has been idle longest with no stream makes way.
//   - A room keeps its last 8 messages, of at most 4,096 bytes each.
//   - A room can have 16 streams, and the relay 4,096 in all. A stream that falls 32 messages
//     behind is cut off.
//   - A room accepts a burst of 60 requests, and then 5 a second.
package relay

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"regexp"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// These limits keep the stored messages under 64 MB.
const (
	maxRooms       = 2000
	maxKept        = 8 // A room keeps only its last messages, because each one holds the whole game.
	maxSize        = 4096
	maxStreams     = 4096
	maxRoomStreams = 16
	maxAge         = 12 * time.Hour
	burst          = 60 // A room accepts this many requests at once.
	perSecond      = 5  // After a burst, a room accepts this many requests each second.

	backlog   = 32 // A reader that falls this many messages behind is cut off.
	writeWait = 10 * time.Second
	keepAlive = 30 * time.Second
)

var roomName = regexp.MustCompile(`^[-_A-Za-z0-9]{1,64}$`)

type relay struct {
	mu      sync.Mutex
	rooms   map[string]*room
	streams int
}

type room struct {
	kept    []string
	readers map[chan string]bool
	limiter *rate.Limiter
	used    time.Time
}

func New() http.Handler {
	r, mux := &relay{rooms: map[string]*room{}}, http.NewServeMux()
	mux.HandleFunc("POST /{room}", r.publish)
	mux.HandleFunc("GET /{room}/sse", r.subscribe)
	return mux
}

// enter calls f with a request's room, while it holds the lock. If a limit is reached or f returns
// false, enter refuses the request and returns false.
func (r *relay) enter(w http.ResponseWriter, req *http.Request, f func(*room) bool) bool {
	// Like ntfy, the relay answers a page of any origin. A room's name is what keeps others out.
	w.Header().Set("Access-Control-Allow-Origin", "*")
	name := req.PathValue("room")
	if !roomName.MatchString(name) {
		http.Error(w, "not a room's name", http.StatusNotFound)
		return false
	}
	r.mu.Lock()
	room := r.room(name)
	ok := room != nil && room.limiter.Allow() && f(room)
	r.mu.Unlock()
	if !ok {
		http.Error(w, "the relay is at a limit", http.StatusTooManyRequests)
	}
	return ok
}

// room returns the room with a name, and creates it if needed. It returns nil if the relay is full.
func (r *relay) room(name string) *room {
	expired := func(_ string, room *room) bool { return len(room.readers) == 0 && time.Since(room.used) > maxAge }
	if known := r.rooms[name]; known == nil || expired(name, known) {
		maps.DeleteFunc(r.rooms, expired)
		if len(r.rooms) >= maxRooms && !r.dropLongestIdle() {
			return nil
		}
		r.rooms[name] = &room{readers: map[chan string]bool{}, limiter: rate.NewLimiter(perSecond, burst)}
	}
	r.rooms[name].used = time.Now()
	return r.rooms[name]
}

// dropLongestIdle deletes the room that has been unused longest, among those with no open stream.
// It reports whether there was such a room.
func (r *relay) dropLongestIdle() bool {
	var idlest string
	for name, room := range r.rooms {
		if len(room.readers) == 0 && (idlest == "" || room.used.Before(r.rooms[idlest].used)) {
			idlest = name
		}
	}
	delete(r.rooms, idlest)
	return idlest != ""
}

func (r *relay) publish(w http.ResponseWriter, req *http.Request) {
	body, err := io.ReadAll(http.MaxBytesReader(w, req.Body, maxSize))
	if err != nil {
		http.Error(w, "a message has at most 4,096 bytes", http.StatusRequestEntityTooLarge)
		return
	}
	message := string(body)
	r.enter(w, req, func(room *room) bool {
		if len(room.kept) == maxKept {
			room.kept[0], room.kept = "", room.kept[1:]
		}
		room.kept = append(room.kept, message)
		for reader := range room.readers {
			select {
			case reader <- message:
			default:
				delete(room.readers, reader)
				close(reader)
			}
		}
		return true
	})
}

func (r *relay) subscribe(w http.ResponseWriter, req *http.Request) {
	reader := make(chan string, backlog)
	var joined *room
	if !r.enter(w, req, func(room *room) bool {
		if r.streams >= maxStreams || len(room.readers) >= maxRoomStreams {
			return false
		}
		for _, message := range room.kept {
			reader <- message
		}
		joined, room.readers[reader] = room, true
		r.streams++
		return true
	}) {
		return
	}
	defer func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		delete(joined.readers, reader)
		r.streams--
	}()
	stream(w, req, reader)
}

// stream writes messages as they come, until the reader goes or falls behind.
func stream(w http.ResponseWriter, req *http.Request, messages <-chan string) {
	control := http.NewResponseController(w)
	// The server's read timeout is turned off, because a stream never ends by itself.
	_ = control.SetReadDeadline(time.Time{})
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Accel-Buffering", "no") // Without this header, nginx would buffer the stream.
	for event, message, open := "open", "", true; open; {
		// This cannot fail, because JSON can hold any string.
		data, _ := json.Marshal(map[string]string{"event": event, "message": message})
		_ = control.SetWriteDeadline(time.Now().Add(writeWait))
		if _, err := fmt.Fprintf(w, "event: %s\ndata: %s\n\n", event, data); err != nil || control.Flush() != nil {
			return
		}
		select {
		case message, open = <-messages:
			event = "message"
		case <-time.After(keepAlive):
			event, message = "keepalive", ""
		case <-req.Context().Done():
			return
		}
	}
}
