// Package think gives a table its real clock, and runs the computer on the page's only thread
// without freezing the page.
//
// Go's wasm hands the thread back to the browser only when every goroutine is asleep. So long work
// is cut into slices, with a short sleep after each.
package think

import (
	"context"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

const (
	// slice is how long the computer works before it lets the browser draw.
	slice = 8 * time.Millisecond

	// drawFirst is how long background work waits, so that the player's tap is drawn before the
	// work starts.
	drawFirst = 60 * time.Millisecond

	// searchTime limits the search for a level's move or a hint in Ultimate. It counts only the
	// time spent working, so the computer is as strong in a tab that the browser throttles. With
	// its sleeps, a search takes about a second.
	searchTime = 700 * time.Millisecond

	// reportEvery is how often a review shows its progress.
	reportEvery = 250 * time.Millisecond
)

// A pacer adds up the time spent working, and sleeps after each slice so that the browser can draw.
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

// budget returns the function that a search calls to ask whether to go on. That function lets the
// browser run, and says no once searchTime is used up or ctx has ended.
func budget(ctx context.Context) func() bool {
	p := newPacer()
	return func() bool {
		p.pause()
		return p.worked < searchTime && ctx.Err() == nil
	}
}

// untilDone is like budget, but has no time limit. The work goes on until it is done or ctx ends.
func untilDone(ctx context.Context) func() bool {
	p := newPacer()
	return func() bool {
		p.pause()
		return ctx.Err() == nil
	}
}

var engines = func() map[rules.Game]func() *computer.Engine {
	all := map[rules.Game]func() *computer.Engine{}
	for _, game := range rules.Games() {
		all[game] = sync.OnceValue(func() *computer.Engine { return computer.New(game, newPacer().pause) })
	}
	return all
}()

var maker = puzzle.Maker{Engine: func(game rules.Game) *computer.Engine { return engines[game]() }}

// A Worker runs timers and the computer in background goroutines. The Worker itself is a function,
// which must run apply on the page's goroutine. Every result is delivered through it.
type Worker func(apply func())

func (Worker) Now() time.Time { return time.Now() }

// After calls f after a while, unless ctx ends first.
func (w Worker) After(ctx context.Context, d time.Duration, f func()) {
	w.later(ctx, d, func() func() { return f })
}

// Solve fetches a game's engine, solving the game the first time.
func (w Worker) Solve(ctx context.Context, game rules.Game, done func(*computer.Engine)) {
	w.later(ctx, drawFirst, func() func() {
		engine := engines[game]()
		return func() { done(engine) }
	})
}

// Move chooses the computer's move in an unfinished game. A rung above 0 overrides the level.
func (w Worker) Move(ctx context.Context, p rules.Position, level computer.Level, rung computer.Rung, done func(rules.Cell)) {
	w.later(ctx, drawFirst, func() func() {
		if rung > 0 {
			c := rung.Move(p, newRandom(), untilDone(ctx))
			return func() { done(c) }
		}
		if c, ok := computer.QuickMove(p, level, newRandom()); ok {
			return func() { done(c) }
		}
		c, err := engines[p.Game()]().Move(p, level, newRandom(), budget(ctx))
		if err != nil {
			panic(err)
		}
		return func() { done(c) }
	})
}

// Hint suggests a move in an unfinished game.
func (w Worker) Hint(ctx context.Context, p rules.Position, done func(computer.Hint)) {
	w.later(ctx, drawFirst, func() func() {
		hint, err := engines[p.Game()]().Hint(p, newRandom(), budget(ctx))
		if err != nil {
			panic(err)
		}
		return func() { done(hint) }
	})
}

// Review works on a review until it is done. It reports the deciding move at once. It reports other
// progress only four times a second, because each report costs a render.
func (w Worker) Review(ctx context.Context, game rules.Game, r computer.Review, report func(computer.Review)) {
	go func() {
		time.Sleep(drawFirst)
		more := untilDone(ctx)
		for reported := time.Now(); !r.Done() && more(); {
			next, err := engines[game]().Advance(r, more)
			if err != nil {
				return // The only possible error is that ctx has ended.
			}
			_, decidedBefore := r.Deciding()
			_, decided := next.Deciding()
			if decided != decidedBefore || next.Done() || time.Since(reported) >= reportEvery {
				reported = time.Now()
				w.land(ctx, func() { report(next) })
			}
			r = next
		}
	}()
}

// Judge says whether a puzzle's position can still be won. Its search is limited by a count of
// positions and not by time, so every device gets the same answer.
func (w Worker) Judge(ctx context.Context, p rules.Position, side rules.Mark, goal int, done func(puzzle.Verdict, error)) {
	w.later(ctx, drawFirst, func() func() {
		verdict, err := puzzle.Judge(engines[p.Game()](), p, side, goal, untilDone(ctx))
		return func() { done(verdict, err) }
	})
}

// Daily makes one of a date's puzzles. It starts at once, because there is nothing to see until then.
func (w Worker) Daily(ctx context.Context, date puzzle.Date, number int, done func(puzzle.Puzzle)) {
	w.later(ctx, 0, func() func() {
		p, err := maker.Daily(date, number, untilDone(ctx))
		if err != nil && ctx.Err() == nil {
			panic(err)
		}
		return func() { done(p) }
	})
}

// later waits, does some work in the background, and applies the result on the page's goroutine. If
// ctx has ended by then, the result is dropped.
func (w Worker) later(ctx context.Context, wait time.Duration, work func() (apply func())) {
	go func() {
		// Always sleep for the whole wait, even if ctx ends. In Go 1.26's wasm, stopping a timer
		// early can delay go-app's next frame until some other timer is due.
		time.Sleep(wait)
		if ctx.Err() != nil {
			return
		}
		w.land(ctx, work())
	}()
}

// land applies a result on the page's goroutine, unless ctx has ended by then.
func (w Worker) land(ctx context.Context, apply func()) {
	w(func() {
		if ctx.Err() == nil {
			apply()
		}
	})
}

func newRandom() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())) }
