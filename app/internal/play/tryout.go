package play

import (
	"slices"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

// tapOpensTryOut reports whether a move on the board would open a try-out. So a finished
// round never changes.
func (s State) tapOpensTryOut() bool {
	_, mistaken := s.Mistake()
	return s.Match.Over() && (s.View.Back > 0 || mistaken)
}

// Alternatives returns the moves that a tap can make in place of the last one on the
// board. There are some only if that move was the player's, and the next is not.
func (s State) Alternatives() []rules.Cell {
	if !s.tapOpensTryOut() {
		return nil
	}
	round, theirs := s.OnBoard(), s.Match.Mine().Other()
	n := round.Played()
	playerIsNext := round.Mover(n) != theirs && round.Outcome(s.Match.Game) == rules.Undecided
	if n == 0 || round.Mover(n-1) == theirs || playerIsNext {
		return nil
	}
	played := round.Moves()[n-1]
	return slices.DeleteFunc(round.Upto(n-1).Position(s.Match.Game).Legal(), func(c rules.Cell) bool { return c == played })
}

// tapToTry is a tap that opens a try-out.
func (t *Table) tapToTry(c rules.Cell) {
	s := t.state
	m := s.Match.TryOut(s.OnBoard())
	n := m.Round.Played()
	mistake, mistaken := s.Mistake()
	switch last, moved := m.Position().Last(); {
	case moved && c == last: // the second half of a double tap
	case s.View.Hint.Reason != 0 && c == s.View.Hint.Cell:
		t.tryAfter(m, n, c)
	case mistaken && c == mistake.Better.Cell, s.Alternatives() != nil:
		t.tryAfter(m, n-1, c)
	case s.Waiting() && m.Position().Outcome() == rules.Undecided:
		t.Nudge(NotYours)
	default:
		t.tryAfter(m, n, c)
	}
}

// tryAfter opens a try-out with a move after the first n, whichever side's that is.
func (t *Table) tryAfter(m match.Match, n int, c rules.Cell) {
	round, err := match.NewRound(m.Game, m.Round.First(), append(m.Round.Moves()[:n], c), nil)
	if err != nil {
		t.Nudge(whyIllegal(m.PositionAfter(n), c))
		return
	}
	t.OnTryOut(m.TryOut(round))
	t.moved()
}

// CanTryOut reports whether TryOut would do anything.
func (s State) CanTryOut() bool {
	_, mistaken := s.Mistake()
	return mistaken || s.tapOpensTryOut() && s.Position().Outcome() == rules.Undecided
}

// TryOut plays the better move in place of the mistake on the board, or else plays on from there.
func (t *Table) TryOut() {
	s := t.state
	switch mistake, mistaken := s.Mistake(); {
	case mistaken:
		t.tapToTry(mistake.Better.Cell)
	case s.CanTryOut():
		t.OnTryOut(s.Match.TryOut(s.OnBoard()))
	}
}
