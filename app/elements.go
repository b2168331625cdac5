package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/rules"
)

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

// button returns a button that the id tells apart from all others. Go-app keeps
// an element's first handler unless its scope changes, so the id is that too.
func button(id string, press func()) app.HTMLButton {
	return app.Button().Type("button").Class("ttt-button").DataSet("do", id).
		OnClick(func(app.Context, app.Event) { press() }, app.EventScope(id))
}

// usable marks a button that would do nothing. Disabling it would drop the focus.
func usable(b app.HTMLButton, ok bool) app.HTMLButton { return b.Aria("disabled", flag(!ok)) }

// badge is a small mark beside text that already says whose it is.
func badge(m rules.Mark) app.UI {
	return app.Span().Class("ttt-badge").DataSet("of", m.String()).Body(markArt())
}

// spoken is text for screen readers alone.
func spoken(text string) app.HTMLSpan { return app.Span().Class("ttt-spoken").Text(text) }

func iconButton(id, label, outline string, press func()) app.HTMLButton {
	return button(id, press).Class("ttt-tool").Aria("label", label).Title(label).Body(icon(outline))
}

// valueOf returns the value of the field that an event came from.
func valueOf(ctx app.Context) string { return ctx.JSSrc().Get("value").String() }
