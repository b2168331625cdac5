package puzzles

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/mode"
	"github.com/tictactoe/tictactoe/app/internal/mode/own"
	"github.com/tictactoe/tictactoe/app/internal/mode/shared"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/app/internal/testkit/fake"
	"github.com/tictactoe/tictactoe/app/internal/testkit/sitetest"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

type tab = sitetest.Tab

func newBrowser() *sitetest.Browser {
	return sitetest.NewBrowser(own.Entrance, shared.Entrance, Entrance)
}

func inPuzzle(me *tab) bool {
	_, open := me.Top().(*Mode)
	return open
}

// modeOf returns a blank mode if no puzzle is open.
func modeOf(me *tab) *Mode {
	m, _ := me.Top().(*Mode)
	return cmp.Or(m, &Mode{})
}

func taskOf(me *tab) task { return modeOf(me).task }

func dailyOf(me *tab) save.Daily { return modeOf(me).daily }

func isAt(me *tab, date puzzle.Date, number int) {
	me.T.Helper()
	me.Is(dailyOf(me), save.Daily{Date: date, Number: number})
}

func rightMove(me *tab) string {
	m := me.Match()
	v, _ := puzzle.Judge(fake.Engine(m.Game), m.Position(), m.Seat, taskOf(me).movesLeft(), nil)
	return v.Next.String()
}

func solve(me *tab) *tab {
	for taskOf(me.Settled()).stage() == InPlay {
		me.Tap(rightMove(me))
	}
	me.Is(taskOf(me).stage(), Solved)
	return me
}

// miss makes a first move that is wrong.
func miss(me *tab) *tab {
	moves := slices.DeleteFunc(me.Settled().Match().Position().Legal(), func(c rules.Cell) bool { return c.String() == rightMove(me) })
	me.Is(taskOf(me.Tap(moves[0].String())).stage(), Wrong)
	return me
}

func TestALinksPuzzleOutlivesAReloadAndGivesNothingAway(t *testing.T) {
	me := newBrowser().Open(t, "MOVES=b2b1&you=o&goal=3")
	me.Is(me.ShownLink(), "game=classic&first=x&moves=b2b1&goal=3")
	me.Do(play.Tap(0)) // This tap comes before the goal has been proved.
	me = me.Reopened().Settled()
	me.Has("classic expert {0 0 0} b2b1a1c3")
	me = me.Reopened().Tap("c2").Reopened().Settled()
	me.Is(taskOf(me).stage(), Wrong)
	me.Is(me.Fragment, "game=classic&first=x&moves=b2b1&goal=3")
	me.Is(me.B.Storage.Values[sitetest.Key], "")
	me.Do(screen.Back)
	me.Has("classic human {0 0 0}")
}

type outOfBudget struct{ fake.Thinker }

func (o outOfBudget) Judge(ctx context.Context, _ rules.Position, _ rules.Mark, _ int, done func(puzzle.Verdict, error)) {
	o.Clock.After(ctx, 0, func() { done(puzzle.Verdict{}, computer.ErrUnproved) })
}

func TestAGoalThatIsNotProvedIsABadLink(t *testing.T) {
	me := newBrowser().Open(t, "").Tap("c3")
	for _, fragment := range []string{"moves=b2a1&goal=3", "moves=b2b1&goal=2", "game=ultimate&goal=4"} {
		me.Follow(fragment)
		me.Settled().MustTell("link.noWin")
		me.Has("classic human {0 0 0} c3")
	}
	// If the player leaves a bad puzzle before its proof ends, no error is shown.
	me.Follow("moves=b2a1&goal=3")
	me.Follow("moves=a1")
	me.Settled().Has("classic human {0 0 0} a1")

	me.Thinker = outOfBudget{fake.Thinker{Clock: me.B.Clock}}
	me.Follow("moves=b2b1&goal=3")
	me.Settled().Hear(mode.Woke)
	me.MustSay("more than 200000 positions")
}

func TestADayGoesThroughItsThreeAndCountsOnce(t *testing.T) {
	me := newBrowser().Open(t, "puzzle=today")
	me.Is(me.Fragment, "puzzle=2026-12-28&number=1")
	me.Settled().Do(play.Hint)
	me.That(!me.B.Persisted, "the browser was asked to keep the save")
	for number := range puzzle.PerDay {
		isAt(me, sitetest.Monday, number)
		me.Is(newBrowser().Open(t, me.Settled().ShownLink()).Settled().Match().Position(), me.Match().Position())
		me = solve(me).Reopened().Settled()
		isAt(me, sitetest.Monday, number)
		me.Is(streakOf(&me.Visit.Tab).Days, 1)
		if number < puzzle.PerDay-1 {
			me.Press("Next puzzle")
		}
	}
	me.Is(me.Press("Share your result").Shared, "Tic-tac-toe puzzles, 2026-12-28\n🟨🟩 🟩 🟩\n🔥 1 day in a row!#puzzle=2026-12-28")
	me.That(me.B.Persisted, "the browser was not asked to keep the save")
	isAt(me.B.Open(t, "puzzle=2026-12-28"), sitetest.Monday, 2)
}

