// Package browser wraps the browser APIs that the game needs and go-app lacks, grouped by topic.
// Start with browser.go, which has the helpers that the other files use.
//
// No function here calls back before it has returned, whatever the browser lacks. A callback either
// waits for an event, and runs outside go-app's UI goroutine, or goes through a [Dispatch].
package browser

import (
	"context"
	"fmt"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// A Dispatch queues a function for the UI goroutine, which renders after it. The function never runs
// at once, and never before the page is mounted.
type Dispatch func(func())

// while runs f on the UI goroutine, unless ctx has ended by then.
func (d Dispatch) while(ctx context.Context, f func()) {
	d(func() {
		if ctx.Err() == nil {
			f()
		}
	})
}

func Document() app.Value { return app.Window().Get("document") }

// Root returns the html element.
func Root() app.Value { return Document().Get("documentElement") }

func navigator() app.Value { return app.Window().Get("navigator") }

// Listen handles an event for as long as the page lives.
func Listen(target app.Value, event string, handle func(event app.Value)) {
	target.Call("addEventListener", event, callback(handle))
}

// listenWhile handles an event until ctx ends.
func listenWhile(ctx context.Context, target app.Value, event string, handle func(event app.Value)) {
	listener := callback(handle)
	target.Call("addEventListener", event, listener)
	context.AfterFunc(ctx, func() {
		target.Call("removeEventListener", event, listener)
		listener.Release()
	})
}

// Hidden reports whether the page is out of view, as a tab in the background is.
func Hidden() bool { return Document().Get("hidden").Bool() }

// WhenVisible calls f each time that the page comes back into view.
func WhenVisible(f func()) {
	Listen(Document(), "visibilitychange", func(app.Value) {
		if !Hidden() {
			f()
		}
	})
}

func callback(f func(app.Value)) app.Func {
	return app.FuncOf(func(_ app.Value, args []app.Value) any {
		f(append(args, app.Undefined())[0])
		return nil
	})
}

// settle calls kept or broken when a promise settles. Go-app's Then cannot handle a rejection, so
// the browser would log that as an error.
func settle(promise app.Value, kept, broken func(app.Value)) {
	var onKept, onBroken app.Func
	once := func(f func(app.Value)) app.Func {
		return callback(func(v app.Value) {
			onKept.Release()
			onBroken.Release()
			f(v)
		})
	}
	onKept, onBroken = once(kept), once(broken)
	promise.Call("then", onKept, onBroken)
}

func ignore(app.Value) {}

// try runs f, and returns any JavaScript exception as an error. Go would otherwise see the
// exception as a panic.
func try(f func()) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("the browser refused: %v", thrown)
		}
	}()
	f()
	return nil
}

// errorName returns the name of a JavaScript error, such as "AbortError".
func errorName(err app.Value) string { return Text(app.Window().Call("Object", err).Get("name")) }

// Text converts a JavaScript string to Go. It returns "" for null or undefined.
func Text(v app.Value) string {
	if !v.Truthy() {
		return ""
	}
	return v.String()
}

// Today returns the device's date. It asks the browser, because Go keeps the time zone that it
// started in, even after travel or a change to summer time.
func Today() puzzle.Date {
	now := app.Window().Get("Date").New()
	return puzzle.DateOf(now.Call("getFullYear").Int(), time.Month(now.Call("getMonth").Int()+1), now.Call("getDate").Int())
}
