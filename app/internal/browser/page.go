package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// The JavaScript functions that this file calls are in web/static/takeover.js and
// web/static/game/standin/5-handover.js.

// StandingIn reports whether the player may already be playing a round on the JavaScript stand-in.
func StandingIn() bool { return app.Window().Call("standingIn").Bool() }

// WaitOutGesture blocks until the player is not in the middle of a tap on the pre-rendered page.
func WaitOutGesture() {
	for app.Window().Call("inMidGesture").Bool() {
		time.Sleep(50 * time.Millisecond)
	}
}

// MakeRoom adds an empty element at the start of the body. Go-app replaces the body's first element
// when it mounts, and must not remove the pre-rendered page.
func MakeRoom() { Document().Get("body").Call("prepend", Document().Call("createElement", "div")) }

// HandOver stops the JavaScript stand-in. It returns any moves and choices that the stand-in could
// not write to storage.
func HandOver() (unstored string) { return app.Window().Call("handOver").String() }

// ShowPage replaces the pre-rendered page with the page that Go has built.
func ShowPage(page app.Value) { app.Window().Call("showPage", page) }

// InFrame reports whether the page is inside an iframe.
func InFrame() bool { return !app.Window().Get("top").Equal(app.Window().Get("self")) }
