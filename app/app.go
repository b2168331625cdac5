// Package app is this project's site: [Run] in the browser, and [Shells] for the export.
//
// The components that it is made of are in package [components].
package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/page"
)

// Run starts the site in a page that [Shells] made, and never returns. Outside a
// browser it does nothing.
func Run(version string) {
	if app.IsClient {
		page.Run(version)
	}
}
