// Package ui has the small go-app helpers that the components and the page share. Most of them work
// around one of go-app's traps. Start with elements.go.
package ui

import (
	"unicode"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Each element constructor that is used, such as app.H2, adds about 2 kB to the download. So rarely
// used elements are made with app.Elem.

// When returns an element, or an empty placeholder while the element is not shown. Go-app diffs by
// position, so with app.If a later sibling would be rebuilt, and lose the focus.
func When(shown bool, element func() app.UI) app.UI {
	if !shown {
		return app.Text("")
	}
	return element()
}

// Flag returns "true" or "", for an attribute that is either set or absent. Go-app leaves out an
// attribute whose value is empty.
func Flag(on bool) string { return TextIf(on, "true") }

// TextIf returns the text if shown is true, and otherwise "".
func TextIf(shown bool, text string) string {
	if shown {
		return text
	}
	return ""
}

// A phrase is text whose element is replaced whenever the text changes. A browser's page
// translation swaps text nodes for its own, and go-app would otherwise keep updating the old,
// detached nodes.
type phrase struct {
	app.Compo
	text string
	stop string // stop is punctuation after the text, which only screen readers get.
}

// Text returns an element for text that still updates when the browser is translating the page.
func Text(s string) app.UI { return &phrase{text: s} }

// sentence is like Text, but adds a hidden full stop if the text has none, so that a screen reader
// pauses after it.
func sentence(s string) app.UI {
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

// Number returns a number in bold, which a browser's page translation leaves alone.
func Number(n int) app.HTMLB { return app.B().Attr("translate", "no").Text(n) }

// Spoken returns text that only screen readers get.
func Spoken(s string) app.UI { return app.Span().Class("ttt-spoken").Body(Text(s)) }

// Must returns the value, or panics with the error. Use it only for an error that would be a bug in
// this module.
func Must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
