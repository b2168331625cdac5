package puzzles

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/progress"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

func reaches(me *tab, want string) {
	me.T.Helper()
	me.Is(fmt.Sprint(taskOf(me).stage(), " ", taskOf(me).attempt), want)
}

func TestAWrongMoveIsRefutedAndCanBeTriedAgain(t *testing.T) {
	me := newBrowser().Open(t, "moves=b2b1&goal=3")
	reaches(me.Tap("a1"), "open a1c3.0.0.")
	reaches(me.Tap("c2"), "wrong a1c3c2a2.1.0.x")
	me.Tap("a3").MustSay("Tap “Try again”")
	for _, press := range []play.Press{play.Undo, play.Undo, play.Redo, play.NewRound} {
		me.Do(press)
	}
	reaches(me, "open a1c3.0.0.x")
	reaches(me.Tap("a2 a3"), "solved a1c3a2c2a3.0.0.xs")
	me.Do(screen.Menu)
	reaches(me.Press("Start over").Tap("b3"), "wrong b3a1.1.0.xs")
}

func TestEveryMoveThatMeetsTheGoalIsRight(t *testing.T) {
	for _, tc := range []struct {
		game         rules.Game
		given, moves string
		goal         int
		want         string
	}{
		{rules.Classic, "a1b1b2c3a3b3", "a2", 1, "solved a2.0.0.s"},
		{rules.Classic, "a1b1b2c3a3b3", "c1", 1, "solved c1.0.0.s"},
		{rules.Classic, "a1b1b2c3a3b3", "c2", 2, "open c2c1.0.0."},
		{rules.Classic, "a1b1b2c3a3b3", "c2", 1, "wrong c2c1.2.0.x"},
		{rules.Misere, "b1a1a2c1c2c3", "b2", 1, "wrong b2.0.0.x"},
		{rules.Misere, "b2a1a3a2b1c1c3", "c2", 1, "solved c2b3.0.0.s"},
	} {
		me := newBrowser().Open(t, fmt.Sprintf("game=%v&moves=%s&goal=%d", tc.game, tc.given, tc.goal))
		modeOf(me).stopPreparing() // The proof is cancelled, because some of these positions have no win.
		reaches(me.Tap(tc.moves), tc.want)
		if taskOf(me).stage() == Wrong {
			reaches(me.Press("Try again"), "open .0.0.x")
		}
	}
}

func TestAnAttemptThatDoesNotFitLeavesJustItsTally(t *testing.T) {
	set := task{puzzle: puzzle.Puzzle{First: rules.X, Moves: []rules.Cell{4, 1}, Goal: 1}}
	for text, want := range map[string]string{"a1c3.1.2.x": "a1c3.1.2.x", "b2.0.0.x": ".0.0.x", "a1c3a2.0.0.h": ".0.0.h"} {
		if a, _ := progress.ParseAttempt(text); set.with(a).attempt.String() != want {
			t.Errorf("%s: got %v, want %s", text, set.with(a).attempt, want)
		}
	}
}

func TestHintsPointAtTheAreaAndThenAtTheMove(t *testing.T) {
	me := newBrowser().Open(t, "")
	for i := range 21 * puzzle.PerDay {
		me.Do(OpenDaily{Date: puzzle.FirstDate + puzzle.Date(i/puzzle.PerDay), Number: i % puzzle.PerDay})
		for range taskOf(me.Settled()).puzzle.Goal {
			me.Press("Hint", "Hint") // The second press comes too soon to count.
			area, legal := me.Settled().Screen().Scene.Area, me.Match().Position().Legal()
			scene := me.Press("Hint").Screen().Scene
			narrows := slices.Contains(area, scene.View.Hint.Cell) && 1 < len(area) && len(area) < len(legal)
			me.That(narrows == (len(legal) > 2), "with %d moves to choose from, the first hint narrows them: %v", len(legal), narrows)
			me.That(scene.Area == nil, "the hint is still the area %v", scene.Area)
			me.Tap(scene.View.Hint.Cell.String())
		}
		me.Is(strings.TrimLeft(string(taskOf(me).attempt.Tally), "h"), "s")
	}
}

