package page

import (
	"context"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/mode"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/visit"
	"github.com/tictactoe/tictactoe/app/internal/words"
)

// document records what the page last set outside go-app's elements, such as the title and the
// theme.
type document struct {
	theme, title, language string
	sheet                  screen.Sheet

	// typedAt is the time, in milliseconds, of the last key of a name that was typed into a list.
	typedAt float64

	// stopPresenting is nil unless "Board only" is using the full screen.
	stopPresenting context.CancelFunc
}

// updateDocument runs after each render, and updates what go-app does not manage, such as the title
// and the dialog. It never changes the visit.
func (p *page) updateDocument(s screen.Screen) {
	was, now := p.document, &p.document
	now.theme, now.title, now.language, now.sheet = s.Theme, s.PageTitle, s.Words.Tag(), s.Sheet
	if now.theme != was.theme || was.title == "" {
		browser.SetTheme(now.theme)
	}
	if now.title != was.title {
		browser.Document().Set("title", now.title)
	}
	if now.language != was.language {
		browser.SetLanguage(now.language, s.Words.Direction())
	}
	if now.language != was.language && !s.Framed {
		browser.KeepOffline(func(news mode.OfflineCopy) { p.applyLater(func() { p.visit.Offline = news }) })
	}
	// Go-app can open a dialog, but not as a modal one, so showModal is called here.
	if s.Sheet != screen.NoSheet && !p.dialogNode().Get("open").Truthy() {
		p.dialogNode().Call("showModal")
	}
	if s.Sheet != screen.NoSheet && now.sheet != was.sheet {
		p.startSheet()
	}

	switch presenting := was.stopPresenting != nil; {
	case s.BoardOnly && !s.Framed && !presenting:
		var ctx context.Context
		ctx, now.stopPresenting = context.WithCancel(context.Background())
		browser.Present(ctx, p.leftFullScreen)
	case !s.BoardOnly && presenting:
		was.stopPresenting()
		now.stopPresenting = nil
	}
}

// leftFullScreen acts as if the player had pressed Escape. In full screen, the browser uses that
// key to leave and does not pass it to the page.
func (p *page) leftFullScreen() {
	if p.document.sheet != screen.NoSheet {
		p.doLater(screen.CloseSheet)
	} else {
		p.doLater(visit.ShowAll)
	}
}

// onKeyDown handles the keys that work anywhere on the page, outside its dialog and text fields.
func (p *page) onKeyDown(e app.Value) {
	s := p.visit.Screen()
	if s.Sheet != screen.NoSheet || within(e, "input, textarea") || p.typesAName(e) {
		return
	}
	press := ui.PressOf(e)
	digit, isDigit := press.Digit()
	step := across(s.Words.Language, press.Key)
	switch {
	case press.Undo():
		p.doLater(play.Undo)
	case press.Redo():
		p.doLater(play.Redo)
	case press.Key == "Escape" && s.BoardOnly:
		p.doLater(visit.ShowAll)
	case press.Key == "Escape" && s.Scene.View.Reviewing:
		p.doLater(play.CloseReview)
	case step != 0 && press.Plain() && s.ArrowsStep && !within(e, ".ttt-board"):
		p.doLater(play.Browse(step))
	case step != 0 && press.Plain() && e.Get("target").Equal(browser.Document().Get("body")):
		// Only left and right move the focus to the board. Up and down still scroll the page.
		ui.FocusFirst(p.JSValue(), ui.TabStop)
	case isDigit && s.DigitKeys && !within(e, ".ttt-board"):
		// The key is forwarded to the board, because only the board knows which cell a digit means.
		forwarded := app.Window().Get("KeyboardEvent").New("keydown", map[string]any{"key": strconv.Itoa(digit), "bubbles": true})
		p.JSValue().Call("querySelector", ui.TabStop).Call("dispatchEvent", forwarded)
	default:
		return
	}
	e.Call("preventDefault")
}

// typesAName reports whether a key belongs to the end of a name such as "Pick 15", which the player
// is typing into the list "Game". A browser takes keys for one name until there is a second's pause.
func (p *page) typesAName(e app.Value) bool {
	at := e.Get("timeStamp").Float()
	goesOn := p.document.typedAt > 0 && at-p.document.typedAt < 1000
	if !within(e, "select") || ui.PressOf(e).Key != " " && !goesOn {
		return false
	}
	p.document.typedAt = at
	return true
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
