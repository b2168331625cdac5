package visit

import (
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/testkit/fake"
	"github.com/tictactoe/tictactoe/rules"
)

// lacking returns a tab that has every star but some, and plays for the first of those.
func lacking(t *testing.T, missing ...match.Pairing) *tab {
	me := newBrowser().open(t, "")
	me.update(func(s save.State) save.State {
		for _, game := range rules.Games() {
			for _, level := range match.Levels() {
				if p := (match.Pairing{Game: game, Opponent: level}); !slices.Contains(missing, p) {
					s = s.WithStar(p)
				}
			}
		}
		return s
	})
	me.choose(missing[0])
	return me
}

func TestTheLastStarStaysOnTheBoardUntilItIsLeft(t *testing.T) {
	me := lacking(t, match.Pairing{Opponent: match.Easy})
	me.Configure(func(s *save.Settings) { s.AutoNext = true })
	me.tap(winning).b.pass(time.Minute)
	me.is(me.Finale(), true)
	me.OpenDate(monday)
	me.is(me.match().IsPuzzle(), true)
	me.GoBack()
	me.has("classic easy {1 0 0} c3a1b3b1a3")
	me.is(me.Star(), match.StarOwned)
}

func TestHelpCostsTheStarAtOnce(t *testing.T) {
	for name, help := range map[string]func(*tab){
		"Hint": func(me *tab) { me.Table.Hint() },
		"Undo": func(me *tab) { me.tap("b2").Undo() },
		"outcomes that are still on": func(me *tab) {
			me.Configure(func(s *save.Settings) { s.ShowOutcomes = true })
			me.Table.NewRound()
		},
	} {
		t.Run(name, func(t *testing.T) {
			me := lacking(t, match.Pairing{Opponent: match.Easy})
			help(me)
			me.is(me.Star(), match.StarHelped)
		})
	}
}

func TestAStarIsAnEventOnce(t *testing.T) {
	me := lacking(t, match.Pairing{Opponent: match.Easy}).tap(winning)
	me.is(me.Star(), match.StarEarned)
	me.ResetScores(me.match().Pairing)
	me.is(me.tap(winning).Star(), match.StarOwned)
}

// Whatever a player presses, a star comes with a round that was said to be able to earn
// it, is an event just then, and is never taken away.
func TestAStarComesOnlyWithARoundThatCouldEarnIt(t *testing.T) {
	fake.Seed(100)
	rapid.Check(t, func(t *rapid.T) {
		me := newBrowser().open(t, "")
		me.ChooseOpponent(match.Easy)
		had := match.Stars(0)
		configure := func(setting func(*save.Settings) *bool) func(*rapid.T) {
			return func(t *rapid.T) { me.Configure(func(s *save.Settings) { *setting(s) = rapid.Bool().Draw(t, "on") }) }
		}
		t.Repeat(map[string]func(*rapid.T){
			"play": func(t *rapid.T) {
				for _, c := range fake.Cells(winning)[:rapid.IntRange(1, 3).Draw(t, "moves")] {
					said, wasOver := me.Star(), me.match().Over()
					me.Table.Play(c)
					if !wasOver && me.match().Beaten() {
						me.is(me.Star() == match.StarEarned, said == match.StarOpen)
					}
					if me.Star() == match.StarEarned {
						had = had.With(me.match().Opponent)
					}
					me.b.pass(time.Second)
				}
			},
			"hint":      func(*rapid.T) { me.Table.Hint() },
			"undo":      func(*rapid.T) { me.Undo() },
			"redo":      func(*rapid.T) { me.Table.Redo() },
			"round":     func(*rapid.T) { me.Table.NewRound(); me.Table.Change(match.Match.SwapStarter) },
			"level":     func(t *rapid.T) { me.ChooseOpponent(rapid.SampledFrom(match.Levels()[:2]).Draw(t, "level")) },
			"outcomes":  configure(func(s *save.Settings) *bool { return &s.ShowOutcomes }),
			"countdown": configure(func(s *save.Settings) *bool { return &s.AutoNext }),
			"reload":    func(*rapid.T) { me = me.reopened() },
			"":          func(*rapid.T) { me.is(me.Saved().Stars(rules.Classic), had) },
		})
	})
}

func TestARoundThatWasClearedByMistakeKeepsItsStar(t *testing.T) {
	me := lacking(t, match.Pairing{Opponent: match.Easy}).tap("c3 b3")
	me.Table.NewRound()
	me.Undo()
	me.is(me.tap("a3").Star(), match.StarEarned)
}

func TestOutcomesThatAnsweredTheComputersStartCostTheStar(t *testing.T) {
	me := lacking(t, match.Pairing{Opponent: match.Expert})
	me.Configure(func(s *save.Settings) { s.ShowOutcomes = true })
	me.Table.Change(match.Match.SwapStarter)
	me.b.pass(time.Second)
	me.ChooseGame(rules.Misere)
	me.Configure(func(s *save.Settings) { s.ShowOutcomes = false })
	me.ChooseGame(rules.Classic)
	me.is(me.Star(), match.StarHelped)
}
