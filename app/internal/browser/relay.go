package browser

import (
	"context"
	"encoding/json"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// A Relay is a server that speaks ntfy's protocol.
type Relay struct {
	URL      string // URL has no slash at its end.
	Dispatch Dispatch
}

// RelayURL returns the address of the relay that the site was built with, or "" if live play is
// off.
func RelayURL() string { return Text(Root().Call("getAttribute", "data-relay")) }

func RelayHost() string { return resolve(RelayURL()).Get("host").String() }

// Listen streams a room's messages until ctx ends. A keepalive is heard as "". If the stream fails,
// the caller must end ctx, or the browser would keep reconnecting at a pace of its own.
func (r Relay) Listen(ctx context.Context, room string, opened func(), heard func(text string), ended func()) {
	source := app.Window().Get("EventSource").New(r.URL + "/" + room + "/sse?since=all")
	context.AfterFunc(ctx, func() { source.Call("close") })
	on := func(name string, handle func(event app.Value)) {
		listenWhile(ctx, source, name, func(event app.Value) { r.Dispatch.while(ctx, func() { handle(event) }) })
	}
	on("open", func(app.Value) { opened() })
	on("error", func(app.Value) { ended() })
	on("keepalive", func(app.Value) { heard("") })
	on("message", func(event app.Value) {
		var data struct{ Message string }
		if json.Unmarshal([]byte(Text(event.Get("data"))), &data) == nil {
			heard(data.Message)
		}
	})
}

// Send publishes text in a room. The request goes on even if ctx ends or the page closes, so that a
// last move is still sent.
func (r Relay) Send(ctx context.Context, room, text string, failed func(refused bool)) {
	tell := func(refused bool) { r.Dispatch.while(ctx, func() { failed(refused) }) }
	request := map[string]any{"method": "POST", "body": text, "keepalive": true}
	settle(app.Window().Call("fetch", r.topic(room), request), func(response app.Value) {
		if !response.Get("ok").Bool() {
			tell(true)
		}
	}, func(app.Value) { tell(false) })
}

// SendLast publishes text from a closing page. It uses a beacon, because Firefox before version 133
// cancels a fetch when the page closes.
func (r Relay) SendLast(room, text string) { navigator().Call("sendBeacon", r.topic(room), text) }

// topic returns the URL that publishes in a room. Its query stops ntfy from forwarding the message
// to Google's Firebase.
func (r Relay) topic(room string) string { return r.URL + "/" + room + "?firebase=no" }

// Random returns bytes that nobody can guess. Unlike crypto.subtle, it works on plain HTTP.
func Random(size int) []byte {
	bytes := make([]byte, size)
	app.CopyBytesToGo(bytes, app.Window().Get("crypto").Call("getRandomValues", app.Window().Get("Uint8Array").New(size)))
	return bytes
}
