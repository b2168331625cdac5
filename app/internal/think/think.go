// Package think runs the computer on the page's only thread without freezing it.
//
// Go's wasm hands the thread back to the browser only when every goroutine is
// asleep, so long work is cut into slices with a short sleep between them.
package think

import (
	"context"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

const (
	slice = 8 * time.Millisecond
	// searchTime counts work alone, so a tab that the browser throttles plays no
	// worse. With the sleeps, a search takes about a second.
	searchTime = 700 * time.Millisecond
)

// A pacer measures work, and sleeps after each slice of it.
type pacer struct {
	resumed time.Time
	worked  time.Duration
}

func newPacer() *pacer { return &pacer{resumed: time.Now()} }

func (p *pacer) pause() {
	if busy := time.Since(p.resumed); busy >= slice {
		p.worked += busy
		time.Sleep(time.Millisecond)
		p.resumed = time.Now()
	}
}

// budget returns a search's more function.
func budget(ctx context.Context) func() bool {
	p := newPacer()
	return func() bool {
		p.pause()
		return p.worked < searchTime && ctx.Err() == nil
	}
}

var engines = func() map[rules.Game]func() *computer.Engine {
	all := map[rules.Game]func() *computer.Engine{}
	for _, game := range rules.Games() {
		all[game] = sync.OnceValue(func() *computer.Engine { return computer.New(game, newPacer().pause) })
	}
	return all
}()

// Engine returns a game's engine, solving the game when it is first needed.
// Like all of this package, it must not be called on the UI goroutine.
func Engine(game rules.Game) *computer.Engine { return engines[game]() }

// Move chooses the computer's move. Cancelling ctx cuts a search short.
func Move(ctx context.Context, p rules.Position, level computer.Level) (rules.Cell, error) {
	return Engine(p.Game()).Move(p, level, newRandom(), budget(ctx))
}

// Hint suggests a move. Cancelling ctx cuts a search short.
func Hint(ctx context.Context, p rules.Position) (computer.Hint, error) {
	return Engine(p.Game()).Hint(p, newRandom(), budget(ctx))
}

func newRandom() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())) }
