package puzzles

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/progress"
	"github.com/tictactoe/tictactoe/app/internal/testkit/fake"
	"github.com/tictactoe/tictactoe/app/internal/testkit/sitetest"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// watch steps through the solution, and returns what the status line says at each step.
func watch(me *tab) (lines []string) {
	for me.Press("Show the solution").B.Pass(time.Minute); ; me.Press("Next move") {
		status := me.Screen().Status
		lines = append(lines, status.Headline+"|"+status.Detail)
		if !me.Offers("Next move") {
			return lines
		}
	}
}

func TestASolutionSaysWhyEachMoveWorks(t *testing.T) {
	for fragment, want := range map[string][]string{
		fork: {
			"The key move|That threatens to win, so they have to block.", "O has nothing better|",
			"The solution|That gives you two ways to win, and they can only block one.", "O has nothing better|",
			"That’s how it’s done|That’s three in a row.",
		},
		"puzzle=2026-12-28&number=1": {
			"The key move|Then you can force them into three in a row, and you win.", "O has nothing better|",
			"The solution|Now every free square gives them three in a row.",
			"That’s how it’s done|The computer ended up with three in a row.",
		},
		"puzzle=2026-12-28&number=2": {
			"The key move|That threatens to win, so they have to block.", "O has nothing better|",
			"The solution|Their oldest mark goes next, and that frees the square you need.", "O has nothing better|",
			"That’s how it’s done|That’s three in a row.",
		},
		"puzzle=2026-12-27&number=3": {
			"The key move|That threatens to win this board. Now whatever they play loses.", "O has nothing better|Then X has a free choice, and can win a board.",
			"The solution|That threatens to win this board. Whatever they play, you get a board or a free choice.", "O has nothing better|Then X has a free choice, and can win a board.",
			"The solution|That wins the second board of a row. Whatever they play, you get a board or a free choice.", "O has nothing better|Then X can win the round.",
			"That’s how it’s done|That’s three boards in a row.",
		},
	} {
		me := newBrowser().Open(t, fragment)
		if fragment == fork {
			me.Tap("b3")
		} else {
			miss(me)
		}
		if got := watch(me); !slices.Equal(got[1:], want) {
			t.Errorf("%s: got\n%s", fragment, strings.Join(got, "\n"))
		}
	}
}

func TestASolvedPuzzleNamesTheIdeaThatItsSolutionGives(t *testing.T) {
	for date := sitetest.Monday - 6; date <= sitetest.Monday; date++ {
		for number := range puzzle.PerDay {
			me := miss(newBrowser().Open(t, link.ToDaily(date, number)))
			idea := strings.TrimPrefix(watch(me)[1], "The key move|")
			me.Is(solve(me.Press("Try again")).Screen().Status.Detail, "Your first move was the key. "+idea)
		}
	}
	solve(newBrowser().Open(t, "moves=a1a2b1b2&goal=1")).MustSay("Solved!|That’s three in a row.")
}

func TestOnlyAPuzzlesFirstMoveIsCalledItsKey(t *testing.T) {
	me := newBrowser().Open(t, fork).Tap("a1 c1")
	me.Is(watch(me)[1], "The solution|That gives you two ways to win, and they can only block one.")
}

func TestASolutionsMovesAreAnnouncedAsNobodys(t *testing.T) {
	me := newBrowser().Open(t, "moves=a1a2b1b2&goal=1").Tap("c3").Press("Show the solution").Settled()
	me.Is(me.Screen().Status.Played, "")
	me.Is(me.Press("Next move").Screen().Status.Played, "X chose: top right.")
}

func TestASolutionMovesOnlyWhenThePlayerStepsAndNeverLeavesThePuzzle(t *testing.T) {
	me := newBrowser().Open(t, fork).Tap("b3").Press("Show the solution")
	shows := func(moves string) {
		t.Helper()
		me.B.Pass(time.Minute)
		me.Is(rules.FormatMoves(me.Screen().Scene.OnBoard().Moves()), moves)
	}
	shows("b2b1")
	me.MustNotOffer("Previous move")
	me.Do(play.Browse(-1)) // An arrow key needs no button.
	shows("b2b1")
	me.Press("Next move", "Next move", "Previous move")
	shows("b2b1a1")
	me.Do(play.Tap(fake.Cells("c3")[0]))
	me.MustTell("nudge.watching")
	shows("b2b1a1")
}

func TestASolutionThatWasShownSolvesNothing(t *testing.T) {
	for date := sitetest.Monday - 6; date <= sitetest.Monday; date++ {
		for number := range puzzle.PerDay {
			me := miss(newBrowser().Open(t, link.ToDaily(date, number)))
			wrong := me.Match()
			watch(me)
			me.Is(me.Match().Outcome(), rules.XWon)
			longest := len(taskOf(me).puzzle.Moves) + 2*taskOf(me).puzzle.Goal
			me.That(me.Match().Round.Played() <= longest, "the solution has reached move %d, past %d", me.Match().Round.Played(), longest)
			me.Is(me.Screen().Strip.(Strip).Stage, Wrong)
			me.Is(me.Saved().Days.DateCount(), 0)
			me.Is(me.Reopened().Settled().Match(), wrong)
		}
	}
}

func TestTryAgainStopsTheSolutionWhichCountsAsAHint(t *testing.T) {
	me := miss(newBrowser().Open(t, "puzzle=today&number=2"))
	me.Press("Show the solution").Do(showSolution)
	me.Press("Try again").B.Pass(time.Minute)
	me.Is(me.Match().Round.Played(), len(taskOf(me).puzzle.Moves))
	me.MustNotOffer("Show the solution")
	me.Is(taskOf(solve(me)).attempt.Tally, progress.Tally("xhs"))
}
