package components

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// crownIcon is the SVG path of the winner's crown, on a 24×24 grid.
const crownIcon = "M4 19 2 7l6 5 4-8 4 8 6-5-2 12z"

func gridArt() app.UI {
	return app.Raw(`<svg class="ttt-lines" viewBox="0 0 90 90" aria-hidden="true">` +
		`<path d="M30 4v82M60 4v82M4 30h82M4 60h82"/></svg>`)
}

// burstArt is the confetti of a win.
func burstArt() app.UI {
	return app.Raw(`<div class="ttt-burst" aria-hidden="true"><i></i><i></i><i></i></div>`)
}

// sendsArt is the picture that teaches Ultimate's rule. It shows a mark on a top right tile, and an
// arrow from that tile to the top right board.
func sendsArt() app.UI {
	return app.Raw(`<svg class="ttt-sends" viewBox="0 0 90 90" aria-hidden="true">` +
		`<rect x="21" y="61" width="8" height="8" rx="2"/><rect x="61" y="1" width="28" height="28" rx="2.5"/>` +
		`<path d="M30 59Q36 30 57 21m-6.5-1.5L57 21l-3.5 5.5"/><path class="ttt-ghost" d="m22.8 62.8 4.4 4.4m0-4.4-4.4 4.4"/></svg>`)
}
