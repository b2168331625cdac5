// Package ui is the small go-app helpers that the components and the page share. Most
// are a way round one of go-app's traps.
package ui

import "github.com/maxence-charriere/go-app/v10/pkg/app"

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
}

// Text returns a [phrase].
func Text(s string) app.UI { return &phrase{text: s} }

func (p *phrase) CompoID() string { return p.text }

func (p *phrase) Render() app.UI { return app.Span().Text(p.text) }

// Number is a count that a browser's translation leaves alone.
func Number(n int) app.HTMLB { return app.B().Attr("translate", "no").Text(n) }

// Spoken is text for screen readers alone.
func Spoken(s string) app.UI { return app.Span().Class("ttt-spoken").Body(Text(s)) }

// Button returns a button that the id tells apart from all others. Go-app keeps
// an element's first handler unless its scope changes, so the id is that too.
func Button(id string, press func()) app.HTMLButton {
	return app.Button().Type("button").Class("ttt-button").DataSet("do", id).
		OnClick(func(app.Context, app.Event) { press() }, app.EventScope(id))
}

// IconButton is a button whose label is spoken, and not shown.
func IconButton(id, label, outline string, press func()) app.HTMLButton {
	return Button(id, press).Class("ttt-tool").Aria("label", label).Title(label).Body(Icon(outline))
}

// Usable marks a button that would do nothing. The stylesheet hides it, and holds its place.
func Usable(b app.HTMLButton, ok bool) app.HTMLButton { return b.Aria("disabled", Flag(!ok)) }

// Icon draws an outline on a grid of 24.
func Icon(outline string) app.UI {
	return app.Raw(`<svg class="ttt-icon" viewBox="0 0 24 24" aria-hidden="true"><path d="` + outline + `"/></svg>`)
}

// Must returns the value. It panics with an error that only a fault in this module could cause.
func Must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
