package rules

import (
	"fmt"
	"strings"
)

// A Game is one set of rules. The zero value is Classic. Methods other than String and Start panic
// for a value that is none of the constants.
type Game uint8

const (
	// Classic is won by three in a line.
	Classic Game = iota
	// Misere is lost by three in a line.
	Misere
	// Vanishing lets each player keep three marks: a fourth removes the oldest.
	Vanishing
	// Pick15 has Classic's rules, but the players see only the numbers 1 to 9, and no board.
	Pick15
	// Ultimate is played on nine small boards. The cell that a player takes decides in which board
	// the opponent must play.
	Ultimate
)

var games = [...]struct {
	name     string
	rules    variant
	size     int
	maxMoves int
	memory   int // memory is how many of the latest moves affect what can happen next.

	gridless, lineLoses, bestPlayTies bool
}{
	Classic:   {name: "classic", rules: classic{}, size: 3, maxMoves: 9, bestPlayTies: true},
	Misere:    {name: "misere", rules: misere{}, size: 3, maxMoves: 9, bestPlayTies: true, lineLoses: true},
	Vanishing: {name: "vanishing", rules: vanishing{}, size: 3, maxMoves: vanishingLimit, memory: 2 * kept},
	Pick15:    {name: "pick15", rules: classic{}, size: 3, maxMoves: 9, bestPlayTies: true, gridless: true},
	Ultimate:  {name: "ultimate", rules: ultimate{}, size: 9, maxMoves: 81, memory: 1},
}

// A variant is the part of the rules that differs between games. Each variant embeds classic, and
// overrides only the methods that differ.
type variant interface {
	// top returns the board on which a line ends the game. In Ultimate that is the large board.
	top(Position) board
	// open returns the numbers of the boards where the next move may go.
	open(Position) Numbers
	// fading returns the mark that the player's next move would remove.
	fading(Position, Mark) (Cell, bool)
	// life returns how many more moves of its owner will remove the mark in a cell, or 0 if marks
	// stay.
	life(Position, Cell) int
	// outcome says whether the game is over, and who won.
	outcome(Position) Outcome
}

// Games returns every game, Classic first.
func Games() []Game {
	all := make([]Game, len(games))
	for i := range all {
		all[i] = Game(i)
	}
	return all
}

// ParseGame reads a name as [Game.String] writes it, in either letter case.
func ParseGame(name string) (Game, error) {
	for _, g := range Games() {
		if strings.EqualFold(name, g.String()) {
			return g, nil
		}
	}
	return Classic, &NotationError{Kind: "game", Text: name}
}

// String returns the game's name in links, such as "pick15".
func (g Game) String() string {
	if int(g) >= len(games) {
		return fmt.Sprintf("Game(%d)", uint8(g))
	}
	return games[g].name
}

// Size returns the number of cells along one side of the board.
func (g Game) Size() int { return games[g].size }

// MaxMoves returns the length of the longest game, counting both players' moves.
func (g Game) MaxMoves() int { return games[g].maxMoves }

// Gridless reports whether the players see only numbers, and no board.
func (g Game) Gridless() bool { return games[g].gridless }

// HasSmallBoards reports whether the game is played on nine boards, as Ultimate is.
func (g Game) HasSmallBoards() bool { return g.Size() > 3 }

// LineLoses reports whether the player who makes a line loses, as in Misère.
func (g Game) LineLoses() bool { return games[g].lineLoses }

// BestPlayTies reports whether the game is known to end in a tie if nobody makes a mistake.
func (g Game) BestPlayTies() bool { return games[g].bestPlayTies }

// Start returns the empty position. X moves first unless first is O.
func (g Game) Start(first Mark) Position { return Position{game: g, oStarts: first == O} }
