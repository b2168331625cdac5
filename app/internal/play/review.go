package play

import (
	"context"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// An analysis is the review of the round that was last reviewed, as far as it has got.
type analysis struct {
	game   rules.Game
	round  match.Round
	review computer.Review
	cancel context.CancelFunc // nil while the review is closed
}

func (a *analysis) pause() {
	if a.cancel != nil {
		a.cancel()
	}
	a.cancel = nil
}

// followReview has a finished round analysed once, and only while its review is open.
func (t *Table) followReview() {
	a, m := &t.analysis, t.state.Match
	sameRound := a.game == m.Game && a.round == m.Round.Standing()
	if t.state.ShowsVerdict() && sameRound && a.cancel != nil {
		return
	}
	a.pause()
	t.state.Review = computer.Review{}
	if !t.state.ShowsVerdict() {
		return
	}
	if !sameRound {
		a.game, a.round = m.Game, m.Round.Standing()
		a.review, _ = computer.NewReview(m.PositionAfter(0), m.Round.Moves()) // A round's moves are legal.
	}
	// A game that is solved takes no time, and so shows no progress.
	for t.state.Engine != nil && !a.review.Done() {
		a.review, _ = t.state.Engine.Advance(a.review, nil) // Only a limit on the work could fail it.
	}
	t.state.Review = a.review

	var ctx context.Context
	ctx, a.cancel = context.WithCancel(context.Background())
	if !a.review.Done() {
		t.Thinker.Review(ctx, m.Game, a.review, func(review computer.Review) {
			a.review, t.state.Review = review, review
			t.viewVerdict()
		})
	}
}

// viewVerdict shows the move that the verdict is about, unless the player has chosen another.
func (t *Table) viewVerdict() {
	if mistake, found := t.state.Turning(); found && t.state.View.awaitsVerdict {
		t.viewMove(mistake.Move)
	}
}

// ShowsVerdict reports whether the review is open on a finished round. One that runs gets no
// verdict, which would be help.
func (s State) ShowsVerdict() bool { return s.View.Reviewing && s.Match.Over() }

// Turning returns the move that decided the round. If the start was already lost, it returns
// the move that lost faster.
func (s State) Turning() (computer.Mistake, bool) {
	for move := range s.Match.Round.Played() {
		if mistake, found := s.Review.Mistake(move + 1); found && mistake.Hastens() {
			return mistake, true
		}
	}
	return s.Review.Deciding()
}

// Mistake returns the last move on the board, if the review has it as a mistake.
// A hint takes its place, and so does a forced win.
func (s State) Mistake() (computer.Mistake, bool) {
	if s.View.Hint.Reason != 0 || s.ShowsForcedWin() {
		return computer.Mistake{}, false
	}
	return s.Review.Mistake(s.Shown())
}

// ForcedWinner returns who is proved to win from the earlier position that is being viewed.
func (s State) ForcedWinner() rules.Mark {
	prospect, _ := s.Review.Prospect(s.Shown())
	if s.View.Back == 0 {
		return rules.Nobody
	}
	return prospect.Winner()
}

// ShowsForcedWin reports whether the board has left the round, to show how a win is forced.
func (s State) ShowsForcedWin() bool { return s.View.ForcedWin.Played() > 0 }
