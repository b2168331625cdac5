// Package ui is the small go-app helpers that the components and the page share. Most
// are a way round one of go-app's traps.
package ui

import (
	"unicode"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/rules"
)

// Each kind of element that has a constructor of its own, such as app.H2, adds about
// 2 kB to the download. So the rarer kinds are made with app.Elem.

// When holds an element's place while it is absent. Go-app diffs by position, so
// with app.If a later sibling would be rebuilt, and lose the focus.
func When(shown bool, element func() app.UI) app.UI {
	if !shown {
		return app.Text("")
	}
	return element()
}

// Flag is the value of a true-or-absent attribute: go-app leaves out empty ones.
func Flag(on bool) string { return TextIf(on, "true") }

// TextIf returns the text, or else "".
func TextIf(shown bool, text string) string {
	if shown {
		return text
	}
	return ""
}

// A phrase is text that is replaced whole when it changes. A browser's translation
// swaps text nodes for its own, and go-app would go on updating the old ones.
type phrase struct {
	app.Compo
	text string
	stop string // follows the text, for screen readers alone
}

// Text returns a [phrase].
func Text(s string) app.UI { return &phrase{text: s} }

// Sentence is Text that a screen reader keeps apart from what follows, even if it shows no full stop.
func Sentence(s string) app.UI {
	last, _ := utf8.DecodeLastRuneInString(s)
	return &phrase{text: s, stop: TextIf(s != "" && !unicode.IsPunct(last), ".") + " "}
}

func (p *phrase) CompoID() string { return p.text }

func (p *phrase) Render() app.UI {
	if p.stop == "" {
		return app.Span().Text(p.text)
	}
	return app.Span().Body(app.Text(p.text), app.Span().Class("ttt-spoken").Text(p.stop))
}

// Number is a count that a browser's translation leaves alone.
func Number(n int) app.HTMLB { return app.B().Attr("translate", "no").Text(n) }

// Spoken is text for screen readers alone.
func Spoken(s string) app.UI { return app.Span().Class("ttt-spoken").Body(Text(s)) }

// Must returns the value. It panics with an error that only a fault in this module could cause.
func Must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// MarkArt holds both marks, and the stylesheet draws the one that the parent
// names. So a move changes one attribute, and mounting replays no animation.
func MarkArt() app.UI {
	return app.Raw(`<svg class="ttt-mark" viewBox="0 0 100 100" aria-hidden="true">` +
		`<path pathLength="1" d="M27 27 73 73"/><path pathLength="1" d="M73 27 27 73"/>` +
		`<circle pathLength="1" cx="50" cy="50" r="26" transform="rotate(-90 50 50)"/></svg>`)
}

// Badge is a small mark beside text that already says whose it is.
func Badge(m rules.Mark) app.UI {
	return app.Span().Class("ttt-badge").DataSet("of", m.String()).Body(MarkArt())
}
