package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Dispatcher returns the way back to the UI goroutine. Pass the context of a
// component that outlives the work, as go-app drops work for elements that are gone.
func Dispatcher(ctx app.Context) func(func()) {
	return func(f func()) { ctx.Dispatch(func(app.Context) { f() }) }
}

// PressOf reads a keyboard event.
func PressOf(e app.Value) KeyPress {
	return KeyPress{
		Key: e.Get("key").String(), Code: e.Get("code").String(),
		Command: e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy(), Shift: e.Get("shiftKey").Truthy(), Alt: e.Get("altKey").Truthy(),
	}
}
