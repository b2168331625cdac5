package visit

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/testkit/fake"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

const key = "game"

var monday = puzzle.DateOf(2026, time.December, 28)

// A browser is one profile: what its tabs share.
type browser struct {
	clock   *fake.Clock
	storage *fake.Storage
	lock    *fake.Lock
	relay   *fake.Relay
	random  *rand.Rand
	tabs    []*tab

	today       puzzle.Date
	keptStorage bool
	puzzleWork  int // calls of a thinker
}

func newBrowser() *browser {
	clock := &fake.Clock{}
	return (&browser{clock: clock, relay: &fake.Relay{Clock: clock}, random: rand.New(rand.NewPCG(1, 5))}).another()
}

// another returns a second device, at the same relay.
func (b *browser) another() *browser {
	return &browser{clock: b.clock, relay: b.relay, random: b.random, storage: fake.NewStorage(), lock: &fake.Lock{Clock: b.clock}, today: monday}
}

func (b *browser) randomHex(digits int) string {
	return fmt.Sprintf("%016x%016x", b.random.Uint64(), b.random.Uint64())[:digits]
}

// pass lets time go by, and tells each tab of storage events on the way.
func (b *browser) pass(d time.Duration) {
	const tick = 100 * time.Millisecond
	for ; d > 0; d -= tick {
		for _, t := range b.tabs {
			t.Refresh()
		}
		b.lock.Settle()
		b.clock.Pass(tick)
	}
}

// failer is what both testing.T and rapid.T can do.
type failer interface {
	Helper()
	Fatalf(string, ...any)
}

type tab struct {
	Visit
	history
	sheet
	t     failer
	b     *browser
	notes int // chimed
}

type historyEntry struct{ fragment, note, tag string }

// A history is a tab's current entry, and those that Back leads to.
type history struct {
	historyEntry
	earlier   []historyEntry
	goingBack bool
}

func (h *history) Current() (string, string)     { return h.fragment, h.note }
func (h *history) Replace(fragment, note string) { h.fragment, h.note = fragment, note }
func (h *history) Push()                         { h.earlier = append(h.earlier, h.historyEntry) }
func (h *history) Back()                         { h.goingBack = true }
func (h *history) Tag() string                   { return h.tag }
func (h *history) SetTag(tag string)             { h.tag = tag }

type sheet struct{ sheetOpen bool }

func (s *sheet) IsOpen() bool { return s.sheetOpen }
func (s *sheet) Close()       { s.sheetOpen = false }
func (s *sheet) AskToAdd()    { s.sheetOpen = true }

// pressBack lets the page draw, presses the browser's Back, and reports whether that left the site.
func (t *tab) pressBack() (left bool) {
	t.PrepareBack()
	t.goingBack = true
	for t.goingBack && len(t.earlier) > 0 {
		last := len(t.earlier) - 1
		t.history = history{historyEntry: t.earlier[last], earlier: t.earlier[:last]}
		t.FollowAddress()
	}
	return t.goingBack
}

func (b *browser) open(t failer, fragment string) *tab {
	return b.load(&tab{t: t, history: history{historyEntry: historyEntry{fragment: fragment}}}, "")
}

func (b *browser) load(t *tab, unstored string) *tab {
	t.b, b.tabs = b, append(b.tabs, t)
	thinker := fake.Thinker{Clock: b.clock, OnPuzzle: func() { b.puzzleWork++ }}
	device := Device{
		Storage: b.storage, Key: key, History: t, Sheet: t, Lock: b.lock, Clock: b.clock, Thinker: thinker,
		RandomHex: b.randomHex, Characters: utf8.RuneCountInString,
		Maker: thinker, Today: func() puzzle.Date { return b.today }, KeepStorage: func() { b.keptStorage = true },
		Chime: func(notes ...float64) { t.notes += len(notes) },
	}
	if b.relay != nil {
		device.Relay = b.relay
	}
	t.Start(device, unstored)
	return t
}

func (t *tab) close() {
	t.open(match.Match{}, addressKeeper{Visit: &t.Visit})
	t.Table.Close()
	t.b.tabs = slices.DeleteFunc(t.b.tabs, func(other *tab) bool { return other == t })
}

// crash ends a tab with no word to anyone.
func (t *tab) crash() {
	if t.friend != nil {
		t.friend.dropLine()
	}
	t.close()
}

func (t *tab) reopened() *tab {
	t.close()
	return t.b.load(&tab{t: t.t, history: t.history}, "")
}

func (t *tab) follow(fragment string) {
	t.Push()
	t.historyEntry = historyEntry{fragment: fragment}
	t.FollowAddress()
}

// tap makes moves, and waits after each for any answer.
func (t *tab) tap(moves string) *tab {
	for _, c := range fake.Cells(moves) {
		t.Table.Play(c)
		t.b.pass(time.Second)
	}
	return t
}

// has checks the pairing, the score and the moves.
func (t *tab) has(want string) {
	t.t.Helper()
	m := t.match()
	t.is(strings.TrimSpace(fmt.Sprintf("%v %v %v %s", m.Game, m.Opponent, m.Score(), rules.FormatMoves(m.Round.Moves()))), want)
}

func (t *tab) is(got, want any) {
	t.t.Helper()
	if got != want {
		t.t.Fatalf("got %v, want %v", got, want)
	}
}
