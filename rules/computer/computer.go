// Package computer plays the games of package rules, explains its moves, proves forced
// wins, and reviews a round.
//
// Games on one board are solved exactly. Ultimate is too large for that, and is
// searched by Monte Carlo tree search.
//
// The package is pure. Randomness comes in as an argument, and so does time:
// long work calls back to its caller, who may pause or stop it.
package computer

import (
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/tictactoe/tictactoe/rules"
)

// A Level is how well the computer plays. The zero value is no level.
type Level uint8

// The levels.
const (
	// Easy is for children: it never blocks, and overlooks half of its own wins.
	Easy Level = iota + 1
	// Medium takes wins, blocks and forks, but does not see a fork coming.
	Medium
	// Expert is perfect in a solved game, and otherwise as good as time allows.
	Expert
)

// Errors for an engine that is asked the wrong thing.
var (
	ErrOtherGame = errors.New("the position is not of the engine's game")
	ErrLevel     = errors.New("no such level")
)

// An Engine plays one game. It never changes once made, so goroutines can share it.
type Engine struct {
	game     rules.Game
	solution *solution // nil unless the game is Solvable
}

// Solvable reports whether a game's engine has exact answers.
func Solvable(game rules.Game) bool { return game.Indexes() > 0 }

// New returns an engine for a game, which it solves if it can. That takes long
// enough to be worth keeping. Unless pause is nil, it is called many times on
// the way, so that a single-threaded caller can let other work run.
func New(game rules.Game, pause func()) *Engine {
	e := &Engine{game: game}
	if pause == nil {
		pause = func() {}
	}
	if Solvable(game) {
		e.solution = solve(game, pause)
	}
	return e
}

// Values returns what each legal move is worth to the player who makes it. It
// is nil if the game is over, not [Solvable], or not the engine's.
func (e *Engine) Values(p rules.Position) map[rules.Cell]Value {
	if e.solution == nil || e.check(p) != nil {
		return nil
	}
	values := map[rules.Cell]Value{}
	for _, o := range e.solution.options(p) {
		values[o.cell] = o.value
	}
	return values
}

// Move chooses a move, or returns [rules.ErrGameOver].
//
// A search calls more after every few playouts, and answers with the best move
// so far once that returns false. With a nil more, it runs to its level's limit.
// A solved game needs no search. With a nil random, the choice is the same every time.
func (e *Engine) Move(p rules.Position, level Level, random *rand.Rand, more func() bool) (rules.Cell, error) {
	if err := e.check(p); err != nil {
		return 0, err
	}
	if level < Easy || level > Expert {
		return 0, ErrLevel
	}
	random = orFixed(random)
	if e.solution == nil {
		return searchAt(level, p, random, more), nil
	}
	sight := pick(random, levels[level].sights)
	return pick(random, e.solution.choices(p, sight)).cell, nil
}

// Choices returns every move that [Engine.Move] may make at a level, in ascending
// order. It is nil where [Engine.Values] is, or for no level.
func (e *Engine) Choices(p rules.Position, level Level) []rules.Cell {
	if e.solution == nil || e.check(p) != nil || level < Easy || level > Expert {
		return nil
	}
	var cells []rules.Cell
	for _, sight := range levels[level].sights {
		for _, o := range e.solution.choices(p, sight) {
			cells = append(cells, o.cell)
		}
	}
	slices.Sort(cells)
	return slices.Compact(cells)
}

func (e *Engine) check(p rules.Position) error {
	if p.Game() != e.game {
		return ErrOtherGame
	}
	if p.Over() {
		return rules.ErrGameOver
	}
	return nil
}

func orFixed(random *rand.Rand) *rand.Rand {
	if random == nil {
		return rand.New(rand.NewPCG(1, 5))
	}
	return random
}

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }
