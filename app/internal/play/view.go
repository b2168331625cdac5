package play

import (
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// chooseView changes the view by the player's wish, which stops the next round from
// starting by itself, in any tab.
func (t *Table) chooseView(v View) {
	t.keeper.Lead()
	if t.state.Overtaken && !v.Reviewing {
		t.setMatch(t.next, View{})
		return
	}
	v.paused = true
	t.setView(v)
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
	t.chooseView(View{Reviewing: true})
	if game := t.state.Match.Game; t.state.Engine == nil && computer.Solvable(game) {
		t.Thinker.Solve(t.work, game, t.viewDeciding)
	} else {
		t.viewDeciding(t.state.Engine)
	}
}

// ReviewLast opens the review of the round before the one in play, which waits for it.
func (t *Table) ReviewLast(last match.Match) {
	next := t.state.Match
	t.setMatch(last, View{})
	t.ToggleReview()
	t.Receive(next)
}

func (t *Table) viewDeciding(engine *computer.Engine) {
	t.state.Engine = engine
	if mistake, found := t.state.Deciding(); found {
		t.ViewMove(mistake.Move)
	}
}

// ToggleReveal shows a gridless game's numbers as the magic square, or as hands again.
func (t *Table) ToggleReveal() { t.chooseView(View{Revealed: !t.state.View.Revealed}) }

// Pause stops the countdown to the next round.
func (t *Table) Pause() { t.chooseView(t.state.View) }
