package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/rules"
)

// Each kind of element that has a constructor of its own, such as app.H2, adds about
// 2 kB to the download. So the rarer kinds are made with app.Elem.

// when holds an element's place while it is absent. Go-app diffs by position, so
// with app.If a later sibling would be rebuilt, and lose the focus.
func when(shown bool, element func() app.UI) app.UI {
	if !shown {
		return app.Text("")
	}
	return element()
}

// flag is the value of a true-or-absent attribute: go-app leaves out empty ones.
func flag(on bool) string { return textIf(on, "true") }

func textIf(shown bool, text string) string {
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

func text(s string) app.UI { return &phrase{text: s} }

func (p *phrase) CompoID() string { return p.text }

func (p *phrase) Render() app.UI { return app.Span().Text(p.text) }

// number is a count that a browser's translation leaves alone.
func number(n int) app.HTMLB { return app.B().Attr("translate", "no").Text(n) }

// spoken is text for screen readers alone.
func spoken(s string) app.UI { return app.Span().Class("ttt-spoken").Body(text(s)) }

// button returns a button that the id tells apart from all others. Go-app keeps
// an element's first handler unless its scope changes, so the id is that too.
func button(id string, press func()) app.HTMLButton {
	return app.Button().Type("button").Class("ttt-button").DataSet("do", id).
		OnClick(func(app.Context, app.Event) { press() }, app.EventScope(id))
}

func iconButton(id, label, outline string, press func()) app.HTMLButton {
	return button(id, press).Class("ttt-tool").Aria("label", label).Title(label).Body(icon(outline))
}

// usable marks a button that would do nothing. Disabling it would drop the focus.
func usable(b app.HTMLButton, ok bool) app.HTMLButton { return b.Aria("disabled", flag(!ok)) }

// badge is a small mark beside text that already says whose it is.
func badge(m rules.Mark) app.UI {
	return app.Span().Class("ttt-badge").DataSet("of", m.String()).Body(markArt())
}
