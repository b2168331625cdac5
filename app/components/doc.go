// Package components is tic-tac-toe as go-app components.
//
// [Game] is a whole game to put on any page. It is made of [Board], [Tile] and
// [ScoreBoard], which also work alone. All four need [Stylesheet], can be given a
// [Language] and a [Theme], and never touch storage, the address or keys pressed
// elsewhere on the page.
//
// To read the source, start with tile.go and board.go, which take a position from
// package rules. Then scoreboard.go, and last game.go, which keeps a match and
// draws it with parts.go.
package components
