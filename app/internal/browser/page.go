package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// StandingIn reports whether the player may be in mid-round with the page's script.
func StandingIn() bool { return app.Window().Call("standingIn").Bool() }

// HandOver ends the page's stand-in as soon as no tap is under way, and returns the
// entries of its log that storage refused: see web/static/standin/handover.js.
func HandOver() (unstored string) {
	for app.Window().Call("inMidGesture").Bool() {
		time.Sleep(50 * time.Millisecond)
	}
	return app.Window().Call("handOver").String()
}

// AfterHandOver tells the stand-in that the wasm's page has replaced its own.
func AfterHandOver() { app.Window().Call("afterHandOver") }
