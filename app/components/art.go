package components

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// crownIcon is an outline on a grid of 24.
const crownIcon = "M4 19 2 7l6 5 4-8 4 8 6-5-2 12z"

func gridArt() app.UI {
	return app.Raw(`<svg class="ttt-lines" viewBox="0 0 90 90" aria-hidden="true">` +
		`<path d="M30 4v82M60 4v82M4 30h82M4 60h82"/></svg>`)
}

// faceArt holds a mouth for each mood, for those who cannot read the status.
func faceArt() app.UI {
	return app.Raw(`<svg class="ttt-face" viewBox="0 0 24 24" aria-hidden="true"><circle cx="12" cy="12" r="11"/><path d="M8.5 8.5v1.5m7-1.5v1.5"/>` +
		`<path class="ttt-won" d="M7 13.5h10a5 5 0 0 1-10 0z"/><path class="ttt-lost" d="M8 17q4-4 8 0"/><path class="ttt-tied" d="M8 15.5h8"/></svg>`)
}

// burstArt is the confetti of a win.
func burstArt() app.UI {
	return app.Raw(`<div class="ttt-burst" aria-hidden="true"><i></i><i></i><i></i></div>`)
}

// sendsArt teaches Ultimate on a board of 90: a mark on a top right tile, and an
// arrow from it to the top right board.
func sendsArt() app.UI {
	return app.Raw(`<svg class="ttt-sends" viewBox="0 0 90 90" aria-hidden="true">` +
		`<rect x="21" y="61" width="8" height="8" rx="2"/><rect x="61" y="1" width="28" height="28" rx="2.5"/>` +
		`<path d="M30 59Q36 30 57 21m-6.5-1.5L57 21l-3.5 5.5"/><path class="ttt-ghost" d="m22.8 62.8 4.4 4.4m0-4.4-4.4 4.4"/></svg>`)
}
