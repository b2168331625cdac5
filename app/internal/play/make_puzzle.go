package play

import (
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// OffersPuzzle reports whether "Make this a puzzle" is there. Its answer would be help, so
// it is not while a round runs that counts.
func (s State) OffersPuzzle() bool {
	return s.Judged() || !s.Match.Traits().Scores && !s.Match.IsPuzzle()
}

// CanMakePuzzle reports whether there is a player to move on the board. Whether they have a
// win is looked for only when that is asked.
func (s State) CanMakePuzzle() bool {
	return s.OffersPuzzle() && s.Position().Outcome() == rules.Undecided
}

// MakePuzzle opens the position on the board as a puzzle, or notes that it has no win. Where
// the board shows a win that was just thrown away, that is the win that the player means.
func (t *Table) MakePuzzle() {
	s := t.state
	_, mistaken := s.Mistake()
	before, _ := s.Review.Prospect(s.Shown() - 1)
	switch turn := s.Position().Turn(); {
	case !s.CanMakePuzzle():
	case mistaken && before.Winner() == turn.Other() && s.ForcedWinner() != turn:
		t.makePuzzleOf(s.Match.Round.Upto(s.Shown() - 1))
	default:
		t.makePuzzleOf(s.OnBoard())
	}
}

// RetryMissedWin opens the [State.MissedWin] as a puzzle.
func (t *Table) RetryMissedWin() {
	if n, found := t.state.MissedWin(); found {
		t.makePuzzleOf(t.state.Match.Round.Upto(n))
	}
}

func (t *Table) makePuzzleOf(r match.Round) {
	game := t.state.Match.Game
	p, most := r.Position(game), puzzle.MaxGoal(game)
	prospect, _ := t.state.Review.Prospect(min(r.Played(), t.state.Shown()))
	t.Thinker.Judge(t.work, p, p.Turn(), most, func(v puzzle.Verdict, _ error) {
		if v.Meets(most) {
			t.OnPuzzle(puzzle.Puzzle{Game: game, First: r.First(), Moves: r.Moves(), Goal: v.Moves})
		} else {
			t.state.View.NoPuzzle = NoPuzzle{For: p.Turn(), TooLong: v.Wins || prospect.Winner() == p.Turn()}
		}
	})
}

// MissedWin returns after how many moves a player at this device last had a forced win,
// in a reviewed round that they did not go on to win.
func (s State) MissedWin() (n int, found bool) {
	if !s.Judged() || !s.Review.Done() {
		return 0, false
	}
	m := s.Match
	for n = m.Round.Played() - 1; n >= 0; n-- {
		mover := m.Round.Mover(n)
		prospect, _ := s.Review.Prospect(n)
		if prospect.Winner() != mover || mover == m.Mine().Other() || mover == m.Outcome().Winner() {
			continue
		}
		if len(s.Review.ForcedWin(n)) <= 2*puzzle.MaxGoal(m.Game) {
			return n, true
		}
	}
	return 0, false
}
