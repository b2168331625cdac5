package play

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/testkit/fake"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

func sitAtPuzzle(t *testing.T, game rules.Game, moves string, goal int) *sitting {
	return sit(t, match.FromPuzzle(puzzle.Puzzle{Game: game, First: rules.X, Moves: fake.Cells(moves), Goal: goal}))
}

// try makes moves, and waits after each for the defence.
func (s *sitting) try(moves string) {
	for _, c := range fake.Cells(moves) {
		s.Play(c)
		s.clock.Pass(time.Second)
	}
}

func (s *sitting) reaches(want string) {
	s.Helper()
	m := s.State().Match
	if got := fmt.Sprint(m.Stage(), " ", m.Attempt()); got != want {
		s.Fatalf("got %s, want %s", got, want)
	}
}

func TestAWrongMoveIsRefutedAndCanBeTriedAgain(t *testing.T) {
	s := sitAtPuzzle(t, rules.Classic, "b2 b1", 3)
	s.try("a1")
	s.reaches("open a1c3.0.0.")
	s.try("c2")
	s.reaches("wrong a1c3c2a2.1.0.x")
	s.try("a3")
	if s.State().View.Nudge != Refuted {
		t.Errorf("a tap gave %q", s.State().View.Nudge)
	}
	s.Undo()
	s.Undo()
	s.Redo()
	s.NewRound()
	s.reaches("open a1c3.0.0.x")
	s.try("a2 a3")
	s.reaches("solved a1c3a2c2a3.0.0.xs")
	s.Change(match.Match.Restart)
	s.try("b3")
	s.reaches("wrong b3a1.1.0.xs")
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
		s := sitAtPuzzle(t, tc.game, tc.given, tc.goal)
		s.try(tc.moves)
		s.reaches(tc.want)
		s.TryAgain()
		if m := s.State().Match; m.Task.Tally == "x" && m.Round.Played() != m.Task.Given {
			t.Errorf("%+v: trying again left %v", tc, m.Attempt())
		}
	}
}

func TestHintsPointAtTheAreaAndThenAtTheMove(t *testing.T) {
	maker := puzzle.Maker{Engine: fake.Engine}
	for i := range 21 * puzzle.PerDay {
		p, _ := maker.Daily(puzzle.FirstDate+puzzle.Date(i/puzzle.PerDay), i%puzzle.PerDay, nil)
		s := sit(t, match.FromPuzzle(p))
		for range p.Goal {
			s.Hint()
			s.Hint() // too soon to count
			s.clock.Pass(time.Second)
			area, legal := s.State().HintArea(), s.State().Position().Legal()
			s.Hint()
			move := s.State().View.Hint.Cell
			narrows := slices.Contains(area, move) && 1 < len(area) && len(area) < len(legal)
			if narrows != (len(legal) > 2) || s.State().HintArea() != nil || s.State().CanHint() {
				t.Fatalf("%+v: %v of %v, and then %v", p, area, legal, move)
			}
			s.try(move.String())
		}
		if m := s.State().Match; m.Stage() != match.Solved || !strings.HasPrefix(string(m.Task.Tally), "hh") || strings.Contains(string(m.Task.Tally), "x") {
			t.Fatalf("%+v: the hints led to %v", p, m.Attempt())
		}
	}
}

// madePuzzle returns what "Make this a puzzle" opens, if it is offered.
func madePuzzle(s *sitting) (made string) {
	s.OnPuzzle = func(p puzzle.Puzzle) { made = fmt.Sprint(p) }
	s.LookForWin()
	s.clock.Pass(time.Second)
	s.MakePuzzle()
	return made
}

func TestAPositionWithAWinBecomesAPuzzleUnlessThatWouldHelp(t *testing.T) {
	const fork = "{classic x [b2 b1] 3}"
	easy := match.Pairing{Opponent: match.Easy}
	for name, tc := range map[string]struct {
		match match.Match
		want  string
	}{
		"two players":          {at(match.Match{}, "b2b1"), fork},
		"a shared game":        {at(match.FromLink(easy, rules.X), "b2b1"), fork},
		"no win":               {at(match.Match{}, "b2a1"), ""},
		"a finished round":     {at(match.Match{}, "a1a2b1b2c1"), ""},
		"against the computer": {at(match.Match{Pairing: easy}, "b2b1"), ""},
		"against a friend":     {at(match.WithFriend(rules.Classic, rules.X), "b2b1"), ""},
	} {
		if got := madePuzzle(sit(t, tc.match)); got != tc.want {
			t.Errorf("%s: got %q, want %q", name, got, tc.want)
		}
	}
}

func TestAWinThatWasJustThrownAwayBecomesThePuzzle(t *testing.T) {
	s := sit(t, at(match.Match{}, "b2b1b3a1c1a3a2c2c3"))
	s.ToggleReview()
	s.clock.Pass(time.Second)
	if got := madePuzzle(s); got != "{classic x [b2 b1] 3}" {
		t.Errorf("got %q at move %d", got, s.State().Shown())
	}
}

func TestAWinThatTheReviewShowsMayBeTooLongForAPuzzle(t *testing.T) {
	s := sit(t, at(of(rules.Ultimate), "d4a3a9c8i5h4f1i2h6d7b1f3h9f7g2b6e7e2e6f8g4a2b5d6c7g3a8c6i9g9b8f5i6i8g6e3d8a6i3h7e1d3e9f9g8g1a1c3i7i1h3f4h2f6"))
	s.ToggleReview()
	s.clock.Pass(time.Minute)
	if made, got := madePuzzle(s), s.State().View.Win; made != "" || got != (Win{For: rules.O}) {
		t.Errorf("after move %d: %+v", s.State().Shown(), got)
	}
}
