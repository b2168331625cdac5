// Package browser wraps the few browser APIs that the game needs and go-app
// lacks. Callbacks run outside go-app's UI goroutine, so callers dispatch them.
package browser

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Document returns the page's document.
func Document() app.Value { return app.Window().Get("document") }

// Root returns the html element.
func Root() app.Value { return Document().Get("documentElement") }

func navigator() app.Value { return app.Window().Get("navigator") }

// Listen handles an event for as long as the page lives.
func Listen(target app.Value, event string, handle func(event app.Value)) {
	target.Call("addEventListener", event, callback(handle))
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

// Text returns a JavaScript string, and "" for null or undefined.
func Text(v app.Value) string {
	if !v.Truthy() {
		return ""
	}
	return v.String()
}
