package visit

import (
	"strings"
	"testing"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/save"
)

const (
	logKey      = key + ":early-log"
	beatsMedium = "vs=medium medium=b2,a1,b1,c1,b3"
)

func TestTheEarlyLogDoesWhatTheTapsWould(t *testing.T) {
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
		b.storage.Values[logKey] = log
		me := b.open(t, "")
		b.pass(time.Second)
		me.has(want)
		me.is(b.storage.Values[logKey], "")
	}
}

func TestEntriesThatStorageRefusedComeLast(t *testing.T) {
	b := newBrowser()
	b.storage.Values[logKey] = " human=a1 game=misere"
	b.load(&tab{t: t}, " game=classic human=a1,b2").has("classic human {0 0 0} a1b2")
}

func TestAnEarlyStarIsAnnouncedOnce(t *testing.T) {
	b := newBrowser()
	b.storage.Values[logKey] = beatsMedium
	me := b.open(t, "")
	me.is(me.Star(), match.StarEarned)
	me.is(me.reopened().Star(), match.StarOwned)
}

func TestAnOpenTabKeepsWhatALoadingTabPlays(t *testing.T) {
	for name, tc := range map[string]struct {
		log  string
		then func(*tab)
		want string
	}{
		"a round under way is left to it": {"human=a1", (*tab).Refresh, "classic human {0 0 0}"},
		"a finished round at once":        {beatsMedium, (*tab).Refresh, "classic medium {1 0 0} b2a1b1c1b3"},
		"any round on coming into view":   {"human=a1", (*tab).Wake, "classic human {0 0 0} a1"},
		"a choice gives way to a tap":     {"game=misere", func(me *tab) { me.tap("b2") }, "classic human {0 0 0} b2"},
		"or before it saves": {"human=a1", func(me *tab) {
			me.Configure(func(s *save.Settings) { s.Sound = true })
		}, "classic human {0 0 0} a1"},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBrowser()
			me := b.open(t, "")
			b.storage.Values[logKey] = tc.log
			tc.then(me)
			me.has(tc.want)
		})
	}
}

func TestTheLogIsLeftForANewerVersion(t *testing.T) {
	b := newBrowser()
	b.storage.Values[key], b.storage.Values[logKey] = `{"version":99}`, "game=misere"
	me := b.open(t, "").tap("b2")
	me.is(b.storage.Values[logKey], "game=misere")
}
