package computer

import (
	"math/rand/v2"
	"slices"

	"github.com/tictactoe/tictactoe/rules"
)

// A Reason says why a move is suggested.
type Reason uint8

// In a game on one board, a hint carries the first of these reasons that is true of its move.
const (
	// Wins means that the move wins the game at once.
	Wins Reason = iota + 1
	// Forks means that the move makes two threats, so the player wins on the next turn.
	Forks
	// Blocks means that the move takes a cell with which the opponent would have won.
	Blocks
	// ForcesWin means that the move leads to a win against any defence.
	ForcesWin
	// StopsFork means that the move holds the tie, while some other move would allow a fork.
	StopsFork
	// HoldsTie means that the move keeps the game level.
	HoldsTie
	// HoldsOut means that every move loses to best play, and this one loses as late as any.
	HoldsOut
	// Searched means that a search chose the move, and proved nothing. [Why] may still explain it.
	Searched
)

// A Hint is a best move and the reason for it.
type Hint struct {
	Cell   rules.Cell
	Reason Reason
	Value  Value // Value is zero if the reason is Searched.
}

// hintNodes limits the search for a forced win. A hint in Ultimate tries that search first, and
// falls back on playouts.
const hintNodes = 30_000

// Hint suggests a move that Expert might make. In a solved game, one position always gets the same
// hint. In Ultimate, the hint starts the fastest forced win if the engine finds one. The arguments
// and errors are those of [Engine.Move].
func (e *Engine) Hint(p rules.Position, random *rand.Rand, more func() bool) (Hint, error) {
	if err := e.check(p); err != nil {
		return Hint{}, err
	}
	if e.solution() != nil {
		return e.solution().hint(p), nil
	}
	if sequence, _ := prove(p, p.Turn(), anyLength, hintNodes, more); sequence != nil {
		return hintOf(sequence[0], p.Turn(), proved(p.Turn(), sequence[1:])), nil
	}
	return Hint{Cell: searchAt(Expert, p, orFixed(random), more), Reason: Searched}, nil
}

func (s *solution) hint(p rules.Position) Hint {
	best := s.choices(p, perfect)[0]
	return Hint{Cell: best.cell, Reason: s.reason(p, best), Value: best.value}
}

// reason explains a best move. It looks only at what the moves lead to, and never at which game
// this is, so the reason is true under any rules.
func (s *solution) reason(p rules.Position, best option) Reason {
	losesToThatCell := func(o option) bool { return o.cell != best.cell && slices.Contains(winningMoves(o.next), best.cell) }
	allowsFork := func(o option) bool { return o.value == Value{Loss, 4} && slices.ContainsFunc(s.options(o.next), forks) }
	switch {
	case best.value == Value{Win, 1}:
		return Wins
	case forks(best):
		return Forks
	case slices.ContainsFunc(s.options(p), losesToThatCell):
		return Blocks
	case best.value.Result == Win:
		return ForcesWin
	case best.value.Result == Loss:
		return HoldsOut
	case slices.ContainsFunc(s.options(p), allowsFork):
		return StopsFork
	default:
		return HoldsTie
	}
}

// forks reports whether a move wins in two by making two threats on different cells.
func forks(o option) bool {
	if o.value != (Value{Win, 3}) {
		return false
	}
	threats := o.next.Threats(o.next.Turn().Other())
	return slices.ContainsFunc(threats, func(t rules.Threat) bool { return t.Need != threats[0].Need })
}