func TestAPuzzleSaysItsGoalAndWhyAMoveIsWrong(t *testing.T) {
	const reading = "X has: centre. O has: top middle. Free: top left and top right and middle left and middle right and bottom left and bottom middle and bottom right."
	for _, tc := range [][3]string{
		{"moves=b2b1&goal=3", ".0.0.", "X to play and win in 3 moves|Get three in a row.|" + reading},
		{"first=o&moves=b2b1&goal=3", "a1c3.0.0.", "Yes! Now win in 2 moves|Get three in a row.|"},
		{"moves=b2b1&goal=3", "a1c3a2c2.0.0.", "Yes! Now win in 1 move|Get three in a row.|"},
		{"moves=b2b1&goal=3", "b3.0.0.", "The computer is thinking…|Get three in a row.|"},
		{"moves=b2b1&goal=3", "b3a1.1.0.", "Not that one|O answers like this, and you can’t win in time.|"},
		{"moves=b2b1&goal=3", "a1c3c2a2.1.0.", "Not that one|O blocks, and then you can’t win in time.|"},
		{"moves=b2b1&goal=3", "b3a1.3.0.", "Not that one|After this answer, it’s O who can force a win.|"},
		{"moves=b2b1&goal=1", "b3a1.1.0.", "Not that one|That was your last move, and it doesn’t win.|"},
		{"game=ultimate&goal=2", "e5d4.1.0.", "Not that one|O sends you to the top left board, and from there you can’t win in time.|"},
		{"moves=b2b1&goal=3", "a1c3a2c2a3.0.0.", "Solved!|Your first move was the key. That threatens to win, so they have to block.|"},
		{"moves=a1b1b2c3a3b3&goal=1", "c2c1.2.0.", "Not that one|You could still win, but not fast enough.|"},
		{"moves=a1a2b1b2&goal=1", "c3c2.1.0.", "Not that one|That let O win.|"},
		{"game=misere&moves=b1a1a2c1c2c3&goal=1", "b2.0.0.", "Not that one|Oops, you got three in a row.|"},
		{"moves=b2b1&goal=3", ".0.1.", "X to play and win in 3 moves|It’s one of these: top left and top right and middle left.|"},
		{"moves=b2b1&goal=3", ".0.2.", "X to play and win in 3 moves|Take the top left. That way you can win in 3 moves.|"},
	} {
		me := newBrowser().Open(t, tc[0])
		attempt, _ := progress.ParseAttempt(tc[1])
		modeOf(me).show(taskOf(me).with(attempt))
		if attempt.Hints > 0 {
			me.Settled()
		}
		s := me.Screen().Status
		me.Is(strings.Join([]string{s.Headline, s.Detail, s.Spoken}, "|"), tc[2])
	}
}

// madePuzzle returns what "Make this a puzzle" opens, if it is offered.
func madePuzzle(me *tab) string {
	me.Do(screen.Share)
	if !me.Settled().Offers("Make this a puzzle") {
		return ""
	}
	return me.Press("Make this a puzzle").Fragment
}

const fork = "game=classic&first=x&moves=b2b1&goal=3"

func TestAPositionWithAWinBecomesAPuzzleUnlessThatWouldHelp(t *testing.T) {
	for _, tc := range []struct{ link, taps, want string }{
		{"", "b2 b1", fork},
		{"vs=easy&moves=b2b1", "", fork},
		{"", "b2 a1", ""},
		{"", "a1 a2 b1 b2 c1", ""},
		{"vs=easy", "c3", ""}, // After this move, X can force a win.
		{fork, "", ""},
	} {
		me := newBrowser().Open(t, tc.link).Tap(tc.taps)
		me.Is(madePuzzle(me), tc.want)
	}
}

func TestAWinThatWasJustThrownAwayBecomesThePuzzle(t *testing.T) {
	me := newBrowser().Open(t, "moves=b2b1b3a1c1a3a2c2c3").Press("Review").Settled()
	me.Is(madePuzzle(me), fork)
}

func TestAWinThatTheReviewShowsMayBeTooLongForAPuzzle(t *testing.T) {
	me := newBrowser().Open(t, "game=ultimate&moves=d4a3a9c8i5h4f1i2h6d7b1f3h9f7g2b6e7e2e6f8g4a2b5d6c7g3a8c6i9g9b8f5i6i8g6e3d8a6i3h7e1d3e9f9g8g1a1c3i7i1h3f4h2f6")
	me.Press("Review").B.Pass(time.Minute)
	me.Is(madePuzzle(me), "")
	me.MustSay(me.Words.Say("puzzle.tooLong", "mark", "O"))
}
