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

// CanTryOut reports whether [Try] would do anything.
func (s State) CanTryOut() bool {
	_, mistaken := s.Mistake()
	return mistaken || s.tapOpensTryOut() && !s.Position().Over()
}

// try plays the better move in place of the mistake on the board, or else plays on from there.
func (t *Table) try() Action {
	switch mistake, mistaken := t.state.Mistake(); {
	case mistaken:
		return t.tapToTry(mistake.Better.Cell)
	case t.state.CanTryOut():
		return t.tryOut(t.state.OnBoard())
	default:
		return nil
	}
}

func (t *Table) tapToTry(c rules.Cell) Action {
	s := t.state
	p, n := s.Position(), s.OnBoard().Played()
	mistake, mistaken := s.Mistake()
	switch last, moved := p.Last(); {
	case moved && c == last: // the second half of a double tap
		return nil
	case s.View.Hint.Reason != 0 && c == s.View.Hint.Cell:
		return t.tryAfter(n, c)
	case mistaken && c == mistake.Better.Cell, s.Alternatives() != nil:
		return t.tryAfter(n-1, c)
	case s.Waiting() && !p.Over():
		t.Nudge(NotYours)
		return nil
	default:
		return t.tryAfter(n, c)
	}
}

// tryAfter tries out a move after the first n on the board, whichever side's move that is.
func (t *Table) tryAfter(n int, c rules.Cell) Action {
	game, before := t.state.Match.Game, t.state.OnBoard().Upto(n)
	round, err := match.NewRound(game, before.First(), append(before.Moves(), c), nil)
	if err != nil {
		t.Nudge(whyIllegal(before.Position(game), c))
		return nil
	}
	tried := t.tryOut(round)
	t.moved(State{Match: tried.Match})
	return tried
}

// tryOut keeps the player's side against the computer. A friend has no part in a try-out, so
// both sides are then played here.
func (t *Table) tryOut(r match.Round) TryOut {
	m := t.state.Match
	return TryOut{match.Match{Pairing: m.Pairing, Seat: m.Computer().Other(), Unscored: true, Round: r}}
}
