package computer

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"

	"github.com/tictactoe/tictactoe/rules"
)

// A Level is how well the computer plays. The zero value is not a valid level.
type Level uint8

const (
	// Easy is for children: it never blocks on purpose, and overlooks half of its own wins.
	Easy Level = iota + 1
	// Medium wins when it can, blocks, and makes forks, which are two threats at once. It does not
	// see the opponent's fork coming.
	Medium
	// Expert plays perfectly in a solved game. In Ultimate it searches for as long as its caller
	// allows.
	Expert
)

// String returns "easy", "medium" or "expert".
func (l Level) String() string {
	if l < Easy || l > Expert {
		return fmt.Sprintf("Level(%d)", uint8(l))
	}
	return levels[l].name
}

var (
	ErrOtherGame = errors.New("the position is not of the engine's game")
	ErrLevel     = errors.New("no such level")
)

// An Engine plays one game. It never changes once made, so goroutines can share it. The zero
// value plays Classic.
type Engine struct {
	game   rules.Game
	solved *solution // solved is what New has worked out.
}

var classic = sync.OnceValue(func() *solution { return New(rules.Classic, nil).solved })

// solution returns nil unless the game is [Solvable].
func (e *Engine) solution() *solution {
	if *e == (Engine{}) {
		return classic()
	}
	return e.solved
}

// Solvable reports whether a game is small enough to be solved exactly. All but Ultimate are.
func Solvable(game rules.Game) bool { return game.Indexes() > 0 }

// New returns an engine for a game, and solves the game if it is [Solvable]. Solving takes a while,
// so keep the engine. If pause is not nil, New calls it often, so that a single-threaded caller can
// let other work run.
func New(game rules.Game, pause func()) *Engine {
	e := &Engine{game: game}
	if pause == nil {
		pause = func() {}
	}
	if Solvable(game) {
		e.solved = solve(game, pause)
	}
	return e
}

// Values returns what each legal move is worth to the player who makes it. It returns nil if the
// game is over, is not [Solvable], or is not the engine's game.
func (e *Engine) Values(p rules.Position) map[rules.Cell]Value {
	if e.solution() == nil || e.check(p) != nil {
		return nil
	}
	values := map[rules.Cell]Value{}
	for _, o := range e.solution().options(p) {
		values[o.cell] = o.value
	}
	return values
}

// Move chooses a move, or returns [rules.ErrGameOver].
//
// In Ultimate, Move searches. It calls the function more every few playouts, and returns the best
// move so far once more returns false. If more is nil, the search runs to the level's own limit.
//
// If random is nil, Move uses a fixed seed.
func (e *Engine) Move(p rules.Position, level Level, random *rand.Rand, more func() bool) (rules.Cell, error) {
	if err := e.check(p); err != nil {
		return 0, err
	}
	if level < Easy || level > Expert {
		return 0, ErrLevel
	}
	random = orFixed(random)
	if e.solution() == nil {
		return searchAt(level, p, random, more), nil
	}
	sight := pick(random, levels[level].sights)
	return pick(random, e.solution().choices(p, sight)).cell, nil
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
