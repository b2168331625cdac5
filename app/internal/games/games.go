// Package games says once what each game is like beyond its rules, so that no other
// code has to know a game by name.
//
// To add a game, give it a file and a row in package rules, a row here, and its words.
// TestEveryGameIsWhole names whatever is missing.
package games

import "github.com/tictactoe/tictactoe/rules"

// Traits are what the page needs to know of a game, and cannot ask the rules.
type Traits struct {
	LineLoses  bool   // whoever makes a line loses
	Unbeatable bool   // Expert cannot be beaten, so a tie earns its star
	Familiar   bool   // everyone knows its rule, so the status line leaves that out
	Sums       bool   // a win is shown as three numbers that make 15
	Drawing    string // for its card: SVG on a grid of 36
}

var traits = map[rules.Game]Traits{
	rules.Classic: {
		Familiar:   true,
		Sums:       true,
		Unbeatable: true,
		Drawing:    grid + x("", 6, 6) + x("", 18, 18) + x("", 30, 30) + o(30, 6) + o(6, 18),
	},
	rules.Misere: {
		LineLoses:  true,
		Unbeatable: true,
		Drawing:    grid + o(6, 18) + o(18, 18) + o(30, 18) + ban,
	},
	rules.Vanishing: {
		Drawing: grid + x("gone", 6, 30) + x("going", 18, 18) + x("", 30, 6) + o(6, 6) + o(30, 30),
	},
	rules.Pick15: {
		Sums:       true,
		Unbeatable: true,
		Drawing:    card(1, 3, 2) + card(13, 3, 5) + card(25, 3, 8) + makes15,
	},
	rules.Ultimate: {
		Drawing: nineGrids() + openBoard + x("", 6, 6) + o(18, 18),
	},
}

// Of returns a game's traits.
func Of(g rules.Game) Traits { return traits[g] }

// HasSmallBoards reports whether a game is played on nine boards.
func HasSmallBoards(g rules.Game) bool { return g.Size() > 3 }

// HasMoveLimit reports whether a count of moves ends a game, as its board never fills.
func HasMoveLimit(g rules.Game) bool { return g.MaxMoves() > g.Size()*g.Size() }
