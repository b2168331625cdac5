package play

import (
	"cmp"
	"testing"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

func TestATapInAFinishedRoundOpensATryOut(t *testing.T) {
	// In the first round move 2 is a mistake, and in the second move 5 is.
	const xWon, oWon = "a1 a2 b1 b2 c1", "b2 b1 b3 c2 a2 c1 a1 c3"
	friend := match.WithFriend(rules.Classic, rules.O)
	for name, tc := range map[string]struct {
		m         match.Match
		shown     int
		tap, want string
		nudge     Nudge
	}{
		"the better tile":            {m: at(match.Match{}, xWon), shown: 2, tap: "b2", want: "a1b2"},
		"another tile, for two":      {m: at(match.Match{}, xWon), shown: 2, tap: "c3", want: "a1a2c3"},
		"the move that was played":   {m: at(match.Match{}, xWon), shown: 2, tap: "b1", want: "a1a2b1"},
		"the computer's better tile": {m: at(againstEasy, xWon), shown: 2, tap: "b2", want: "a1b2"},
		"the player's next move":     {m: at(againstEasy, xWon), shown: 2, tap: "c3", want: "a1a2c3"},
		"in place of one's mistake":  {m: at(againstEasy, oWon), shown: 5, tap: "c3", want: "b2b1b3c2c3"},
		"in place of a sound move":   {m: at(againstEasy, oWon), shown: 1, tap: "c3", want: "c3"},
		"against a friend":           {m: at(friend, xWon), shown: 2, tap: "c3", want: "a1c3"},
		"in place of the last move":  {m: at(of(rules.Misere), "b2 a2 c1 a1 b3 a3"), shown: 6, tap: "c3", want: "b2a2c1a1b3c3"},
		"a taken tile":               {m: at(againstEasy, oWon), shown: 5, tap: "b2", nudge: Taken},
		"the friend's first move":    {m: at(friend, xWon), shown: 0, tap: "b2", nudge: NotYours},
		"the end":                    {m: at(match.Match{}, xWon), shown: 5, tap: "c3", nudge: RoundOver},
	} {
		s := reviewing(t, tc.m, tc.shown)
		s.tap(tc.tap)
		want := tc.m
		if tc.want != "" {
			want = at(match.Match{Pairing: tc.m.Pairing, Seat: tc.m.Computer().Other(), Unscored: true}, tc.want)
		}
		if s.state.Match != want || s.state.View.Nudge != tc.nudge {
			t.Errorf("%s: got %v and %q, want %s", name, s.state.Match.Round.Moves(), s.state.View.Nudge, cmp.Or(tc.want, string(tc.nudge)))
		}
	}
}

func TestTheComputerPlaysOnInATryOutFromItsOwnSide(t *testing.T) {
	asO := match.Match{Pairing: againstEasy.Pairing, Seat: rules.O}
	s := reviewing(t, at(asO, "a1 a2 b1 b2 c1"), 2)
	s.do(Try)
	s.shows("a1b2b1")

	s = reviewing(t, at(asO, "a1 a2 b1 b2 c1"), 0)
	s.do(Hint)
	s.clock.Pass(time.Second)
	hinted := s.state.View.Hint.Cell.String()
	s.tap(hinted).shows(hinted)

	s = reviewing(t, at(asO, "c3 a2 b3 b2 a3"), 0)
	s.do(Try)
	s.shows("a1")
}

func TestUndoOnlyStepsBackInTheReviewOfAFinishedRound(t *testing.T) {
	won := at(match.Match{}, "a1 a2 b1 b2 c1")
	s := reviewing(t, won, 5)
	for range 6 {
		s.do(Undo)
	}
	s.shows("")
	if s.state.Match != won || s.state.CanUndo() {
		t.Errorf("got %+v", s.state)
	}
}
