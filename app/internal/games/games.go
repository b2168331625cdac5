// Package games describes each game beyond its rules, such as its picture and whether Expert can be
// beaten. Other packages ask here, so that they need not test for a game by name. Start with
// games.go.
//
// To add a game, give it a file and a row in package rules, a row in games.go, and its sentences in
// each language. TestEveryGameIsWhole names whatever is missing.
package games

import "github.com/tictactoe/tictactoe/rules"

// Traits are the facts about a game that the page needs, and that package rules does not provide.
type Traits struct {
	// LineLoses is true if whoever makes a line loses.
	LineLoses bool

	// Unbeatable is true if Expert cannot be beaten, so that a tie earns the star.
	Unbeatable bool

	// Familiar is true if everyone knows the game, so that the status line need not explain it.
	Familiar bool

	// Sums is true if a win is shown as three numbers that add up to 15.
	Sums bool
}

var traits = map[rules.Game]Traits{
	rules.Classic: {
		Familiar:   true,
		Sums:       true,
		Unbeatable: true,
	},
	rules.Misere: {
		LineLoses:  true,
		Unbeatable: true,
	},
	rules.Vanishing: {},
	rules.Pick15: {
		Sums:       true,
		Unbeatable: true,
	},
	rules.Ultimate: {},
}

// Of returns a game's traits.
func Of(g rules.Game) Traits { return traits[g] }

// HasSmallBoards reports whether a game is played on nine boards.
func HasSmallBoards(g rules.Game) bool { return g.Size() > 3 }

// HasMoveLimit reports whether a game ends after a fixed number of moves, because its board never
// fills.
func HasMoveLimit(g rules.Game) bool { return g.MaxMoves() > g.Size()*g.Size() }
