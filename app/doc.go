// Package app is tic-tac-toe as go-app components.
//
// [Game] is a whole game to put on any page. It is made of [Board], [Tile] and
// [ScoreBoard], which also work alone. All four need [Stylesheet], and none of
// them touches storage, the address or keys pressed elsewhere on the page.
//
// [Run] and [Prerender] are the two halves of this project's own site.
package app
