package computer

import (
	"math/rand/v2"
	"slices"

	"github.com/tictactoe/tictactoe/rules"
)

// A Reason says why a move is suggested.
type Reason uint8

// The reasons. A hint has the first that is true of its move.
const (
	// Wins ends the game at once.
	Wins Reason = iota + 1
	// Forks makes two threats, and wins on the player's next turn.
	Forks
	// Blocks takes a cell with which the opponent would have won.
	Blocks
	// ForcesWin wins against any defence.
	ForcesWin
	// StopsFork holds the tie, where another move would allow a fork.
	StopsFork
	// HoldsTie keeps the game level.
	HoldsTie
	// HoldsOut loses to best play, but no sooner than any other move.
	HoldsOut
	// Searched is the choice of a search, with nothing proved about it. [Why] may still explain it.
	Searched
)

// A Hint is a best move and the reason for it.
type Hint struct {
	Cell   rules.Cell
	Reason Reason
	Value  Value // zero if the reason is Searched
}

// hintNodes limits the search for a forced win that comes before a hint's playouts.
const hintNodes = 30_000

// Hint suggests a move that Expert might make; in a solved game, always the same
// one. In Ultimate it starts the fastest forced win, if it finds one. Its arguments and errors
// are those of [Engine.Move].
func (e *Engine) Hint(p rules.Position, random *rand.Rand, more func() bool) (Hint, error) {
	if err := e.check(p); err != nil {
		return Hint{}, err
	}
	if e.solution != nil {
		return e.solution.hint(p), nil
	}
	if line, _ := prove(p, p.Turn(), anyLength, hintNodes, more); line != nil {
		return hintOf(line[0], p.Turn(), proved(p.Turn(), line[1:])), nil
	}
	return Hint{Cell: searchAt(Expert, p, orFixed(random), more), Reason: Searched}, nil
}

func (s *solution) hint(p rules.Position) Hint {
	best := s.choices(p, perfect)[0]
	return Hint{Cell: best.cell, Reason: s.reason(p, best), Value: best.value}
}

// reason asks only what moves lead to, never which game this is, so that no game
// gets a reason that is false by its rules.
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

func forks(o option) bool {
	if o.value != (Value{Win, 3}) {
		return false
	}
	threats := o.next.Threats(o.next.Turn().Other())
	return slices.ContainsFunc(threats, func(t rules.Threat) bool { return t.Need != threats[0].Need })
}
