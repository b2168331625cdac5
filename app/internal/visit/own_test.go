package visit

import (
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/testkit/fake"
	"github.com/tictactoe/tictactoe/rules"
)

func TestAGameKeepsTheOpponentAndAnOpponentKeepsTheGame(t *testing.T) {
	me := newBrowser().open(t, "").tap(won)
	me.ChooseGame(rules.Misere)
	me.ChooseOpponent(match.Medium)
	me.tap("b2").ChooseGame(rules.Classic)
	me.has("classic medium {0 0 0}")
	me = me.reopened()
	me.ChooseOpponent(match.Human)
	me.has("classic human {1 0 0} " + won)
	me.ChooseGame(rules.Misere)
	me.ChooseOpponent(match.Medium)
	me.has("misere medium {0 0 0} b2a1")
}

func TestAReplacedRoundOutlivesAReload(t *testing.T) {
	me := newBrowser().open(t, "").tap("a1 a2 b1 b2")
	me.Table.ViewMove(2)
	me = me.tap("c3").reopened()
	me.Table.Undo()
	me.has("classic human {0 0 0} a1a2b1b2")
}

func TestAnotherTabTakesOverWhatIsOwed(t *testing.T) {
	for name, leave := range map[string]func(*tab){
		"closed": (*tab).close,
		"a link": func(me *tab) { me.follow("moves=b2") },
		"stays":  func(*tab) {},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBrowser()
			me, other := b.open(t, ""), b.open(t, "")
			me.Configure(func(s *save.Settings) { s.AutoNext = true })
			me.ChooseOpponent(match.Easy)
			me.tap("c3 b3").Table.Play(6)
			leave(me)
			b.pass(time.Minute)
			other.has("classic easy {1 0 0} a1")
		})
	}
}

func TestATabThatWakesTakesOverFromOneThatSleeps(t *testing.T) {
	b := newBrowser()
	other, me := b.open(t, ""), b.open(t, "")
	me.ChooseOpponent(match.Easy)
	me.Table.Play(4)
	me.Table.Close() // its timers stand still
	b.pass(time.Minute)
	other.Wake()
	b.pass(time.Second)
	other.has("classic easy {0 0 0} b2a1")
}

func TestViewingInAnyTabStopsTheNextRound(t *testing.T) {
	b := newBrowser()
	me, other := b.open(t, ""), b.open(t, "")
	me.Configure(func(s *save.Settings) { s.AutoNext = true })
	me.tap("a1 a2 b1 b2 c1")
	me.is(me.Table.State().View.Countdown > 0, true)
	other.Table.ViewMove(1)
	b.pass(time.Minute)
	me.has("classic human {1 0 0} a1a2b1b2c1")
}

func TestATabThatMissedAMoveOverwritesNothing(t *testing.T) {
	b := newBrowser()
	me, other := b.open(t, ""), b.open(t, "")
	other.Table.Play(4)
	me.tap("a1").has("classic human {0 0 0} b2")
}

func TestStars(t *testing.T) {
	b := newBrowser()
	me := b.open(t, "")
	me.is(me.Star(), match.Star(""))
	me.ChooseOpponent(match.Easy)
	me.is(me.Star(), match.StarOpen)
	me.Configure(func(s *save.Settings) { s.ShowOutcomes = true })
	me.Configure(func(s *save.Settings) { s.ShowOutcomes = false })
	me.is(me.tap("c3 b3 a3").Star(), match.StarHelped)
	me.ResetScores(me.match().Pairing)
	me.is(me.tap("c3 b3 a3").Star(), match.StarEarned)
	me.ResetScores(match.Pairing{})
	me.has("classic easy {1 0 0} c3a1b3b1a3")
	me.ResetScores(me.match().Pairing)
	me.is(me.reopened().Star(), match.StarOwned)

	// Only where Expert cannot be beaten does a tie count, and a shared game earns nothing.
	for level, want := range map[match.Opponent]int{match.Medium: 0, match.Expert: 1} {
		me := newBrowser().open(t, "moves=&vs="+level.String()).tap("c3 b3 a3")
		me.ChooseOpponent(level)
		me.tap("b1 b2 c2 a3 c3").has("classic " + level.String() + " {0 0 1} b1a1b2c1c2a2a3b3c3")
		me.is(me.Saved().Stars(rules.Classic).Count(), want)
	}
}

