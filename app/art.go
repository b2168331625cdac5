package app

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// The outlines of the buttons' icons, on a grid of 24.
const (
	undoIcon     = "M8 5 4 9l4 4M4 9h10.5a5.5 5.5 0 0 1 0 11H10"
	redoIcon     = "m16 5 4 4-4 4M20 9H9.5a5.5 5.5 0 0 0 0 11H14"
	hintIcon     = "M9.5 17v-1c0-2-3.5-3-3.5-7a6 6 0 0 1 12 0c0 4-3.5 5-3.5 7v1zM10 21h4"
	settingsIcon = "M3 7h9m6 0h3M3 17h3m6 0h9M12 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0M6 17a3 3 0 1 0 6 0 3 3 0 1 0-6 0"
	closeIcon    = "m6 6 12 12M18 6 6 18"
)

func icon(outline string) app.UI {
	return app.Raw(`<svg class="ttt-icon" viewBox="0 0 24 24" aria-hidden="true"><path d="` + outline + `"/></svg>`)
}

// markArt holds both marks, and the stylesheet draws the one that the parent
// names. So a move changes one attribute, and mounting replays no animation.
func markArt() app.UI {
	return app.Raw(`<svg class="ttt-mark" viewBox="0 0 100 100" aria-hidden="true">` +
		`<path pathLength="1" d="M27 27 73 73"/><path pathLength="1" d="M73 27 27 73"/>` +
		`<circle pathLength="1" cx="50" cy="50" r="26" transform="rotate(-90 50 50)"/></svg>`)
}

func gridArt() app.UI {
	return app.Raw(`<svg class="ttt-lines" viewBox="0 0 90 90" aria-hidden="true">` +
		`<path d="M30 4v82M60 4v82M4 30h82M4 60h82"/></svg>`)
}
