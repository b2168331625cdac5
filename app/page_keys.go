package app

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/browser"
)

// onKeyDown handles the keys that work anywhere on the page, outside its dialogs.
func (p *page) onKeyDown(e app.Value) {
	if p.dialog.body != nil {
		return
	}
	key := strings.ToLower(browser.Text(e.Get("key")))
	command := (e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy()) && !e.Get("altKey").Truthy()
	_, digit := digitOf(key)
	switch {
	case command && (key == "y" || key == "z" && e.Get("shiftKey").Truthy()):
		p.dispatch(p.table.redo)
	case command && key == "z":
		p.dispatch(p.table.undo)
	case digit && !hasModifier(e) && !p.table.settings.KeysOnBoard && !onBoard(e):
		// Only the board knows what a digit means.
		forwarded := app.Window().Get("KeyboardEvent").New("keydown", map[string]any{"key": key, "bubbles": true})
		p.table.tabStop().Call("dispatchEvent", forwarded)
	default:
		return
	}
	e.Call("preventDefault")
}

func onBoard(e app.Value) bool {
	target := e.Get("target")
	return target.Get("closest").Truthy() && target.Call("closest", ".ttt-board").Truthy()
}
