package visit

import (
	"context"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/progress"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/testkit/fake"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

func (t *tab) settled() *tab {
	t.b.pass(time.Second)
	return t
}

func (t *tab) rightMove() string {
	m := t.match()
	v, _ := puzzle.Judge(fake.Engine(m.Game), m.Position(), m.Seat, m.MovesLeft(), nil)
	return v.Next.String()
}

func (t *tab) solve() *tab {
	for t.settled().match().Stage() == match.Open {
		t.tap(t.rightMove())
	}
	t.is(t.match().Stage(), match.Solved)
	return t
}

func (t *tab) isAt(date puzzle.Date, number int) {
	t.t.Helper()
	daily, _ := t.CurrentDaily()
	t.is(daily, save.Daily{Date: date, Number: number})
}

func (t *tab) streak() int {
	_, streak := t.TodaysRecord()
	return streak
}

func TestALinksPuzzleOutlivesAReloadAndGivesNothingAway(t *testing.T) {
	me := newBrowser().open(t, "MOVES=b2b1&you=o&goal=3")
	me.is(me.Share().Fragment, "game=classic&first=x&moves=b2b1&goal=3")
	me.Table.Play(0) // before the goal is proved
	me = me.reopened().settled()
	me.has("classic expert {0 0 0} b2b1a1c3")
	me = me.reopened().tap("c2").reopened().settled()
	me.is(me.match().Stage(), match.Wrong)
	me.is(me.fragment, "game=classic&first=x&moves=b2b1&goal=3")
	me.is(me.b.storage.Values[key], "")
	me.GoBack()
	me.has("classic human {0 0 0}")
}

type outOfBudget struct{ fake.Thinker }

func (o outOfBudget) Judge(ctx context.Context, _ rules.Position, _ rules.Mark, _ int, done func(puzzle.Verdict, error)) {
	o.Clock.After(ctx, 0, func() { done(puzzle.Verdict{}, computer.ErrUnproved) })
}

func TestAGoalThatIsNotProvedIsABadLink(t *testing.T) {
	me := newBrowser().open(t, "").tap("c3")
	for fragment, want := range map[string]error{"moves=b2a1&goal=3": ErrNoWin, "moves=b2b1&goal=2": ErrNoWin, "game=ultimate&goal=4": ErrNoWin} {
		me.follow(fragment)
		me.is(me.settled().Notices.BadLink, want)
		me.has("classic human {0 0 0} c3")
	}
	// One that was left before its proof says nothing.
	me.follow("moves=b2a1&goal=3")
	me.follow("moves=a1")
	me.settled().has("classic human {0 0 0} a1")

	me.device.Thinker = outOfBudget{fake.Thinker{Clock: me.b.clock}}
	me.follow("moves=b2b1&goal=3")
	me.is(me.settled().Notices.BadLink, computer.ErrUnproved)
}

func TestADayGoesThroughItsThreeAndCountsOnce(t *testing.T) {
	me := newBrowser().open(t, "puzzle=today")
	me.is(me.fragment, "puzzle=2026-12-28")
	me.settled().Table.Hint()
	me.is(me.b.keptStorage, false)
	for number := range puzzle.PerDay {
		me.isAt(monday, number)
		me.is(newBrowser().open(t, me.settled().Share().Fragment).settled().match().Position(), me.match().Position())
		me = me.solve().reopened().settled()
		me.isAt(monday, number)
		me.is(me.streak(), 1)
		me.NextPuzzle()
	}
	me.is(me.ShareResult().Result, DayResult{monday, [...]match.Tally{"hs", "s", "s"}, 1})
	me.is(me.b.keptStorage, true)
	me.b.open(t, "puzzle=2026-12-28").isAt(monday, 2)
}

func TestMidnightAndAWrongClockCostNoRecord(t *testing.T) {
	b := newBrowser()
	b.open(t, "puzzle=today").solve()
	b.today++
	me := b.open(t, "puzzle=today").settled()
	me.tap(me.rightMove())
	b.today++
	me = me.reopened().settled()
	me.is(me.match().MovesLeft(), 1)
	me.solve().isAt(monday+1, 0)
	me.is(me.streak(), 0)

	b.today = puzzle.DateOf(2001, time.January, 1)
	me = b.open(t, "puzzle=today")
	me.is(me.Notices.WrongClock && !me.match().IsPuzzle(), true)
	b.today = puzzle.LastDate
	me.OpenDate(link.Today)
	me.solve()
	b.today = monday + 1
	me.is(me.streak(), 1)
	me.is(me.Saved().Days.Count(), 3)
}

func TestAPuzzleLeadsBackToALiveGameThatWentOn(t *testing.T) {
	host, guest := meet(t)
	guest.OpenDate(link.Today)
	host.tap("b2")
	guest.is(guest.match().IsPuzzle() && guest.FriendWaitsBehind(), true)
	guest.solve().NextPuzzle()
	guest.is(guest.pressBack(), false)
	guest.tap("a1")
	host.has("classic human {0 0 0} b2a1")
}

func TestProgressAsksAndOnlyAdds(t *testing.T) {
	old := newBrowser().open(t, "puzzle=today").solve()
	old.update(func(s save.State) save.State { return s.WithStar(match.Pairing{Opponent: match.Easy}) })
	message := old.MoveProgress()

	b := old.b.another()
	b.today--
	b.open(t, "puzzle=today").solve()
	b.today++
	for _, isNew := range []bool{true, false} {
		before := b.storage.Values[key]
		me := b.open(t, message.Fragment).reopened()
		_, gotNew := me.Offered()
		me.is(me.sheetOpen && gotNew == isNew && b.storage.Values[key] == before, true)
		me.AddOffered()
		me.EndOffer()
		me.is(me.streak(), 2)
		me.is(me.Saved().Stars(rules.Classic).Count(), 1)
		me.is(me.reopened().sheetOpen, false)
	}
	cut := old.b.another().open(t, message.Fragment[:len(message.Fragment)-1])
	cut.is(cut.Notices.BadLink, progress.ErrAltered)
	cut.is(cut.sheetOpen, false)
}

// Whatever is pressed in two tabs, the own match stays, the record grows by just what is
// solved, and tabs at one puzzle agree.
func TestEveryWayThroughThePuzzles(t *testing.T) {
	fake.Seed(60)
	rapid.Check(t, func(t *rapid.T) {
		b := newBrowser()
		tabs := []*tab{b.open(t, "").tap("b2"), b.open(t, "puzzle=today")}
		own, solved := tabs[0].match(), map[save.Daily]bool{}
		inPuzzle := func(do func(*rapid.T, *tab)) func(*rapid.T) {
			return func(t *rapid.T) {
				if me := rapid.SampledFrom(tabs).Draw(t, "tab"); me.match().IsPuzzle() {
					do(t, me)
				} else {
					me.OpenDate(link.Today)
				}
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"tap": inPuzzle(func(t *rapid.T, me *tab) { me.Table.Play(rules.Cell(rapid.IntRange(0, 8).Draw(t, "cell"))) }),
			"right": inPuzzle(func(_ *rapid.T, me *tab) {
				me.tap(me.rightMove())
			}),
			"hint":     inPuzzle(func(_ *rapid.T, me *tab) { me.Table.Hint() }),
			"undo":     inPuzzle(func(_ *rapid.T, me *tab) { me.Undo(); me.Table.Redo(); me.Table.NewRound(); me.ToggleReview() }),
			"restart":  inPuzzle(func(_ *rapid.T, me *tab) { me.Table.Change(match.Match.Restart) }),
			"next":     inPuzzle(func(_ *rapid.T, me *tab) { me.NextPuzzle() }),
			"outcomes": inPuzzle(func(_ *rapid.T, me *tab) { me.Configure(func(s *save.Settings) { s.ShowOutcomes = true }) }),
			"leave":    inPuzzle(func(_ *rapid.T, me *tab) { me.GoBack() }),
			"back":     inPuzzle(func(_ *rapid.T, me *tab) { me.is(me.origin != nil && me.pressBack(), false) }),
			"reload": func(t *rapid.T) {
				i := rapid.IntRange(0, 1).Draw(t, "tab")
				tabs[i] = tabs[i].reopened()
			},
			"clock": func(t *rapid.T) { b.today = monday + puzzle.Date(rapid.IntRange(0, 1).Draw(t, "day")) },
			"wait": func(*rapid.T) {
				b.pass(2 * time.Second)
				tabs[0].is(strings.HasPrefix(tabs[0].fragment, "puzzle="), tabs[0].match().Stage() != "")
				first, _ := tabs[0].CurrentDaily()
				if second, _ := tabs[1].CurrentDaily(); first == second {
					tabs[0].is(tabs[0].match(), tabs[1].match())
				}
			},
			"": func(*rapid.T) {
				s, err := save.Decode(b.storage.Values[key])
				for _, me := range tabs {
					me.PrepareBack()
					me.is(len(me.earlier) <= 1 && (me.Table.State().Values() == nil || !me.match().IsPuzzle()), true)
					if daily, _ := me.CurrentDaily(); me.match().Stage() == match.Solved {
						solved[daily] = true
					}
				}
				for daily := range solved {
					tabs[0].is(s.Days.On(daily.Date).Solved(daily.Number), true)
				}
				tabs[0].is(err == nil && s.Match() == own && s.Progress().StarCount() == 0, true)
				tabs[0].is(s.Days.On(monday).Count()+s.Days.On(monday+1).Count(), len(solved))
			},
		})
	})
}

func TestAVisitThatOpensNoPuzzleDoesNoWorkForThem(t *testing.T) {
	b := newBrowser()
	b.open(t, "puzzle=today").solve().close()
	before := b.puzzleWork
	me := b.open(t, "")
	me.tap("a1 a2 b1 b2 c3 c2").ToggleReview()
	me.settled().follow("moves=b2b1")
	me.tap("a1")
	me.is(me.streak(), 1)
	me.is(before > 0 && b.puzzleWork == before, true)
}

func TestTodaysPuzzlesLoseNothingThatWasOpen(t *testing.T) {
	for fragment, want := range map[string]string{
		"moves=b2b1&goal=3": "classic expert {0 0 0} b2b1a1c3", "vs=easy&moves=b2b1": "classic easy {0 0 0} b2b1a1c1",
	} {
		me := newBrowser().open(t, fragment).settled()
		me.Table.Play(0)
		me.OpenDate(link.Today)
		me.is(me.settled().pressBack(), false)
		me.settled().has(want)
	}
}

func TestAPuzzleLeadsBackToItsReview(t *testing.T) {
	me := newBrowser().open(t, "").tap("a1 a2 b1 b2 c3 c2")
	me.ToggleReview()
	me.Table.ViewMove(2)
	me.PrepareBack()
	me.Table.LookForWin()
	me.settled().Table.MakePuzzle()
	me.is(me.settled().match().Task.Goal, 3)
	me.is(me.pressBack(), false)
	me.is(me.Table.State().Judged() && me.Table.State().Shown() == 2, true)
	me.is(me.pressBack() || me.Table.State().Judged(), false)
}

func TestNobodyWaitsBehindAPuzzleUntilThereIsAMoveForThem(t *testing.T) {
	me := newBrowser().open(t, "")
	for _, moves := range []string{"", "b2"} {
		me.PlayByLink()
		me.tap(moves).OpenDate(link.Today)
		me.is(me.FriendWaitsBehind(), moves != "")
	}
}

func TestAfterMidnightADayThatCountedLeadsOnToToday(t *testing.T) {
	me := newBrowser().open(t, "puzzle=today").solve()
	me.is(me.StreakWaits(), false)
	me.b.today++
	me = me.reopened().settled()
	me.is(me.StreakWaits(), true)
	me.NextPuzzle()
	me.isAt(monday+1, 0)
}

func TestAPastDaysResultHasNoStreak(t *testing.T) {
	me := newBrowser().open(t, "puzzle=today").solve()
	me.OpenDate(monday - 1)
	for range puzzle.PerDay {
		me.solve().NextPuzzle()
	}
	me.is(me.streak(), 1)
	me.is(me.ShareResult().Result, DayResult{Date: monday - 1, Tallies: [...]match.Tally{"s", "s", "s"}})
}
