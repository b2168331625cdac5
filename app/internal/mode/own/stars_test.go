package own

import (
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/app/internal/testkit/fake"
	"github.com/tictactoe/tictactoe/rules"
)

// lacking returns a tab that has every star but some, and plays for the first of those.
func lacking(t *testing.T, missing ...match.Pairing) *tab {
	me := newBrowser().Open(t, "")
	me.Store.Update(func(s save.Data) save.Data {
		for _, game := range rules.Games() {
			for _, level := range match.Opponents()[1:] {
				if p := (match.Pairing{Game: game, Opponent: level}); !slices.Contains(missing, p) {
					s.Stars[game] = s.Stars[game].With(level)
				}
			}
		}
		return s
	})
	me.Follow(link.ToPairing(missing[0]))
	return me
}

func TestTheLastStarStaysOnTheBoardUntilItIsLeft(t *testing.T) {
	me := lacking(t, match.Pairing{Opponent: match.Easy})
	me.Change(func(s *save.Settings) { s.AutoNext = true })
	me.Tap(winning).B.Pass(time.Minute)
	me.That(me.Screen().Finale, "the last star has no finale")
	me.Do(play.TryOut{Match: match.Match{Unscored: true}})
	me.Do(screen.Back)
	me.Has("classic easy {1 0 0} c3a1b3b1a3")
	me.Is(star(me), "owned")
}

func TestHelpCostsTheStarAtOnce(t *testing.T) {
	for name, help := range map[string]func(*tab){
		"Hint": func(me *tab) { me.Do(play.Hint) },
		"Undo": func(me *tab) { me.Tap("b2").Do(play.Undo) },
		"outcomes that are still on": func(me *tab) {
			me.Change(func(s *save.Settings) { s.ShowOutcomes = true })
			me.Do(play.NewRound)
		},
	} {
		t.Run(name, func(t *testing.T) {
			me := lacking(t, match.Pairing{Opponent: match.Easy})
			help(me)
			me.Is(star(me), "helped")
		})
	}
}

func TestAStarIsAnEventOnce(t *testing.T) {
	me := lacking(t, match.Pairing{Opponent: match.Easy}).Tap(winning)
	me.Is(star(me), "earned")
	me.Do(reset(me.Match().Pairing))
	me.Is(star(me.Tap(winning)), "owned")
}

// Whatever a player presses, a star comes only from a round that the page said could earn one. It
// is celebrated at that moment, and is never taken away.
func TestAStarComesOnlyWithARoundThatCouldEarnIt(t *testing.T) {
	fake.Seed(100)
	rapid.Check(t, func(t *rapid.T) {
		me := newBrowser().Open(t, "")
		me.Do(screen.ChooseOpponent(match.Easy))
		had := match.Stars(0)
		configure := func(setting func(*save.Settings) *bool) func(*rapid.T) {
			return func(t *rapid.T) { me.Change(func(s *save.Settings) { *setting(s) = rapid.Bool().Draw(t, "on") }) }
		}
		t.Repeat(map[string]func(*rapid.T){
			"play": func(t *rapid.T) {
				for _, c := range fake.Cells(winning)[:rapid.IntRange(1, 3).Draw(t, "moves")] {
					said, wasOver := star(me), me.Match().Over()
					me.Do(play.Tap(c))
					if !wasOver && me.Match().Beaten() {
						me.That((star(me) == "earned") == (said == "open"), "the star was %s, and is now %s", said, star(me))
					}
					if star(me) == "earned" {
						had = had.With(me.Match().Opponent)
					}
					me.B.Pass(time.Second)
				}
			},
			"hint":  func(*rapid.T) { me.Do(play.Hint) },
			"undo":  func(*rapid.T) { me.Do(play.Undo) },
			"redo":  func(*rapid.T) { me.Do(play.Redo) },
			"round": func(*rapid.T) { me.Do(play.NewRound); me.Do(play.SwapStarter) },
			"level": func(t *rapid.T) {
				me.Do(screen.ChooseOpponent(rapid.SampledFrom(match.Opponents()[1:][:2]).Draw(t, "level")))
			},
			"outcomes":  configure(func(s *save.Settings) *bool { return &s.ShowOutcomes }),
			"countdown": configure(func(s *save.Settings) *bool { return &s.AutoNext }),
			"reload":    func(*rapid.T) { me = me.Reopened() },
			"":          func(*rapid.T) { me.Is(me.Saved().Stars[rules.Classic], had) },
		})
	})
}

func TestARoundThatWasClearedByMistakeKeepsItsStar(t *testing.T) {
	me := lacking(t, match.Pairing{Opponent: match.Easy}).Tap("c3 b3")
	me.Do(play.NewRound)
	me.Do(play.Undo)
	me.Is(star(me.Tap("a3")), "earned")
}

func TestOutcomesThatAnsweredTheComputersStartCostTheStar(t *testing.T) {
	me := lacking(t, match.Pairing{Opponent: match.Expert})
	me.Change(func(s *save.Settings) { s.ShowOutcomes = true })
	me.Do(play.SwapStarter)
	me.B.Pass(time.Second)
	me.Do(screen.ChooseGame(rules.Misere))
	me.Change(func(s *save.Settings) { s.ShowOutcomes = false })
	me.Do(screen.ChooseGame(rules.Classic))
	me.Is(star(me), "helped")
}

func TestOutcomesOnAnEmptyBoardCostTheStarHoweverThePlayerCameToIt(t *testing.T) {
	for name, arrive := range map[string]func(*tab){
		"another game":     func(me *tab) { me.Do(screen.ChooseGame(rules.Vanishing)) },
		"another opponent": func(me *tab) { me.Do(screen.ChooseOpponent(match.Medium)) },
		"the next round":   func(me *tab) { me.Tap(winning).Press("New round").Do(play.SwapStarter) },
	} {
		t.Run(name, func(t *testing.T) {
			me := newBrowser().Open(t, "vs=easy")
			me.Do(screen.Outcomes)
			arrive(me)
			me.Settled().Do(screen.Outcomes)
			me.Is(star(me.Reopened()), "helped")
		})
	}
}

func TestAHintGoesAlongWithTheMoveThatItGave(t *testing.T) {
	me := newBrowser().Open(t, "game=vanishing")
	me.Do(play.Hint)
	me.Tap("b1").Do(screen.ChooseOpponent(match.Expert))
	me.Has("vanishing expert {0 0 0} b1")
	me.Is(star(me), "helped")
}
