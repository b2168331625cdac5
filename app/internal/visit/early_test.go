package visit_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/mode"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/app/internal/testkit/sitetest"
	"github.com/tictactoe/tictactoe/rules"
)

func TestPressesFromBeforeTheWasmDoWhatTheyWouldAfterIt(t *testing.T) {
	actions := map[string]play.Action{
		"classic": screen.ChooseGame(rules.Classic), "misere": screen.ChooseGame(rules.Misere),
		"human": screen.ChooseOpponent(match.Human), "easy": screen.ChooseOpponent(match.Easy),
		"new-round": play.NewRound,
	}
	for c := range rules.Cell(9) {
		actions[c.String()] = play.Tap(c)
	}
	names := slices.Sorted(maps.Keys(actions))
	for seed := range uint64(200) {
		random, later := rand.New(rand.NewPCG(seed, 41)), newBrowser().Open(t, "")
		var presses []string
		for range random.IntN(10) {
			name := names[random.IntN(len(names))]
			presses = append(presses, name)
			later.Do(actions[name])
		}
		early := newBrowser().Load(t, sitetest.History{}, strings.Join(presses, " "))
		early.B.Pass(time.Second)
		later.B.Pass(time.Second)
		if got, want := early.B.Storage.Values[sitetest.Key], later.B.Storage.Values[sitetest.Key]; got != want {
			t.Fatalf("after %q the save is\n%s, want\n%s", presses, got, want)
		}
	}
}

func TestEarlyTapsStayOutOfALinkThatWasOpenedAfterThem(t *testing.T) {
	me := newBrowser().Load(t, sitetest.History{Entry: sitetest.Entry{Fragment: "moves=c3"}}, "a1 b2")
	me.Has("classic human {0 0 0} c3")
	me.Do(screen.Back)
	me.Has("classic human {0 0 0} a1b2")
}

func TestEarlyPressesGiveWayOnlyToATabThatHasPlayed(t *testing.T) {
	for name, tc := range map[string]struct {
		other func(*tab)
		want  string
	}{
		"a move":      {func(other *tab) { other.Tap("c3") }, "classic human {0 0 0} c3"},
		"a game":      {func(other *tab) { other.Do(screen.ChooseGame(rules.Ultimate)) }, "ultimate human {0 0 0}"},
		"an opponent": {func(other *tab) { other.Do(screen.ChooseOpponent(match.Expert)) }, "classic expert {0 0 0}"},
		"a setting":   {func(other *tab) { other.Change(func(s *save.Settings) { s.ShowNumbers = true }) }, "classic human {0 0 0} a1b2"},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBrowser()
			tc.other(b.Open(t, ""))
			b.Load(t, sitetest.History{}, "easy human a1 b2").Has(tc.want)
		})
	}
}

const logKey = sitetest.Key + ":early-log"

// hasOnlyTheSave checks that no key of an earlier release is left in storage.
func hasOnlyTheSave(t *testing.T, b *sitetest.Browser) {
	t.Helper()
	for key, text := range b.Storage.Values {
		if key != sitetest.Key && text != "" {
			t.Errorf("%s is left, with %.40q", key, text)
		}
	}
}

func TestTheLogOfAnEarlierReleaseIsTakenOver(t *testing.T) {
	for log, want := range map[string]string{
		"human=a1 human=a1,a2,b1,b2,c1":               "classic human {1 0 0} a1a2b1b2c1",
		"human=a1,a2 human=b2,a1,c1":                  "classic human {0 0 0} a1a2",
		"vs=medium medium=b2":                         "classic medium {0 0 0} b2a1",
		"human=b2,a1 clear=human human=c3":            "classic human {0 0 0} c3",
		"human=a1,a2,b1,b2,c1 clear=human":            "classic human {1 0 0} a1a2b1b2c1",
		"human=b2 game=misere vs=easy game=classic":   "classic easy {0 0 0}",
		"vs=expert card=ultimate":                     "ultimate expert {0 0 0}",
		"human=b2,b2 game=chess vs= = card nonsense":  "classic human {0 0 0}",
		strings.Repeat("=", 1<<20) + " game=ultimate": "ultimate human {0 0 0}",
	} {
		b := newBrowser()
		b.Storage.Values[logKey] = log
		me := b.Open(t, "")
		b.Pass(time.Second)
		me.Has(want)
		hasOnlyTheSave(t, b)
	}
}

func TestAWinInThatLogKeepsItsStar(t *testing.T) {
	b := newBrowser()
	b.Storage.Values[logKey] = "vs=medium medium=b2,a1,b1,c1,b3"
	me := b.Open(t, "").Reopened()
	me.Is(me.Saved().StarCount(), 1)
}

func TestTheKeysOfTheFirstReleasesAreTakenOverUnlessTheyAreStale(t *testing.T) {
	for saved, want := range map[string]string{
		"": "classic medium {0 0 0} b2a1",
		`{"version":2,"game":"classic","vs":"human","settings":{"sound":true}}`:                 "classic human {0 0 0} a1",
		`{"version":2,"game":"classic","vs":"human","games":[{"game":"classic","vs":"human"}]}`: "classic human {0 0 0}",
	} {
		b := newBrowser()
		for ending, text := range map[string]string{"": saved, ":early": "a1", ":early-computer": "b2 a1", ":early-game": "classic", ":early-vs": "medium"} {
			b.Storage.Values[sitetest.Key+ending] = text
		}
		b.Open(t, "").Reopened().Has(want)
		hasOnlyTheSave(t, b)
	}
}

func TestTheLogStaysUntilItIsSavedAndIsTakenOnce(t *testing.T) {
	b := newBrowser()
	b.Storage.Values[logKey], b.Storage.Quota = "human=a1,a2", 20
	me := b.Open(t, "").Reopened()
	me.Has("classic human {0 0 0} a1a2")
	me.Do(play.Undo)
	me.Hear(mode.Woke)
	me.Has("classic human {0 0 0} a1")
	b.Storage.Quota = 0
	me.Hear(mode.Woke)
	me.Reopened().Has("classic human {0 0 0} a1")
}

func TestTheLogIsLeftForANewerVersion(t *testing.T) {
	b := newBrowser()
	b.Storage.Values[sitetest.Key], b.Storage.Values[logKey] = `{"version":99}`, "game=misere"
	me := b.Open(t, "").Tap("b2")
	me.Is(b.Storage.Values[logKey], "game=misere")
}
