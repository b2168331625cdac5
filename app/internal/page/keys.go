package page

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
)

// onKeyDown handles the keys that work anywhere on the page, outside its dialogs and fields.
func (p *page) onKeyDown(e app.Value) {
	if p.dialog != noDialog || within(e, "input, textarea, select") {
		return
	}
	t, press := &p.visit.Table, ui.PressOf(e)
	digit, isDigit := press.Digit()
	step := across(p.say(), press.Key)
	switch {
	case press.Undo():
		p.dispatch(p.visit.Undo)
	case press.Redo():
		p.dispatch(t.Redo)
	case press.Key == "Escape" && p.visit.BoardOnly() && !p.framed:
		p.dispatch(p.visit.ShowAll)
	case press.Key == "Escape" && t.State().View.Reviewing:
		p.dispatch(p.visit.CloseReview)
	case step != 0 && press.Plain() && t.State().View.Reviewing && !within(e, ".ttt-board"):
		p.dispatch(func() { t.Step(step) })
	case step != 0 && press.Plain() && e.Get("target").Equal(browser.Document().Get("body")):
		ui.FocusFirst(p.JSValue(), ui.TabStop) // up and down are left to scroll the page
	case isDigit && !p.visit.Saved().Settings.KeysOnBoard && !within(e, ".ttt-board"):
		// Only the board knows what a digit means.
		forwarded := app.Window().Get("KeyboardEvent").New("keydown", map[string]any{"key": strconv.Itoa(digit), "bubbles": true})
		p.JSValue().Call("querySelector", ui.TabStop).Call("dispatchEvent", forwarded)
	default:
		return
	}
	e.Call("preventDefault")
}

// across returns +1 for the arrow key that points the way that a language is read, -1 for
// the opposite one, and 0 for any other key.
func across(say *words.Language, key string) int {
	step := map[string]int{"ArrowLeft": -1, "ArrowRight": +1}[key]
	if say.Direction() == "rtl" {
		return -step
	}
	return step
}

func within(e app.Value, selector string) bool {
	target := e.Get("target")
	return target.Get("closest").Truthy() && target.Call("closest", selector).Truthy()
}
