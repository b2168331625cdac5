// Package app is this project's site. [Run] starts it in the browser, and [Shells] pre-renders its
// pages for the export.
//
// To embed the game in another program, use package [components]. To read the site's source, start
// with app.go, and go on to internal/page/page.go.
//
// The packages in internal are layered, and each imports only those in the rows below it:
//
//	page
//	browser, ui, visit, and the four modes
//	mode
//	screen, save, link, live
//	words, remote, progress, think
//	play
//	match
package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/page"
)

// Run starts the site in a page that [Shells] made, and never returns. Outside a browser it does
// nothing. It needs the copy of go-app that smallwasm makes for this site.
func Run(version string) {
	if app.IsClient {
		page.Run(version)
	}
}
