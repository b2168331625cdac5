package browser

import (
	"context"
	"encoding/hex"
	"encoding/json"
	"sync"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/match"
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
	listenWhile(ctx, source, "message", func(e app.Value) {
		var event struct{ Event, Message string }
		if json.Unmarshal([]byte(Text(e.Get("data"))), &event) == nil && event.Event == "message" {
			r.Dispatch.while(ctx, func() { heard(event.Message) })
		}
	})
}

// Send publishes text. The request outlives ctx and the page, so that a last move leaves.
func (r Relay) Send(ctx context.Context, room, text string, refused func(status int)) {
	tell := func(status int) { r.Dispatch.while(ctx, func() { refused(status) }) }
	request := map[string]any{"method": "POST", "body": text, "keepalive": true}
	settle(app.Window().Call("fetch", r.URL+"/"+room+"?firebase=no", request), func(response app.Value) {
		if !response.Get("ok").Bool() {
			tell(response.Get("status").Int())
		}
	}, func(app.Value) { tell(0) })
}

// NewRoom returns a room's name that nobody can guess.
func NewRoom() string {
	name := make([]byte, match.RoomLength/2)
	random := app.Window().Get("crypto").Call("getRandomValues", app.Window().Get("Uint8Array").New(len(name)))
	app.CopyBytesToGo(name, random)
	return hex.EncodeToString(name)
}
