package browser

import (
	"context"
	"encoding/hex"
	"sync"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/json"
)

// A Relay is a server that speaks ntfy's protocol.
type Relay struct {
	URL      string // with no slash at its end
	Dispatch Dispatch
}

// RelayURL returns the relay that the export chose, or "" if live play is off.
func RelayURL() string { return Text(Root().Call("getAttribute", "data-relay")) }

// RelayHost returns the host that carries live games.
func RelayHost() string { return resolve(RelayURL()).Get("host").String() }

// Listen streams a room until ctx ends or the stream fails.
func (r Relay) Listen(ctx context.Context, room string, opened func(), heard func(text string), failed func()) {
	source := app.Window().Get("EventSource").New(r.URL + "/" + room + "/sse?since=all")
	context.AfterFunc(ctx, func() { source.Call("close") })
	once := sync.OnceFunc(opened) // ntfy's first event is named "open" too
	listenWhile(ctx, source, "open", func(app.Value) { r.Dispatch.while(ctx, once) })
	listenWhile(ctx, source, "error", func(app.Value) { r.Dispatch.while(ctx, failed) })
	onEvent := func(e app.Value) {
		var event struct {
			Event   string `json:"event"`
			Message string `json:"message"`
		}
		if json.Unmarshal(Text(e.Get("data")), &event) == nil && event.Event != "open" {
			r.Dispatch.while(ctx, func() { heard(event.Message) })
		}
	}
	listenWhile(ctx, source, "message", onEvent)
	listenWhile(ctx, source, "keepalive", onEvent) // ntfy names this event, and "message" misses it
}

// Send publishes text. The request outlives ctx and the page, so that a last move leaves.
func (r Relay) Send(ctx context.Context, room, text string, refused func(status, code int)) {
	tell := func(status, code int) { r.Dispatch.while(ctx, func() { refused(status, code) }) }
	request := map[string]any{"method": "POST", "body": text, "keepalive": true}
	settle(app.Window().Call("fetch", r.topic(room), request), func(response app.Value) {
		if response.Get("ok").Bool() {
			return
		}
		read := func(body app.Value) {
			var refusal struct {
				Code int `json:"code"`
			}
			_ = json.Unmarshal(Text(body), &refusal) // only ntfy gives a code
			tell(response.Get("status").Int(), refusal.Code)
		}
		settle(response.Call("text"), read, read)
	}, func(app.Value) { tell(0, 0) })
}

// SendLast uses a beacon, as Firefox before 133 drops a fetch when the page goes.
func (r Relay) SendLast(room, text string) { navigator().Call("sendBeacon", r.topic(room), text) }

func (r Relay) topic(room string) string { return r.URL + "/" + room + "?firebase=no" }

// RandomHex returns an even number of hexadecimal digits that nobody can guess.
func RandomHex(digits int) string {
	bytes := make([]byte, digits/2)
	random := app.Window().Get("crypto").Call("getRandomValues", app.Window().Get("Uint8Array").New(len(bytes)))
	app.CopyBytesToGo(bytes, random)
	return hex.EncodeToString(bytes)
}
