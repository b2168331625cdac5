package visit

import (
	"testing"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/rules"
)

const firstRoundWon = "classic human {1 0 0} a1a2b1b2c1"

// countingDown returns a tab with three seconds to go until round 2.
func countingDown(t *testing.T) *tab {
	me := newBrowser().open(t, "")
	me.Configure(func(s *save.Settings) { s.AutoNext = true })
	me.tap("a1 a2 b1 b2 c1").is(me.Table.State().View.Countdown > 0, true)
	return me
}

func TestTheCountdownWaitsBehindASheet(t *testing.T) {
	me := countingDown(t)
	me.sheetOpen = true
	me.b.pass(time.Minute)
	me.sheetOpen = false
	me.b.pass(2 * time.Second)
	me.has(firstRoundWon)
	me.b.pass(2 * time.Second)
	me.has("classic human {1 0 0}")
}

func TestStopHoldsForItsRoundAndNoOther(t *testing.T) {
	for name, goOn := range map[string]func(*tab) *tab{
		"a reload":      (*tab).reopened,
		"another tab":   func(me *tab) *tab { return me.b.open(t, "") },
		"Undo and Redo": func(me *tab) *tab { me.Undo(); me.Table.Redo(); return me },
		"another game":  func(me *tab) *tab { me.ChooseGame(rules.Misere); me.ChooseGame(rules.Classic); return me },
	} {
		t.Run(name, func(t *testing.T) {
			me := countingDown(t)
			me.Table.Stop()
			me = goOn(me)
			me.b.pass(time.Minute)
			me.has(firstRoundWon)
			me.Table.NewRound()
			me.tap("a1 a2 b1 b2 c1").is(me.Table.State().View.Countdown > 0, true)
		})
	}
}

func TestAReviewedRoundWaitsAfterAReload(t *testing.T) {
	me := countingDown(t)
	me.ToggleReview()
	me = me.reopened()
	me.b.pass(time.Minute)
	me.has(firstRoundWon)
}
