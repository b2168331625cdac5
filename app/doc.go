// Package app is tic-tac-toe as go-app components.
//
// [Game] is a whole game to put on any page. It is made of [Board], [Tile] and
// [ScoreBoard], which also work alone. All four need [Stylesheet], and none of
// them touches storage, the address or keys pressed elsewhere on the page.
//
// [Run] and [Prerender] are the two halves of this project's own site.
package app

import (
	_ "embed"

	"github.com/tictactoe/tictactoe/app/internal/words"
)

// say is the language of every component.
var say = &words.English

//go:embed components.css
var componentsCSS string

// Stylesheet returns the CSS that the components need. It styles nothing outside
// them. Colours follow the system, unless the html element has a data-theme of
// "light" or "dark".
func Stylesheet() string { return componentsCSS }

// must is for errors that only a fault in this package could cause.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
