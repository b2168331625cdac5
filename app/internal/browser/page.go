package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// The JavaScript functions that this file calls are in web/static: see takeover.js, loader.js and
// game/early.js.

// MayBeTapping reports whether the player may be using the pre-rendered page, and is not waiting.
func MayBeTapping() bool { return app.Window().Call("mayBeTapping").Bool() }

// Yield blocks until the browser's next task, so that a tap can get in between. A sleep would leave
// the page idle, for as much as a second in a background tab.
func Yield() {
	next := make(chan struct{})
	settle(app.Window().Call("nextTask"), func(app.Value) { close(next) }, ignore)
	<-next
}

// WaitOutGesture blocks until the player is not in the middle of a tap on the pre-rendered page.
func WaitOutGesture() {
	for app.Window().Call("inMidGesture").Bool() {
		time.Sleep(50 * time.Millisecond)
	}
}

// MakeRoom adds an empty element at the start of the body. Go-app replaces the body's first element
// when it mounts, and must not remove the pre-rendered page.
func MakeRoom() { Document().Get("body").Call("prepend", Document().Call("createElement", "div")) }

// HandOver stops the pre-rendered page from taking presses, and returns those that it has listed.
func HandOver() (presses string) { return app.Window().Call("handOver").String() }

// ShowPage replaces the pre-rendered page with the page that Go has built.
func ShowPage(page app.Value) { app.Window().Call("showPage", page) }

func InFrame() bool { return !app.Window().Get("top").Equal(app.Window().Get("self")) }
