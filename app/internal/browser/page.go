package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// The other side of these is web/static/takeover.js and game/standin/5-handover.js.

// StandingIn reports whether the player may be in mid-round with the page's script.
func StandingIn() bool { return app.Window().Call("standingIn").Bool() }

// WaitOutGesture returns once no tap is under way on the stand-in's page.
func WaitOutGesture() {
	for app.Window().Call("inMidGesture").Bool() {
		time.Sleep(50 * time.Millisecond)
	}
}

// MakeRoom gives go-app, which replaces the body's first element, one that nobody needs.
func MakeRoom() { Document().Get("body").Call("prepend", Document().Call("createElement", "div")) }

// HandOver ends the stand-in, and returns the entries of its log that storage refused.
func HandOver() (unstored string) { return app.Window().Call("handOver").String() }

// ShowPage puts the wasm's page in place of the stand-in's.
func ShowPage(page app.Value) { app.Window().Call("showPage", page) }

// InFrame reports whether the page is inside another.
func InFrame() bool { return !app.Window().Get("top").Equal(app.Window().Get("self")) }
