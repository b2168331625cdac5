package ui

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// KeepFocus moves the focus on if the render that is under way removes its holder, or
// leaves a keyboard's focus in a small board where no move can be played.
func KeepFocus(ctx app.Context) {
	const leftBehind = `.ttt-button[aria-disabled], [data-size="9"] [aria-disabled][tabindex="-1"]:focus-visible`
	root, holder := ctx.JSSrc(), focused()
	if !root.Call("contains", holder).Bool() {
		return
	}
	ctx.Defer(func(app.Context) {
		lost := !holder.Get("isConnected").Bool() || holder.Call("matches", leftBehind).Bool()
		if now := focused(); lost && (now.Equal(holder) || now.Equal(document().Get("body"))) {
			FocusFirst(root, "dialog [autofocus]", "dialog button", ".review", TabStop)
		}
	})
}

// focusBoard takes the focus from a button that was pressed with a key to the board above it.
func focusBoard() {
	if button := focused(); button.Call("matches", ".ttt-table .ttt-button:focus-visible").Bool() {
		FocusFirst(button.Call("closest", ".ttt-table"), TabStop)
	}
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
