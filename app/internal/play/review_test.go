package play

import (
	"context"
	"testing"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/testkit/fake"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// Move 39 of this round of Ultimate turns a forced win into a forced loss.
var ultimate = at(of(rules.Ultimate), "e8d4c2i4g3a9c7g1a2a4b2f6h9e9f9i7i3h8e4f3h7e3d7c5g6a7h3a6c9g9c8g4f2g5b6i5h6h5f5e5e1d3c4a5")

// reviewing opens a match's review, waits for it, and shows so many moves.
func reviewing(t *testing.T, m match.Match, shown int) *sitting {
	s := sit(t, m)
	s.toggleReview()
	s.clock.Pass(time.Minute)
	s.do(ViewMove(shown))
	return s
}

func TestTheReviewOpensAtTheMoveThatDecidedTheRound(t *testing.T) {
	givenUp := at(match.WithFriend(rules.Classic, rules.X), "a1 a2 b1")
	givenUp.Round.GaveUp = rules.X
	for m, want := range map[match.Match]int{
		at(match.Match{}, "b2 b1 b3 c2 a2 c1 a1 c3"):    5,
		at(match.Match{}, "b2 a1 c3 a3 a2 c2 b1 b3 c1"): 9, // This round has no mistake.
		at(match.Match{}, "a1 a2 b1"):                   3, // This round is unfinished, so it has no verdict.
		at(of(rules.Vanishing), "a2 a1 b2 b1 c2"):       4, // Move 4 sped up a loss that was already certain.
		givenUp:  3,
		ultimate: 39,
	} {
		s := sit(t, m)
		s.toggleReview()
		s.clock.Pass(time.Minute)
		_, judged := s.state.Review.Prospect(0)
		if s.state.Shown() != want || judged != m.Over() || !s.state.Review.Done() {
			t.Errorf("%v: opens at %d, want %d", m.Round.Moves(), s.state.Shown(), want)
		}
	}
}

// A countingThinker counts the reports of its reviews.
type countingThinker struct {
	fake.Thinker
	reports *int
}

func (c countingThinker) Review(ctx context.Context, game rules.Game, r computer.Review, report func(computer.Review)) {
	c.Thinker.Review(ctx, game, r, func(r computer.Review) {
		*c.reports++
		report(r)
	})
}

func TestARoundIsAnalysedOnceAndOnlyWhileItsReviewIsOpen(t *testing.T) {
	s, reports := sit(t, ultimate), 0
	s.Thinker = countingThinker{fake.Thinker{Clock: s.clock}, &reports}
	s.toggleReview()
	s.clock.Pass(30 * time.Millisecond)
	s.toggleReview()
	s.clock.Pass(time.Minute)
	if reports != 3 {
		t.Errorf("%d pieces of work were done, want the 3 from before it closed", reports)
	}

	s.toggleReview()
	if _, known := s.state.Review.Prospect(42); !known || s.state.Review.Done() {
		t.Error("the review does not go on from where it was")
	}
	s.do(ViewMove(10))
	s.clock.Pass(time.Minute)
	if s.state.Shown() != 10 || !s.state.Review.Done() {
		t.Errorf("the player chose move 10, and sees %d", s.state.Shown())
	}

	all := reports
	s.do(Try)
	s.Open(ultimate)
	s.toggleReview()
	if s.state.Shown() != 39 || !s.state.Review.Done() || reports != all {
		t.Errorf("after a try-out it shows %d moves, and did %d more pieces of work", s.state.Shown(), reports-all)
	}
}

func TestAForcedWinCanBeSteppedThroughAndPlayedOn(t *testing.T) {
	won := at(match.Match{}, "a1 a2 b1 b2 c1")
	s := reviewing(t, won, 1)
	s.do(ToggleForcedWin)
	if s.state.ShowsForcedWin() {
		t.Error("a level position has a line")
	}
	s.do(ViewMove(2))
	s.do(ToggleForcedWin)
	for range 9 {
		s.do(Browse(+1))
	}
	if _, mistaken := s.state.Mistake(); s.state.Position().Outcome() != rules.XWon || s.state.OnBoard().Played() != 7 || mistaken || s.state.CanHint() {
		t.Errorf("the line ends at %v", s.state.OnBoard().Moves())
	}
	for range 5 {
		s.do(Browse(-1))
	}
	if _, mistaken := s.state.Mistake(); s.state.ShowsForcedWin() || !mistaken || s.state.Match != won {
		t.Errorf("back at its start: %+v", s.state.View)
	}
	s.do(ToggleForcedWin)
	s.tap("c3").shows("a1a2b1c3")
}
