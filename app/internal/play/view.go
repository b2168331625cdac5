package play

import (
	"slices"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

// chooseView changes the view by the player's wish, which stops the next round from
// starting by itself, in any tab and after a reload.
func (t *Table) chooseView(v View) {
	t.keeper.Lead()
	if t.state.Overtaken && !v.Reviewing {
		t.setMatch(t.next, View{})
		return
	}
	t.setView(v)
	t.Stop()
}

// ViewMove shows the position after n moves. The computer waits for the latest.
func (t *Table) ViewMove(n int) {
	played := t.state.Match.Round.Played()
	t.chooseView(View{Back: played - min(max(n, 0), played), Reviewing: t.state.View.Reviewing})
}

// ToggleReview opens the review at the move that decided the round, or closes it.
func (t *Table) ToggleReview() {
	if t.state.View.Reviewing || !t.state.CanReview() {
		t.chooseView(View{})
		return
	}
	t.chooseView(View{Reviewing: true, awaitsVerdict: t.state.Match.Over()})
	t.viewVerdict()
}

// ReviewLast opens the review of the round before the one in play, which waits for it.
func (t *Table) ReviewLast(last match.Match) {
	next := t.state.Match
	t.setMatch(last, View{})
	t.ToggleReview()
	t.Receive(next)
}

// ToggleForcedWin shows the first move of the win that can be forced, or the round again.
func (t *Table) ToggleForcedWin() {
	s := t.state
	if s.ShowsForcedWin() || s.ForcedWinner() == rules.Nobody {
		t.ViewMove(s.Shown())
		return
	}
	t.viewAlong(slices.Concat(s.OnBoard().Moves(), s.Review.ForcedWin(s.Shown())), s.Shown()+1)
}

// ViewForcedWin shows the position after n moves, counting the round's before the forced win.
func (t *Table) ViewForcedWin(n int) {
	t.viewAlong(t.state.View.ForcedWin.AllMoves(), n)
}

// viewAlong shows the first n of some moves, which leave the round at the move shown.
func (t *Table) viewAlong(moves []rules.Cell, n int) {
	s := t.state
	n = min(n, len(moves))
	if n <= s.Shown() {
		t.ViewMove(s.Shown())
		return
	}
	win, _ := match.NewRound(s.Match.Game, s.Match.Round.First(), moves[:n], moves[n:]) // A review's moves are legal.
	t.chooseView(View{Back: s.View.Back, Reviewing: true, ForcedWin: win})
}

// Step goes some moves forward or back, through the round or through a forced win.
func (t *Table) Step(by int) {
	if t.state.ShowsForcedWin() {
		t.ViewForcedWin(t.state.View.ForcedWin.Played() + by)
	} else {
		t.ViewMove(t.state.Shown() + by)
	}
}

// ToggleReveal shows a gridless game's numbers as the magic square, or as hands again.
func (t *Table) ToggleReveal() { t.chooseView(View{Revealed: !t.state.View.Revealed}) }
