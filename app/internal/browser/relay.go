package browser

import (
	"context"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"encoding/json"
)

// A Relay is a server that speaks ntfy's protocol.
type Relay struct {
	URL      string // URL has no slash at its end.
	Dispatch Dispatch
}

// RelayURL returns the address of the relay that the site was built with, or "" if live play is
// off.
func RelayURL() string { return Text(Root().Call("getAttribute", "data-relay")) }

// RelayHost returns the host that carries live games.
func RelayHost() string { return resolve(RelayURL()).Get("host").String() }

// Listen streams a room's messages until ctx ends or the stream fails. A keepalive is heard as "".
// The callback failed gets the HTTP status and ntfy's error code, or two zeros if there was no
// answer. Listen uses fetch, because an EventSource cannot tell the relay's refusal from a lost
// network.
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

// readLines passes each line of a text stream to onLine, until the stream ends. The argument begun
// is the start of a line that is not complete yet.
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

// Send publishes text in a room. The request goes on even if ctx ends or the page closes, so that a
// last move is still sent.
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
			// If the relay is not ntfy, the body has no code, and the code stays 0.
			_ = json.Unmarshal([]byte(Text(body)), &refusal)
			tell(response.Get("status").Int(), refusal.Code)
		}
		settle(response.Call("text"), read, read)
	}, func(app.Value) { tell(0, 0) })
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
