package shared

import (
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/mode/own"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/app/internal/testkit/fake"
	"github.com/tictactoe/tictactoe/app/internal/testkit/sitetest"
	"github.com/tictactoe/tictactoe/rules"
)

type tab = sitetest.Tab

func newBrowser() *sitetest.Browser { return sitetest.NewBrowser(own.Entrance, Entrance) }

const won = "a1a2b1b2c1"

// tryBetter opens the review, and plays the better move in place of the deciding one.
func tryBetter(me *tab) *tab { return me.Press("Review").Settled().Press("Try b2 instead") }

func TestARoundThatWasOverInItsLinkIsSomeoneElses(t *testing.T) {
	me := newBrowser().Open(t, "vs=easy&moves="+won)
	me.Reopened().MustSay("Player X wins!")
	me = newBrowser().Open(t, "vs=easy&moves=a1a2b1b2").Tap("c1")
	me.Reopened().MustSay("You win!")
}

const classic = "game=classic&first=x&vs=human&"

func TestALinkOpensBesideTheOwnMatch(t *testing.T) {
	me := newBrowser().Open(t, "").Tap("c3")
	me.Follow("top")
	me.Follow("moves=a1a2b1b2")
	me.Tap("c1").Has("classic human {0 0 0} a1a2b1b2c1")
	me.Is(me.Fragment, classic+"moves=a1a2b1b2c1")
	me.Is(me.Screen().Scores.RenameX, "")
	me = me.Reopened()
	me.Do(screen.Back)
	me.Has("classic human {0 0 0} c3")
	me.Is(me.Fragment, "")

	me.Follow("moves=b2")
	me.Do(screen.ChooseGame(rules.Classic))
	me.Has("classic human {0 0 0} c3")
}

func TestAReloadNeverSwapsSidesWithTheComputer(t *testing.T) {
	me := newBrowser().Open(t, "vs=expert&first=o&moves=a1a2")
	me.Do(play.Tap(8))
	me.Is(me.Fragment, "game=classic&first=o&vs=expert&moves=a1a2")
	me.B.Pass(time.Second)
	me = me.Reopened().Tap("b2").Reopened()
	me.Is(me.State().Mood(), play.Won)
	me.Is(newBrowser().Open(t, me.ShownLink()).Match().Mine(), rules.O)
}

func TestShareSendsThePositionOnScreen(t *testing.T) {
	me := newBrowser().Open(t, "").Tap("a1 a2 b1 b2 c1")
	me.Do(play.ViewMove(2))
	me.Is(me.ShownLink(), classic+"moves=a1a2")
}

func TestEveryWayOutOfATryOutFindsTheFinishedRound(t *testing.T) {
	for name, leave := range map[string]func(*tab){
		"its button": func(me *tab) { me.Do(screen.Back) },
		"browser's Back": func(me *tab) {
			me.BackStays()
			me.That(me.State().ShowsVerdict(), "Back did not return to the review")
			me.BackStays()
			me.That(!me.State().ShowsVerdict(), "Back did not close the review")
		},
		"the review": func(me *tab) {
			me.Press("Back to Review")
			me.B.Pass(time.Second)
			me.Is(me.State().Shown(), 2)
		},
	} {
		for fragment, score := range map[string]string{"": "{1 0 0} ", "moves=": "{0 0 0} "} {
			t.Run(name+" "+fragment, func(t *testing.T) {
				me := newBrowser().Open(t, fragment).Tap(won)
				me.Change(func(s *save.Settings) { s.AutoNext = true })
				me = tryBetter(me).Tap("c3").Reopened().Reopened()
				me.Has("classic human {0 0 0} a1b2c3")
				leave(me)
				me.B.Pass(time.Minute)
				me.Has("classic human " + score + won)
			})
		}
	}
}

func TestATryOutFromTheStartReturnsThere(t *testing.T) {
	me := newBrowser().Open(t, "").Tap(won)
	me.Do(play.OpenReview)
	me.Do(play.ViewMove(0))
	me.Tap("c3").Press("Back to Review")
	me.B.Pass(time.Second)
	me.Is(me.State().Shown(), 0)
}

func TestAnotherTabDoesNotStartTheNextRoundDuringATryOut(t *testing.T) {
	b := newBrowser()
	other, me := b.Open(t, ""), b.Open(t, "")
	me.Change(func(s *save.Settings) { s.AutoNext = true })
	tryBetter(me.Tap(won))
	b.Pass(time.Minute)
	other.Has("classic human {1 0 0} " + won)
}

// Whatever is pressed in a review or a try-out, the save stays as it is, and Back stays on the site.
func TestNothingInAReviewChangesTheSave(t *testing.T) {
	fake.Seed(60)
	rapid.Check(t, func(t *rapid.T) {
		me := newBrowser().Open(t, "")
		me.Do(screen.ChooseGame(rapid.SampledFrom([]rules.Game{rules.Classic, rules.Misere, rules.Vanishing, rules.Pick15}).Draw(t, "game")))
		me.Do(screen.ChooseOpponent(match.Opponent(rapid.IntRange(0, 1).Draw(t, "opponent"))))
		for !me.Match().Over() {
			me.Tap(rapid.SampledFrom(me.Match().Position().Legal()).Draw(t, "cell").String())
		}
		finished, saved := me.Match(), me.B.Storage.Values[sitetest.Key]
		inside := func(do func(*rapid.T)) func(*rapid.T) {
			return func(t *rapid.T) {
				if len(me.Stack) == 1 {
					me.Do(play.OpenReview)
				}
				do(t)
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"tap":    inside(func(t *rapid.T) { me.Do(play.Tap(rules.Cell(rapid.IntRange(0, 8).Draw(t, "cell")))) }),
			"view":   inside(func(t *rapid.T) { me.Do(play.ViewMove(rapid.IntRange(0, 9).Draw(t, "move"))) }),
			"undo":   inside(func(*rapid.T) { me.Do(play.Undo) }),
			"redo":   inside(func(*rapid.T) { me.Do(play.Redo) }),
			"hint":   inside(func(*rapid.T) { me.Do(play.Hint) }),
			"try":    inside(func(*rapid.T) { me.Do(play.Try) }),
			"back":   inside(func(*rapid.T) { me.BackStays() }),
			"review": func(*rapid.T) { me.Do(play.OpenReview) },
			"done":   func(*rapid.T) { me.Do(play.CloseReview) },
			"reload": func(*rapid.T) { me = me.Reopened() },
			"wait":   func(*rapid.T) { me.B.Pass(time.Second) },
			"leave": func(t *rapid.T) {
				if len(me.Stack) == 2 {
					me.Do(rapid.SampledFrom([]play.Press{screen.Back, backToReview}).Draw(t, "way"))
				}
			},
			"": func(*rapid.T) {
				me.Is(me.B.Storage.Values[sitetest.Key], saved)
				triesOut := len(me.Stack) == 2 && me.Match().Mine() == finished.Mine()
				me.That(me.Match() == finished || triesOut, "%d modes are open, and the top one has %+v", len(me.Stack), me.Match())
				me.That(len(me.Earlier) <= 3, "the history has grown to %v", me.Earlier)
			},
		})
	})
}