func TestMidnightAndAWrongClockCostNoRecord(t *testing.T) {
	b := newBrowser()
	solve(b.Open(t, "puzzle=today"))
	b.Today++
	me := b.Open(t, "puzzle=today").Settled()
	me.Tap(rightMove(me))
	b.Today++
	me = me.Reopened().Settled()
	me.Is(taskOf(me).movesLeft(), 1)
	isAt(solve(me), sitetest.Monday+1, 0)
	me.Is(streakOf(&me.Visit.Tab).Days, 0)

	b.Today = puzzle.DateOf(2001, time.January, 1)
	me = b.Open(t, "puzzle=today")
	me.MustTell("notice.clock")
	me.That(!inPuzzle(me), "a puzzle has opened")
	b.Today = puzzle.LastDate
	me.Do(OpenDate(link.Today))
	solve(me)
	b.Today = sitetest.Monday + 1
	me.Is(streakOf(&me.Visit.Tab).Days, 1)
	me.Is(me.Saved().Days.DateCount(), 3)
}

// Whatever is pressed in two tabs, the own match must not change, and only solved puzzles may be
// recorded. Two tabs at the same puzzle must agree.
func TestEveryWayThroughThePuzzles(t *testing.T) {
	fake.Seed(60)
	rapid.Check(t, func(t *rapid.T) {
		b := newBrowser()
		tabs := []*tab{b.Open(t, "").Tap("b2"), b.Open(t, "puzzle=today")}
		own, solved := tabs[0].Match(), map[save.Daily]bool{}
		onPuzzle := func(do func(*rapid.T, *tab)) func(*rapid.T) {
			return func(t *rapid.T) {
				if me := rapid.SampledFrom(tabs).Draw(t, "tab"); inPuzzle(me) {
					do(t, me)
				} else {
					me.Do(OpenDate(link.Today))
				}
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"tap": onPuzzle(func(t *rapid.T, me *tab) { me.Do(play.Tap(rules.Cell(rapid.IntRange(0, 8).Draw(t, "cell")))) }),
			"right": onPuzzle(func(_ *rapid.T, me *tab) {
				me.Tap(rightMove(me))
			}),
			"hint": onPuzzle(func(_ *rapid.T, me *tab) { me.Do(play.Hint) }),
			"undo": onPuzzle(func(_ *rapid.T, me *tab) {
				me.Do(play.Undo)
				me.Do(play.Redo)
				me.Do(play.NewRound)
				me.Do(play.OpenReview)
			}),
			"solution": onPuzzle(func(_ *rapid.T, me *tab) { me.Do(showSolution) }),
			"restart":  onPuzzle(func(_ *rapid.T, me *tab) { me.Do(restart) }),
			"next":     onPuzzle(func(_ *rapid.T, me *tab) { me.Do(nextPuzzle) }),
			"outcomes": onPuzzle(func(_ *rapid.T, me *tab) { me.Change(func(s *save.Settings) { s.ShowOutcomes = true }) }),
			"leave":    onPuzzle(func(_ *rapid.T, me *tab) { me.Do(screen.Back) }),
			"back": onPuzzle(func(_ *rapid.T, me *tab) {
				if len(me.Stack) > 1 {
					me.BackStays()
				}
			}),
			"reload": func(t *rapid.T) {
				i := rapid.IntRange(0, 1).Draw(t, "tab")
				tabs[i] = tabs[i].Reopened()
			},
			"clock": func(t *rapid.T) { b.Today = sitetest.Monday + puzzle.Date(rapid.IntRange(0, 1).Draw(t, "day")) },
			"wait": func(*rapid.T) {
				b.Pass(2 * time.Second)
				stage := taskOf(tabs[0]).stage()
				tabs[0].That(strings.HasPrefix(tabs[0].Fragment, "puzzle=") == (stage != ""), "the stage is %q at %q", stage, tabs[0].Fragment)
				if dailyOf(tabs[0]) == dailyOf(tabs[1]) {
					tabs[0].Is(taskOf(tabs[0]).match(), taskOf(tabs[1]).match())
				}
			},
			"": func(*rapid.T) {
				s, err := save.Decode(b.Storage.Values[sitetest.Key])
				for _, me := range tabs {
					// Back can lead through the own match to the link that the tab began at, and no
					// further.
					me.That(len(me.Earlier) <= 2, "the history has grown to %v", me.Earlier)
					me.That(me.State().Values() == nil || !inPuzzle(me), "a puzzle shows the outcomes %v", me.State().Values())
					if daily := dailyOf(me); taskOf(me).stage() == Solved {
						solved[daily] = true
					}
				}
				for daily := range solved {
					tabs[0].That(s.Days.On(daily.Date).Solved(daily.Number), "the save has lost the solved puzzle %v", daily)
				}
				tabs[0].Is(err, nil)
				own.Round.Helped = s.Match().Round.Helped // "Show outcomes" may have been on.
				tabs[0].Is(s.Match(), own)
				tabs[0].Is(s.StarCount(), 0)
				tabs[0].Is(s.Days.On(sitetest.Monday).Count()+s.Days.On(sitetest.Monday+1).Count(), len(solved))
			},
		})
	})
}

