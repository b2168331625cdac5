//go:build !js

package relay

import (
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func post(h http.Handler, room, text string) int {
	w := httptest.NewRecorder()
	h.ServeHTTP(w, httptest.NewRequest(http.MethodPost, "/"+room+"?firebase=no", strings.NewReader(text)))
	return w.Code
}

// A listener is a fake stream to a reader. While it is stalled, every write blocks.
type listener struct {
	*httptest.ResponseRecorder
	stalled chan struct{}
	ended   bool
	leave   context.CancelFunc
}

func (l *listener) Write(data []byte) (int, error) {
	if l.stalled != nil {
		<-l.stalled
	}
	return l.ResponseRecorder.Write(data)
}

func listen(t *testing.T, h http.Handler, room string, stalled chan struct{}) *listener {
	ctx, leave := context.WithCancel(t.Context())
	l := &listener{ResponseRecorder: httptest.NewRecorder(), stalled: stalled, leave: leave}
	go func() {
		h.ServeHTTP(l, httptest.NewRequestWithContext(ctx, http.MethodGet, "/"+room+"/sse?since=all", nil))
		l.ended = true
	}()
	synctest.Wait()
	return l
}

func (l *listener) heard() (messages []string) {
	synctest.Wait()
	for line := range strings.Lines(l.Body.String()) {
		var event struct{ Event, Message string }
		if json.Unmarshal([]byte(strings.TrimPrefix(line, "data: ")), &event) == nil && event.Event == "message" {
			messages = append(messages, event.Message)
		}
	}
	return messages
}

func TestARoomReplaysItsLatestMessagesAndThenStreams(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := New()
		for n := range maxKept + 2 {
			post(h, "room", strconv.Itoa(n))
		}
		l := listen(t, h, "room", nil)
		post(h, "other", "not mine")
		post(h, "room", "two\n\nlines")
		if got := strings.Join(l.heard(), " "); got != "2 3 4 5 6 7 8 9 two\n\nlines" {
			t.Errorf("got %q", got)
		}
		l.leave()
		time.Sleep(maxAge + time.Second)
		if got := listen(t, h, "room", nil).heard(); got != nil {
			t.Errorf("%q outlived the room", got)
		}
	})
}

func TestPastALimitItRefuses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := New()
		expect := func(what string, got, want int) {
			t.Helper()
			if got != want {
				t.Errorf("%s: got %d, want %d", what, got, want)
			}
		}
		expect("the longest message", post(h, "0", strings.Repeat("a", maxSize)), http.StatusOK)
		expect("a longer one", post(h, "0", strings.Repeat("a", maxSize+1)), http.StatusRequestEntityTooLarge)
		expect("a bad name", post(h, "a.b", ""), http.StatusNotFound)
		for range burst - 1 {
			expect("a burst", post(h, "0", ""), http.StatusOK)
		}
		expect("after it", post(h, "0", ""), http.StatusTooManyRequests)
		time.Sleep(time.Minute)

		var last *listener
		for n := range maxStreams {
			last = listen(t, h, strconv.Itoa(n/maxRoomStreams), nil)
			if n == maxRoomStreams-1 {
				expect("a full room", listen(t, h, "0", nil).Code, http.StatusTooManyRequests)
			}
		}
		expect("one stream too many", listen(t, h, "999", nil).Code, http.StatusTooManyRequests)
		last.leave()
		synctest.Wait()
		expect("once one has left", listen(t, h, "999", nil).Code, http.StatusOK)
	})
}

func TestInAFullRelayTheLongestIdleRoomMakesWay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := New()
		inUse := listen(t, h, "0", nil)
		for n := range maxRooms + 1 {
			time.Sleep(time.Millisecond)
			if code := post(h, strconv.Itoa(n), "kept"); code != http.StatusOK {
				t.Fatalf("room %d: got %d", n, code)
			}
		}
		post(h, "0", "later")
		if got := [3]int{len(inUse.heard()), len(listen(t, h, "2", nil).heard()), len(listen(t, h, "1", nil).heard())}; got != [3]int{2, 1, 0} {
			t.Errorf("the oldest three rooms have %v messages", got)
		}
		for n := 3; n <= maxRooms; n++ {
			listen(t, h, strconv.Itoa(n), nil)
		}
		if code := post(h, "new", ""); code != http.StatusTooManyRequests {
			t.Errorf("with a stream in every room: got %d", code)
		}
	})
}

func TestAStalledReaderHoldsUpNobody(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h, stall := New(), make(chan struct{})
		stalled, reading := listen(t, h, "room", stall), listen(t, h, "room", nil)
		for range backlog + 5 {
			post(h, "room", "move")
			synctest.Wait()
		}
		heard := len(reading.heard())
		close(stall)
		if synctest.Wait(); heard != backlog+5 || !stalled.ended || reading.ended {
			t.Errorf("the other heard %d, and the stalled one was cut off: %v", heard, stalled.ended)
		}
	})
}

func TestAStreamAsksNotToBeBufferedAndKeepsAlive(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := listen(t, New(), "room", nil)
		time.Sleep(keepAlive)
		synctest.Wait()
		if l.Header().Get("X-Accel-Buffering") != "no" || !strings.Contains(l.Body.String(), `"keepalive"`) {
			t.Errorf("got %v and %q", l.Header(), l.Body)
		}
	})
}
