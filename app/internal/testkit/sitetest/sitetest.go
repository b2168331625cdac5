// Package sitetest runs the site in the tabs of a fake browser, for the tests of the modes and the
// page. Start with sitetest.go.
package sitetest

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/mode"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/app/internal/testkit/fake"
	"github.com/tictactoe/tictactoe/app/internal/visit"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules/computer"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// Key is the save's key in the fake storage.
const Key = "game"

// Monday is today's date in a new fake browser.
var Monday = puzzle.DateOf(2026, time.December, 28)

// A Browser is one fake browser profile. It holds what its tabs share, such as storage.
type Browser struct {
	Clock   *fake.Clock
	Storage *fake.Storage
	Lock    *fake.Lock
	Relay   *fake.Relay // Relay is nil for a site with live play turned off.
	Random  *rand.Rand
	Today   puzzle.Date
	Tabs    []*Tab
	Offline bool // Offline makes every download of a language fail.
	Framed  bool // Framed makes each page that opens from now on a board in another site's frame.

	CutOff       bool // CutOff makes this device's requests to the relay fail, and its streams fall silent.
	InBackground bool // InBackground makes every tab say that it is hidden.

	Persisted  bool
	PuzzleWork int           // PuzzleWork counts how often a puzzle was made or judged.
	LastRung   computer.Rung // LastRung is the strength at which the computer last moved.

	entrances []func(*mode.Tab) mode.Entrance
	writes    int // writes counts the writes to storage.
}

// NewBrowser returns a browser whose site has these modes.
func NewBrowser(entrances ...func(*mode.Tab) mode.Entrance) *Browser {
	clock := &fake.Clock{}
	return (&Browser{Clock: clock, Relay: &fake.Relay{Clock: clock}, Random: rand.New(rand.NewPCG(1, 5)), entrances: entrances}).Another()
}

// Another returns a second device, which shares this one's clock and relay.
func (b *Browser) Another() *Browser {
	return &Browser{
		Clock: b.Clock, Relay: b.Relay, Random: b.Random, entrances: b.entrances,
		Storage: fake.NewStorage(), Lock: &fake.Lock{Clock: b.Clock}, Today: Monday,
	}
}

// Pass lets time go by, and tells each tab of storage events on the way.
func (b *Browser) Pass(d time.Duration) {
	const tick = 100 * time.Millisecond
	for ; d > 0; d -= tick {
		for _, t := range b.Tabs {
			t.HearStorage()
		}
		b.Lock.Settle()
		b.Clock.Pass(tick)
	}
}

// A Failer can fail a test. Both testing.T and rapid.T are one.
type Failer interface {
	Helper()
	Fatalf(string, ...any)
}

// A Tab is a visit in a fake browser, with a record of what the visit has done there.
type Tab struct {
	*visit.Visit
	History
	T Failer
	B *Browser

	Tones  int    // Tones counts the tones that have been played.
	Shared string // Shared is the last text that went to the clipboard.

	heard   int // heard is how many of the browser's writes to storage this tab has been told of.
	crashed bool
}

// Open opens a link in a new tab.
func (b *Browser) Open(t Failer, fragment string) *Tab {
	return b.Load(t, History{Entry: Entry{Fragment: fragment}}, "")
}

// Load opens a tab with a given history. The presses are what the player did before the wasm
// arrived.
func (b *Browser) Load(failer Failer, history History, presses string) *Tab {
	t := &Tab{History: history, T: failer, B: b}
	b.Tabs = append(b.Tabs, t)
	t.Visit = visit.Start(t.device(), words.English(fake.Intl{}), presses, b.entrances...)
	return t
}

// HearStorage tells the tab of a storage event, if there has been one.
func (t *Tab) HearStorage() {
	if t.heard != t.B.writes {
		t.Hear(mode.StorageChanged)
		t.heard = t.B.writes
	}
}

func (t *Tab) Close() {
	t.Hear(mode.Leaving)
	t.Crash()
}