func TestAVisitThatOpensNoPuzzleDoesNoWorkForThem(t *testing.T) {
	b := newBrowser()
	solve(b.Open(t, "puzzle=today")).Close()
	before := b.PuzzleWork
	me := b.Open(t, "")
	me.Tap("a1 a2 b1 b2 c3 c2").Do(play.OpenReview)
	me.Settled().Follow("moves=b2b1")
	me.Tap("a1")
	me.Is(streakOf(&me.Visit.Tab).Days, 1)
	me.That(before > 0, "no work was done on the puzzle")
	me.Is(b.PuzzleWork, before)
}

func TestTodaysPuzzlesLoseNothingThatWasOpen(t *testing.T) {
	for fragment, want := range map[string]string{
		"moves=b2b1&goal=3": "classic expert {0 0 0} b2b1a1c3", "vs=easy&moves=b2b1": "classic easy {0 0 0} b2b1a1c1",
	} {
		me := newBrowser().Open(t, fragment).Settled()
		me.Do(play.Tap(0))
		me.Do(OpenDate(link.Today))
		me.Settled().BackStays()
		me.Settled().Has(want)
	}
}

func TestAPuzzleLeadsBackToItsReview(t *testing.T) {
	me := newBrowser().Open(t, "").Tap("a1 a2 b1 b2 c3 c2")
	me.Do(play.OpenReview)
	me.Do(play.ViewMove(2))
	me.Do(screen.Share)
	me.Settled().Press("Make this a puzzle")
	me.Is(taskOf(me.Settled()).puzzle.Goal, 3)
	me.BackStays()
	me.That(me.State().ShowsVerdict(), "Back did not return to the review")
	me.Is(me.State().Shown(), 2)
	me.BackStays()
	me.That(!me.State().ShowsVerdict(), "Back did not close the review")
}

func TestAfterMidnightADayThatCountedLeadsOnToToday(t *testing.T) {
	me := solve(newBrowser().Open(t, "puzzle=today"))
	me.B.Today++
	me = me.Reopened().Settled()
	me.Do(nextPuzzle)
	isAt(me, sitetest.Monday+1, 0)
}

func TestAPastDaysResultHasNoStreak(t *testing.T) {
	me := solve(newBrowser().Open(t, "puzzle=today"))
	me.Do(OpenDate(sitetest.Monday - 1))
	solve(solve(solve(me).Press("Next puzzle")).Press("Next puzzle"))
	me.Is(streakOf(&me.Visit.Tab).Days, 1)
	me.Is(me.Press("Share your result").Shared, "Tic-tac-toe puzzles, 2026-12-27\n🟩 🟩 🟩#puzzle=2026-12-27")
}

func TestASharedDailyPuzzleIsThatVeryOneAndCounts(t *testing.T) {
	for number := range puzzle.PerDay {
		me := newBrowser().Open(t, "")
		me.Do(OpenDaily{Date: sitetest.Monday, Number: number})
		links := []string{me.Fragment, me.Settled().ShownLink(), miss(me).ShownLink(), solve(me.Press("Try again")).ShownLink()}
		for _, fragment := range links {
			friend := solve(newBrowser().Open(t, fragment))
			isAt(friend, sitetest.Monday, number)
			friend.Is(streakOf(&friend.Visit.Tab).Days, 1)
			isAt(friend.B.Open(t, fragment), sitetest.Monday, number)
		}
	}
}

func TestANumberIsPartOfADatesLinkAlone(t *testing.T) {
	isAt(newBrowser().Open(t, "NUMBER=2&amp;puzzle=today!"), sitetest.Monday, 1)
	for fragment, isBad := range map[string]bool{"puzzle=today&number=4": true, "puzzle=today&number=0": true, "puzzle=today&number=x": true, "number=9": false} {
		me := newBrowser().Open(t, fragment)
		me.That(me.Says("must be 1, 2 or 3") == isBad, "%s is judged wrongly", fragment)
		me.That((me.Fragment == fragment) != isBad, "%s leaves the address at %q", fragment, me.Fragment)
	}
}
