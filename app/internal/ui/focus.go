package ui

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// KeepFocus moves the focus on if the render that is under way removes its holder.
func KeepFocus(ctx app.Context) {
	root, holder := ctx.JSSrc(), focused()
	if !root.Call("contains", holder).Bool() {
		return
	}
	ctx.Defer(func(app.Context) {
		if !holder.Get("isConnected").Bool() && focused().Equal(document().Get("body")) {
			FocusFirst(root, "dialog [autofocus]", "dialog button", TabStop)
		}
	})
}

// TabStop selects the one tile that the Tab key stops at.
const TabStop = `.ttt-tile[tabindex="0"]`

// FocusFirst gives the focus to what the first selector finds that finds anything.
func FocusFirst(root app.Value, selectors ...string) {
	for _, selector := range selectors {
		if element := root.Call("querySelector", selector); element.Truthy() {
			element.Call("focus", map[string]any{"preventScroll": true})
			return
		}
	}
}

func focused() app.Value { return document().Get("activeElement") }

func document() app.Value { return app.Window().Get("document") }