// Crash ends the tab without saying goodbye or cleaning up storage.
func (t *Tab) Crash() {
	t.crashed = true
	for _, m := range t.Stack {
		m.Close()
	}
	t.B.Tabs = slices.DeleteFunc(t.B.Tabs, func(other *Tab) bool { return other == t })
}

// Reopened reloads the tab.
func (t *Tab) Reopened() *Tab {
	if !t.crashed {
		t.Close()
	}
	return t.B.Load(t.T, t.History, "")
}

// Follow goes to a link.
func (t *Tab) Follow(fragment string) {
	t.Push()
	t.Entry = Entry{Fragment: fragment}
	t.Hear(mode.AddressChanged)
}

// PressBack presses the browser's Back, and reports whether that left the site.
func (t *Tab) PressBack() (left bool) {
	t.goingBack = true
	for t.goingBack && len(t.Earlier) > 0 {
		last := len(t.Earlier) - 1
		t.History = History{Entry: t.Earlier[last], Earlier: t.Earlier[:last]}
		t.Hear(mode.AddressChanged)
	}
	return t.goingBack
}

// Tap makes moves, and waits after each for any answer.
func (t *Tab) Tap(moves string) *Tab {
	for _, c := range fake.Cells(moves) {
		t.Do(play.Tap(c))
		t.Settled()
	}
	return t
}

// Settled lets a second go by.
func (t *Tab) Settled() *Tab {
	t.B.Pass(time.Second)
	return t
}

// Press presses the buttons that have these labels, one after another.
func (t *Tab) Press(labels ...string) *Tab {
	t.T.Helper()
	for _, label := range labels {
		action := t.find(label)
		if action == nil {
			t.T.Fatalf("there is no %q, and the page says %s", label, t.Text())
		}
		t.Do(action)
	}
	return t
}

// Offers reports whether there is a button with a label.
func (t *Tab) Offers(label string) bool { return t.find(label) != nil }

// find returns the action of the button with a label. If several match it takes the last, so a
// button in a sheet wins.
func (t *Tab) find(label string) (action play.Action) {
	var search func(v reflect.Value)
	search = func(v reflect.Value) {
		switch v.Kind() {
		case reflect.Interface:
			search(v.Elem())
		case reflect.Slice:
			for i := range v.Len() {
				search(v.Index(i))
			}
		case reflect.Struct:
			if b, ok := reflect.TypeAssert[screen.Button](v); ok && b.Label == label && !b.Absent {
				action = b.Action
			}
			for declared, value := range v.Fields() {
				if declared.IsExported() {
					search(value)
				}
			}
		}
	}
	search(reflect.ValueOf(t.Screen()))
	return action
}

// Change changes the settings.
func (t *Tab) Change(change func(*save.Settings)) {
	t.Apply(func() { t.Configure(change) })
}

func (t *Tab) State() play.State { return t.Top().State() }

func (t *Tab) Match() match.Match { return t.State().Match }

// Text returns the status line, the notices, the foot and the open sheet.
func (t *Tab) Text() string {
	s := t.Screen()
	notices := slices.DeleteFunc(slices.Concat(s.Alerts, s.News), func(n screen.Notice) bool { return n.Text == "" })
	return fmt.Sprintln(s.Status.Headline+"|"+s.Status.Detail, notices, s.Foot, s.SheetTitle, s.SheetBody)
}

// Says reports whether [Tab.Text] contains some text.
func (t *Tab) Says(text string) bool { return strings.Contains(t.Text(), text) }

// Tells reports whether [Tab.Text] contains the sentence for a key, up to that sentence's first
// blank.
func (t *Tab) Tells(key string) bool { return t.Says(t.startOf(key)) }

func (t *Tab) startOf(key string) string {
	start, _, _ := strings.Cut(t.Words.Say(key, "cause", "{", "stars", "{", "text", "{"), "{")
	return start
}

// ShownLink opens "Share", closes it, and returns the fragment that it showed.
func (t *Tab) ShownLink() string {
	t.Do(screen.Share)
	defer t.Do(screen.CloseSheet)
	return strings.TrimPrefix(t.Screen().SheetBody[0].(visit.LinkCard).URL, "#")
}
