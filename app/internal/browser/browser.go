// Package browser wraps the browser APIs that the game needs and go-app lacks.
// Callbacks run outside go-app's UI goroutine, unless they go through a [Dispatch].
package browser

import (
	"context"
	"fmt"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// A Dispatch runs a function on the UI goroutine, and then renders.
type Dispatch func(func())

// while dispatches f, unless ctx has ended by its turn.
func (d Dispatch) while(ctx context.Context, f func()) {
	d(func() {
		if ctx.Err() == nil {
			f()
		}
	})
}

// Document returns the page's document.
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

// WhenVisible calls f each time that the page comes back into view.
func WhenVisible(f func()) {
	Listen(Document(), "visibilitychange", func(app.Value) {
		if !Document().Get("hidden").Bool() {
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

// settle calls one of two functions when a promise settles. Go-app's Then has no
// second, which would leave a rejection as an error in the console.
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

// try returns as an error what JavaScript throws inside f, which Go sees as a panic.
func try(f func()) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("the browser refused: %v", thrown)
		}
	}()
	f()
	return nil
}

// errorName returns the name of what a promise was rejected with.
func errorName(err app.Value) string { return Text(app.Window().Call("Object", err).Get("name")) }

// Text returns a JavaScript string, and "" for null or undefined.
func Text(v app.Value) string {
	if !v.Truthy() {
		return ""
	}
	return v.String()
}

// Today asks the browser, as Go keeps the time zone that it started in, whatever a flight
// or summer time does afterwards.
func Today() puzzle.Date {
	now := app.Window().Get("Date").New()
	return puzzle.DateOf(now.Call("getFullYear").Int(), time.Month(now.Call("getMonth").Int()+1), now.Call("getDate").Int())
}
