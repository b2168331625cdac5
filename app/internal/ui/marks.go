package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/rules"
)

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
