// Package app is tic-tac-toe as go-app components.
//
// [Game] is a whole game to put on any page. It is made of [Board], [Tile] and
// [ScoreBoard], which also work alone. All four need [Stylesheet], can be given a
// [Language] and a [Theme], and never touch storage, the address or keys pressed
// elsewhere on the page.
//
// The files named site*.go are this project's own site: [Run] in the browser, and
// [Shells] for the export.
package app
