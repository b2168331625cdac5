package ui

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// KeepFocus stops the current render from losing the keyboard's focus. If the render removes or
// hides the focused element, or leaves the focus in a small board where nobody can play, the focus
// moves to the next useful element.
func KeepFocus(ctx app.Context) {
	const leftBehind = `.ttt-button[aria-disabled], [data-size="9"] [aria-disabled][tabindex="-1"]:focus-visible`
	root, holder := ctx.JSSrc(), focused()
	if !root.Call("contains", holder).Bool() {
		return
	}
	ctx.Defer(func(app.Context) {
		lost := !holder.Get("isConnected").Bool() || holder.Call("matches", leftBehind).Bool()
		if now := focused(); lost && (now.Equal(holder) || now.Equal(document().Get("body"))) {
			FocusFirst(root, "dialog [data-focus]", "dialog button", ".review", "[data-focus]:not([aria-disabled])", TabStop)
		}
	})
}

// focusBoard moves the focus to the board, if the button under it was pressed with the keyboard.
func focusBoard() {
	if button := focused(); button.Call("matches", ".ttt-table .ttt-button:focus-visible").Bool() {
		FocusFirst(button.Call("closest", ".ttt-table"), TabStop)
	}
}

// TabStop is the CSS selector of the one tile that the Tab key stops at.
const TabStop = `.ttt-tile[tabindex="0"]`

// FocusFirst tries the selectors in order, and focuses the first element that one of them finds.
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
