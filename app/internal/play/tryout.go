package play

import (
	"slices"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

// tapOpensTryOut reports whether a tap would start a separate match from the position on the board.
// That is how a review lets the player try other moves without changing the finished round.
func (s State) tapOpensTryOut() bool {
	_, mistaken := s.Mistake()
	return s.Match.Over() && (s.View.Back > 0 || mistaken)
}

// Alternatives returns the moves that the player can tap in a review, to replace the last move on
// the board. There are some only if the player made that move, and is not to move next.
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

func (s State) CanTryOut() bool {
	_, mistaken := s.Mistake()
	return mistaken || s.tapOpensTryOut() && !s.Position().Over()
}

// try opens a try-out. If the board shows a mistake, the better move replaces it. Otherwise play
// goes on from the position shown.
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

// tapToTry opens a try-out for a tap in a review. The tap replaces the last move if it is on the
// better tile, or if the player is not to move next. Otherwise it is the next move.
func (t *Table) tapToTry(c rules.Cell) Action {
	s := t.state
	p, n := s.Position(), s.OnBoard().Played()
	mistake, mistaken := s.Mistake()
	switch last, moved := p.Last(); {
	case moved && c == last: // Do nothing, because this is probably the second half of a double tap.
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

// tryAfter opens a try-out in which c is played after the board's first n moves, whichever side is
// to move there.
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

// tryOut returns the action that opens a try-out of a round. Against the computer, the player keeps
// the same side. After a game with a friend, the player plays both sides.
func (t *Table) tryOut(r match.Round) TryOut {
	m := t.state.Match
	return TryOut{match.Match{Pairing: m.Pairing, Seat: m.Computer().Other(), Unscored: true, Round: r}}
}
