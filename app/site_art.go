package app

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/rules"
)

// The outlines of the site's icons, on a grid of 24.
const (
	settingsIcon = "M3 7h9m6 0h3M3 17h3m6 0h9M12 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0M6 17a3 3 0 1 0 6 0 3 3 0 1 0-6 0"
	soundIcon    = "M3 9v6h4l5 4V5L7 9zm13 0q2.5 3 0 6m3-9q5 6 0 12"
	mutedIcon    = "M3 9v6h4l5 4V5L7 9zm13 .5 5 5m0-5-5 5"
	helpIcon     = "M2.5 12a9.5 9.5 0 1 0 19 0 9.5 9.5 0 1 0-19 0M9.3 9.3a2.8 2.8 0 1 1 4.2 2.5c-1 .6-1.5 1-1.5 2M12 17v.1"
	closeIcon    = "m6 6 12 12M18 6 6 18"
	penIcon      = "m4 20 1-5L16 4l4 4L9 19z"
	previousIcon = "m15 5-7 7 7 7"
	nextIcon     = "m9 5 7 7-7 7"
	starIcon     = "m12 2.5 3 6.2 6.7.9-4.9 4.7 1.2 6.7-6-3.2-6 3.2 1.2-6.7L2.3 9.6 9 8.7z"
	computerIcon = "M6 8h12a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2zm6 0V4m-3 9v2m6-2v2"
	friendIcon   = "M5 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M2 20a6.5 6 0 0 1 13 0m1-15a3.5 3.5 0 0 1 0 6.5M22 20a6 6 0 0 0-4-5.5"
	sendIcon     = "M21 3 3 10l7 4 4 7zM10 14l5-5"
	liveIcon     = "M13 2 4 14h7l-1 8 9-12h-7z"
	pauseIcon    = "M8 5v14m8-14v14"
	linkIcon     = "M10 14a4 4 0 0 0 6 0l3.5-3.5a4.2 4.2 0 0 0-6-6L12 6m2 4a4 4 0 0 0-6 0l-3.5 3.5a4.2 4.2 0 0 0 6 6L12 18"
)

// gameArt draws each game in small, on a grid of 36.
func gameArt(g rules.Game) app.UI {
	const grid = `<path class="grid" d="M12 1v34M24 1v34M1 12h34M1 24h34"/>`
	x := func(class string, left, top int) string {
		return fmt.Sprintf(`<path class="x %s" d="m%d %d 6 6m0-6-6 6"/>`, class, left-3, top-3)
	}
	o := func(left, top int) string {
		return fmt.Sprintf(`<circle class="o" cx="%d" cy="%d" r="3.3"/>`, left, top)
	}
	card := func(left, top, n int) string {
		return fmt.Sprintf(`<rect x="%d" y="%d" width="10" height="15" rx="2.5"/><text x="%d" y="%d">%d</text>`, left, top, left+5, top+11, n)
	}
	var drawing string
	switch g {
	case rules.Misere:
		drawing = grid + o(6, 18) + o(18, 18) + o(30, 18) + `<circle class="ban" cx="18" cy="18" r="16.5"/><path class="ban" d="M6.3 6.3 29.7 29.7"/>`
	case rules.Vanishing:
		drawing = grid + x("gone", 6, 30) + x("going", 18, 18) + x("", 30, 6) + o(6, 6) + o(30, 30)
	case rules.Pick15:
		drawing = card(1, 3, 2) + card(13, 3, 5) + card(25, 3, 8) + `<text class="sum" x="18" y="33">=15</text>`
	case rules.Ultimate:
		for b := range rules.Cell(9) {
			drawing += fmt.Sprintf(`<path class="grid fine" d="m%d %dv9m3-9v9m-6-6h9m-9 3h9"/>`, b.Column()*12+4, b.Row()*12+1)
		}
		drawing += `<rect x="24.5" y="0.5" width="10.5" height="10.5" rx="2"/>` + x("", 6, 6) + o(18, 18)
	default:
		drawing = grid + x("", 6, 6) + x("", 18, 18) + x("", 30, 30) + o(30, 6) + o(6, 18)
	}
	return app.Raw(`<svg class="art" viewBox="0 0 36 36" aria-hidden="true">` + drawing + `</svg>`)
}
