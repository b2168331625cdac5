package play

import (
	"context"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// keptReviews is how many a table remembers before it starts afresh: enough for a round and its try-outs.
const keptReviews = 8

// A reviewer has each finished round analysed once, and only while its review is open.
type reviewer struct {
	known  map[reviewed]computer.Review
	open   reviewed // the zero value is none
	cancel context.CancelFunc
}

type reviewed struct {
	game  rules.Game
	round match.Round
}

func (r *reviewer) close() {
	if r.cancel != nil {
		r.cancel()
	}
	r.open = reviewed{}
}

func (r *reviewer) remember(review computer.Review) {
	if _, found := r.known[r.open]; r.known == nil || !found && len(r.known) == keptReviews {
		r.known = map[reviewed]computer.Review{}
	}
	r.known[r.open] = review
}

// followView starts, resumes or stops the analysis, as the view needs.
func (t *Table) followView() {
	var wanted reviewed
	if m := t.state.Match; t.state.Judged() {
		wanted = reviewed{m.Game, m.Round.Standing()}
	}
	if wanted == t.reviewer.open {
		return
	}
	t.reviewer.close()
	t.state.Review = computer.Review{}
	if wanted != (reviewed{}) {
		t.analyse(wanted)
	}
}

func (t *Table) analyse(of reviewed) {
	review, found := t.reviewer.known[of]
	if !found {
		review, _ = computer.NewReview(of.game.Start(of.round.First()), of.round.Moves()) // A round's moves are legal.
	}
	// A game that is solved takes no time, and so shows no progress.
	for t.state.Engine != nil && !review.Done() {
		review, _ = t.state.Engine.Advance(review, nil) // Only a limit on the work could fail it.
	}
	var ctx context.Context
	ctx, t.reviewer.cancel = context.WithCancel(context.Background())
	t.reviewer.open, t.state.Review = of, review
	if !review.Done() {
		t.Thinker.Review(ctx, of.game, review, func(review computer.Review) {
			t.reviewer.remember(review)
			t.state.Review = review
			t.viewVerdict()
		})
	}
}

// viewVerdict shows the move that the verdict is about, unless the player has chosen another.
func (t *Table) viewVerdict() {
	if mistake, found := t.state.Turning(); found && t.state.View.awaitsVerdict {
		t.ViewMove(mistake.Move)
	}
}

// Judged reports whether the review is open on a finished round. One that runs gets no
// verdict, which would be help.
func (s State) Judged() bool { return s.View.Reviewing && s.Match.Over() }

// Turning returns the move that decided the round or, where the start had, that hastened its end.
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
