package play

import (
	"slices"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

// chooseView shows a view that the player asked for, and stops the countdown to the next round.
func (t *Table) chooseView(v View) {
	t.show(t.state.Match, v)
	t.stop()
}

// viewMove shows the position after n moves. The computer does not move while an earlier position
// is shown.
func (t *Table) viewMove(n int) {
	played := t.state.Match.Round.Played()
	t.chooseView(View{Back: played - min(max(n, 0), played), Reviewing: t.state.View.Reviewing})
}

// openReview opens the review at the move that decided the round.
func (t *Table) openReview() {
	if t.state.CanReview() && !t.state.View.Reviewing {
		t.chooseView(View{Reviewing: true, awaitsVerdict: t.state.Match.Over()})
		t.viewVerdict()
	}
}

func (t *Table) closeReview() {
	if t.state.View.Reviewing {
		t.chooseView(View{})
	}
}

// toggleForcedWin switches the board between the reviewed round and the first move of the win that
// can be forced from there.
func (t *Table) toggleForcedWin() {
	s := t.state
	if s.ShowsForcedWin() || s.ForcedWinner() == rules.Nobody {
		t.viewMove(s.Shown())
		return
	}
	t.viewAlong(slices.Concat(s.OnBoard().Moves(), s.Review.ForcedWin(s.Shown())), s.Shown()+1)
}

// viewAlong shows the first n moves of a forced win. The moves include those of the round, up to
// the position where the win starts.
func (t *Table) viewAlong(moves []rules.Cell, n int) {
	s := t.state
	n = min(n, len(moves))
	if n <= s.Shown() {
		t.viewMove(s.Shown())
		return
	}
	// There is no error, because the moves come from the review and are legal.
	win, _ := match.NewRound(s.Match.Game, s.Match.Round.First(), moves[:n], moves[n:])
	t.chooseView(View{Back: s.View.Back, Reviewing: true, ForcedWin: win})
}

func (t *Table) browse(by int) {
	if win := t.state.View.ForcedWin; t.state.ShowsForcedWin() {
		t.viewAlong(win.AllMoves(), win.Played()+by)
	} else {
		t.viewMove(t.state.Shown() + by)
	}
}
