package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/rules"
)

// GridArt is the four lines of a board.
func GridArt() app.UI {
	return app.Raw(`<svg class="ttt-lines" viewBox="0 0 90 90" aria-hidden="true">` +
		`<path d="M30 4v82M60 4v82M4 30h82M4 60h82"/></svg>`)
}

// SendsArt is the picture that teaches Ultimate's rule. It shows a mark on a top right tile, and an
// arrow from that tile to the top right board.
func SendsArt() app.UI {
	return app.Raw(`<svg class="ttt-sends" viewBox="0 0 90 90" aria-hidden="true">` +
		`<rect x="21" y="61" width="8" height="8" rx="2"/><rect x="61" y="1" width="28" height="28" rx="2.5"/>` +
		`<path d="M30 59Q36 30 57 21m-6.5-1.5L57 21l-3.5 5.5"/><path class="ttt-ghost" d="m22.8 62.8 4.4 4.4m0-4.4-4.4 4.4"/></svg>`)
}

// MarkArt returns an SVG that holds both an X and an O. The stylesheet draws the one that the
// parent's attribute names. So a move changes only one attribute, and mounting the page replays no
// animation.
func MarkArt() app.UI {
	return app.Raw(`<svg class="ttt-mark" viewBox="0 0 100 100" aria-hidden="true">` +
		`<path pathLength="1" d="M27 27 73 73"/><path pathLength="1" d="M73 27 27 73"/>` +
		`<circle pathLength="1" cx="50" cy="50" r="26" transform="rotate(-90 50 50)"/></svg>`)
}

// Badge returns a small X or O. Screen readers skip it, so the text beside it must say whose it is.
func Badge(m rules.Mark) app.UI {
	return app.Span().Class("ttt-badge").DataSet("of", m.String()).Body(MarkArt())
}