func TestOutcomesThatWereSeenCostTheStar(t *testing.T) {
	show := func(me *tab, on bool) { me.Configure(func(s *save.Settings) { s.ShowOutcomes = on }) }
	for name, peek := range map[string]func(*tab){
		"in the review": func(me *tab) {
			me.ToggleReview()
			me.Table.ViewMove(1)
			show(me, true)
			show(me, false)
			me.CloseReview()
		},
		"switched in another match": func(me *tab) {
			for _, on := range []bool{true, false} {
				me.ChooseOpponent(match.Human)
				show(me, on)
				me.ChooseOpponent(match.Easy)
			}
		},
		"switched in another tab": func(me *tab) {
			other := me.b.open(t, "moves=b2")
			for _, on := range []bool{true, false} {
				show(other, on)
				me.Refresh()
			}
		},
	} {
		me := newBrowser().open(t, "")
		me.ChooseOpponent(match.Easy)
		peek(me.tap("a3"))
		me.tap("b3 c3").has("classic easy {1 0 0} a3a1b3b1c3")
		if me.Star() != match.StarHelped {
			t.Errorf("%s: the star is %s", name, me.Star())
		}
	}
}

func TestSoundIsOffUntilAskedFor(t *testing.T) {
	me := newBrowser().open(t, "").tap("a1 a2 b1 b2")
	me.is(me.notes, 0)
	me.Configure(func(s *save.Settings) { s.Sound = true })
	me.is(me.tap("c1").notes, 1+4)
}

// Two tabs do anything, and hear of each other's changes only now and then. No tab
// ever acts on a match that it has not seen, and once all is quiet both show the
// saved match, with nothing owed.
func TestTwoTabsKeepOneMatch(t *testing.T) {
	fake.Seed(100)
	rapid.Check(t, func(t *rapid.T) {
		b := newBrowser()
		tabs := []*tab{b.open(t, ""), b.open(t, "")}
		saved := func() save.State {
			s, _ := save.Decode(b.storage.Values[key])
			return s
		}
		inATab := func(do func(*rapid.T, *tab)) func(*rapid.T) {
			return func(t *rapid.T) { do(t, rapid.SampledFrom(tabs).Draw(t, "tab")) }
		}
		onTheTable := func(do func(*rapid.T, *play.Table)) func(*rapid.T) {
			return inATab(func(t *rapid.T, me *tab) {
				before, stale := saved().Match(), me.match() != saved().Match()
				if do(t, &me.Table); stale {
					me.is(saved().Match(), before)
				}
			})
		}
		t.Repeat(map[string]func(*rapid.T){
			"play": onTheTable(func(t *rapid.T, table *play.Table) {
				if legal := table.State().Position().Legal(); legal != nil {
					table.Play(rapid.SampledFrom(legal).Draw(t, "cell"))
				}
			}),
			"undo":     onTheTable(func(_ *rapid.T, table *play.Table) { table.Undo() }),
			"redo":     onTheTable(func(_ *rapid.T, table *play.Table) { table.Redo() }),
			"round":    onTheTable(func(_ *rapid.T, table *play.Table) { table.NewRound() }),
			"hint":     onTheTable(func(_ *rapid.T, table *play.Table) { table.Hint() }),
			"view":     onTheTable(func(t *rapid.T, table *play.Table) { table.ViewMove(rapid.IntRange(0, 9).Draw(t, "move")) }),
			"opponent": inATab(func(t *rapid.T, me *tab) { me.ChooseOpponent(match.Opponent(rapid.IntRange(0, 1).Draw(t, "level"))) }),
			"level":    inATab(func(t *rapid.T, me *tab) { me.ChooseOpponent(rapid.SampledFrom(match.Levels()).Draw(t, "level")) }),
			"link": inATab(func(t *rapid.T, me *tab) {
				me.follow(rapid.SampledFrom([]string{"moves=b2&you=o", ""}).Draw(t, "link"))
			}),
			"reload": inATab(func(_ *rapid.T, me *tab) { tabs[slices.Index(tabs, me)] = me.reopened() }),
			"hear":   inATab(func(_ *rapid.T, me *tab) { me.Refresh() }),
			"wait":   func(t *rapid.T) { b.clock.Pass(time.Duration(rapid.IntRange(0, 500).Draw(t, "ms")) * time.Millisecond) },
			"settle": func(*rapid.T) {
				b.pass(2 * time.Second)
				viewing := slices.ContainsFunc(tabs, func(me *tab) bool { return me.Table.State().View.Back > 0 })
				for _, me := range tabs {
					if me.is(me.Damage().Found, false); me.match().Mode == match.Own {
						me.is(me.match(), saved().Match())
						me.is(me.match().ComputersTurn() && !viewing, false)
					}
				}
			},
		})
	})
}
