package browser

import (
	"context"
	"encoding/hex"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"encoding/json"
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

// Listen streams a room until ctx ends or the stream fails. It does not use an EventSource,
// because that cannot tell a refusal from a lost network.
func (r Relay) Listen(ctx context.Context, room string, opened func(), heard func(text string), failed func(status, code int)) {
	abort := app.Window().Get("AbortController").New()
	context.AfterFunc(ctx, func() { abort.Call("abort") })
	request := map[string]any{"cache": "no-store", "signal": abort.Get("signal")}
	r.fetch(ctx, r.URL+"/"+room+"/sse?since=all", request, failed, func(response app.Value) {
		ended := func() { r.Dispatch.while(ctx, func() { failed(0, 0) }) }
		if response.Get("body").IsNull() {
			ended()
			return
		}
		r.Dispatch.while(ctx, opened)
		text := response.Get("body").Call("pipeThrough", app.Window().Get("TextDecoderStream").New())
		onLine := func(line string) {
			var event struct {
				Event   string `json:"event"`
				Message string `json:"message"`
			}
			data, isData := strings.CutPrefix(line, "data:")
			if isData && json.Unmarshal([]byte(data), &event) == nil && event.Event != "open" {
				r.Dispatch.while(ctx, func() { heard(event.Message) })
			}
		}
		readLines(text.Call("getReader"), "", onLine, ended)
	})
}

// readLines reads a stream of text to its end. Begun is the part of a line that has come so far.
func readLines(reader app.Value, begun string, onLine func(string), ended func()) {
	settle(reader.Call("read"), func(chunk app.Value) {
		if chunk.Get("done").Bool() {
			ended()
			return
		}
		lines := strings.Split(begun+chunk.Get("value").String(), "\n")
		for _, line := range lines[:len(lines)-1] {
			onLine(line)
		}
		readLines(reader, lines[len(lines)-1], onLine, ended)
	}, func(app.Value) { ended() })
}

// Send publishes text. The request outlives ctx and the page, so that a last move leaves.
func (r Relay) Send(ctx context.Context, room, text string, failed func(status, code int)) {
	r.fetch(ctx, r.topic(room), map[string]any{"method": "POST", "body": text, "keepalive": true}, failed, ignore)
}

func (r Relay) fetch(ctx context.Context, url string, request map[string]any, failed func(status, code int), succeeded func(response app.Value)) {
	tell := func(status, code int) { r.Dispatch.while(ctx, func() { failed(status, code) }) }
	settle(app.Window().Call("fetch", url, request), func(response app.Value) {
		if response.Get("ok").Bool() {
			succeeded(response)
			return
		}
		read := func(body app.Value) {
			var refusal struct {
				Code int `json:"code"`
			}
			_ = json.Unmarshal([]byte(Text(body)), &refusal) // only ntfy gives a code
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
