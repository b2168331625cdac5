// Package fake has the parts of a browser for tests: a clock that moves only when it is told to,
// and storage, locks and a relay in memory. Start with fake.go.
package fake

import (
	"context"
	"errors"
	"flag"
	"math/rand/v2"
	"slices"
	"sort"
	"strconv"
	"strings"
	"time"

	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// A Clock runs its timers only while the test calls Pass.
type Clock struct {
	now    time.Duration
	timers []timer
}

type timer struct {
	ctx context.Context
	due time.Duration
	f   func()
}

func (c *Clock) Now() time.Time { return time.Unix(1e9, 0).Add(c.now) }

func (c *Clock) After(ctx context.Context, d time.Duration, f func()) {
	at := sort.Search(len(c.timers), func(i int) bool { return c.timers[i].due > c.now+d })
	c.timers = slices.Insert(c.timers, at, timer{ctx, c.now + d, f})
}

// Pass runs the timers that come due, in order.
func (c *Clock) Pass(d time.Duration) {
	end := c.now + d
	for len(c.timers) > 0 && c.timers[0].due <= end {
		t := c.timers[0]
		c.now, c.timers = t.due, c.timers[1:]
		if t.ctx.Err() == nil {
			t.f()
		}
	}
	c.now = end
}

// A Thinker answers after 100 ms of fake time. As the computer, it always plays the first free
// cell.
type Thinker struct {
	Clock interface {
		After(context.Context, time.Duration, func())
	}
	OnPuzzle func()              // OnPuzzle, if set, is called whenever a puzzle is made or judged.
	OnMove   func(computer.Rung) // OnMove, if set, is told the rung of each move that is asked for.
}

func (t Thinker) forPuzzle(ctx context.Context, work func()) {
	if t.OnPuzzle != nil {
		t.OnPuzzle()
	}
	t.Clock.After(ctx, thinkingTime, work)
}

const thinkingTime = 100 * time.Millisecond

var engines = map[rules.Game]*computer.Engine{}

// Engine returns a game's engine.
func Engine(game rules.Game) *computer.Engine {
	if engines[game] == nil {
		engines[game] = computer.New(game, nil)
	}
	return engines[game]
}

// Solve passes on the real engine.
func (t Thinker) Solve(ctx context.Context, game rules.Game, done func(*computer.Engine)) {
	t.Clock.After(ctx, thinkingTime, func() { done(Engine(game)) })
}

// Move chooses the first legal move.
func (t Thinker) Move(ctx context.Context, p rules.Position, _ computer.Level, rung computer.Rung, done func(rules.Cell)) {
	if t.OnMove != nil {
		t.OnMove(rung)
	}
	t.Clock.After(ctx, thinkingTime, func() { done(p.Legal()[0]) })
}

// Hint gives the real hint, after half a second.
func (t Thinker) Hint(ctx context.Context, p rules.Position, done func(computer.Hint)) {
	t.Clock.After(ctx, 5*thinkingTime, func() {
		hint, _ := Engine(p.Game()).Hint(p, nil, func() bool { return false })
		done(hint)
	})
}

// Review does the real work, and reports one piece of it every 10 ms.
func (t Thinker) Review(ctx context.Context, game rules.Game, r computer.Review, report func(computer.Review)) {
	t.Clock.After(ctx, thinkingTime/10, func() {
		next, _ := Engine(game).Advance(r, nil)
		report(next)
		if !next.Done() {
			t.Review(ctx, game, next, report)
		}
	})
}

// Judge gives the real verdict.
func (t Thinker) Judge(ctx context.Context, p rules.Position, side rules.Mark, goal int, done func(puzzle.Verdict, error)) {
	t.forPuzzle(ctx, func() { done(puzzle.Judge(Engine(p.Game()), p, side, goal, nil)) })
}

var maker = puzzle.Maker{Engine: Engine}

// Daily makes the real puzzle.
func (t Thinker) Daily(ctx context.Context, date puzzle.Date, number int, done func(puzzle.Puzzle)) {
	t.forPuzzle(ctx, func() {
		p, _ := maker.Daily(date, number, nil)
		done(p)
	})
}

type Storage struct {
	Values map[string]string
	Quota  int         // Quota, if not 0, limits the total bytes of the values.
	Fails  func() bool // Fails, if set, decides whether to refuse a write that would fit.
}

// NewStorage returns a storage that already holds the given pairs of a key and a value.
func NewStorage(pairs ...string) *Storage {
	s := &Storage{Values: map[string]string{}}
	for pair := range slices.Chunk(pairs, 2) {
		s.Values[pair[0]] = pair[1]
	}
	return s
}

func (s *Storage) Get(key string) (string, error) { return s.Values[key], nil }

// Set refuses to grow past the quota.
func (s *Storage) Set(key, value string) error {
	used := len(value) - len(s.Values[key])
	for _, stored := range s.Values {
		used += len(stored)
	}
	if s.Quota != 0 && used > s.Quota || s.Fails != nil && s.Fails() {
		return errors.New("quota exceeded")
	}
	s.Values[key] = value
	return nil
}

func (s *Storage) Remove(key string) error {
	delete(s.Values, key)
	return nil
}

// A Lock is a fake Web Lock. It notices that its holder has gone only at the next call of Settle.
type Lock struct {
	Clock *Clock
	queue []*claim // queue has the holder first.
}

type claim struct {
	ctx    context.Context
	report func(bool)
	told   bool
}

// Request joins the queue for the lock or, if steal is true, takes the lock from its holder.
func (l *Lock) Request(ctx context.Context, steal bool, report func(hasLock bool)) {
	if steal && len(l.queue) > 0 {
		holder := l.queue[0]
		l.Clock.After(holder.ctx, 0, func() { holder.report(false) })
		l.queue[0] = &claim{ctx: ctx, report: report}
	} else {
		l.queue = append(l.queue, &claim{ctx: ctx, report: report})
	}
	l.Settle()
}

// Settle hands the lock on, if it is free.
func (l *Lock) Settle() {
	l.queue = slices.DeleteFunc(l.queue, func(c *claim) bool { return c.ctx.Err() != nil })
	if len(l.queue) > 0 && !l.queue[0].told {
		holder := l.queue[0]
		holder.told = true
		l.Clock.After(holder.ctx, 0, func() { holder.report(true) })
	}
}

// Random returns a source of bytes that repeats with the seed of r.
func Random(r *rand.Rand) func(size int) []byte {
	return func(size int) []byte {
		bytes := make([]byte, size)
		for i := range bytes {
			bytes[i] = byte(r.Uint32())
		}
		return bytes
	}
}

type Intl struct{}

func (Intl) Plural(_ string, n int) string {
	if n == 1 {
		return "one"
	}
	return "other"
}

func (Intl) List(_ string, items []string) string { return strings.Join(items, " and ") }

// Cells reads moves such as "a1 b2", and panics if one is not a cell.
func Cells(text string) []rules.Cell { return Must(rules.ParseMoves(text)) }

// Seed makes package rapid's random tests repeat exactly, unless its command-line flags say
// otherwise.
func Seed(steps int) {
	for name, value := range map[string]string{"rapid.seed": "15", "rapid.steps": strconv.Itoa(steps), "rapid.nofailfile": "true"} {
		if f := flag.Lookup(name); f.Value.String() == f.DefValue {
			if err := f.Value.Set(value); err != nil {
				panic(err)
			}
		}
	}
}

// Must returns the value, or panics with the error.
func Must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
