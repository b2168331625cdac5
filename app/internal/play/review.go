package play

import (
	"context"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// An analysis caches the work on the round that was last reviewed, so that reopening the review
// goes on where it stopped.
type analysis struct {
	game   rules.Game
	round  match.Round
	review computer.Review
	cancel context.CancelFunc // cancel is nil while the review is closed.
}

func (a *analysis) pause() {
	if a.cancel != nil {
		a.cancel()
	}
	a.cancel = nil
}

// followReview starts, resumes or pauses the analysis of a finished round. The analysis runs only
// while the review is open, and no work is done twice.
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
		// There is no error, because a round's moves are always legal.
		a.review, _ = computer.NewReview(m.PositionAfter(0), m.Round.Moves())
	}
	// Reviewing a solved game is instant, so it is done here and needs no progress bar.
	for t.state.Engine != nil && !a.review.Done() {
		// There is no error, because nothing can stop this work early.
		a.review, _ = t.state.Engine.Advance(a.review, nil)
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
	if mistake, found := t.state.KeyMistake(); found && t.state.View.awaitsVerdict {
		t.viewMove(mistake.Move)
	}
}

// ShowsVerdict reports whether the review is open on a finished round. An unfinished round gets no
// verdict, because that would help the player.
func (s State) ShowsVerdict() bool { return s.View.Reviewing && s.Match.Over() }

// KeyMistake returns the mistake that decided the round. If the round was lost from its start, it
// returns the move that sped up the loss.
func (s State) KeyMistake() (computer.Mistake, bool) {
	for move := range s.Match.Round.Played() {
		if mistake, found := s.Review.Mistake(move + 1); found && mistake.Hastens() {
			return mistake, true
		}
	}
	return s.Review.Deciding()
}

// Mistake returns the last move on the board, if the review calls it a mistake. It returns false
// while the board shows a hint or a forced win instead.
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
