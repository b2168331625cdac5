package computer

import (
	"errors"
	"math"

	"github.com/tictactoe/tictactoe/rules"
)

// ErrUnproved is a search that was stopped, or ran out of nodes, before it had an answer.
var ErrUnproved = errors.New("the search ended without an answer")

// sureMoves is how far a search looks, whatever its budget.
const sureMoves = 3

// Prove looks for a win that a side can force in at most so many moves of its own,
// whoever is to move. It returns both sides' moves to the end of the game: the fastest
// win, against the longest defence. If there is no such win, it returns nil.
//
// A [Solvable] game needs no search. In Ultimate, a win of up to three moves is always
// found. The search for a longer one visits at most so many nodes, and then returns
// [ErrUnproved]. So it does once more returns false; more may be nil.
func (e *Engine) Prove(p rules.Position, side rules.Mark, moves, nodes int, more func() bool) ([]rules.Cell, error) {
	if err := e.check(p); err != nil || side == rules.Nobody {
		return nil, err
	}
	if e.solution == nil {
		return prove(p, side, moves, nodes, more)
	}
	line, winner := e.solution.line(p)
	if winner != side || ownMoves(p, side, line) > moves {
		return nil, nil
	}
	return line, nil
}

// ownMoves counts a side's moves in a line from a position.
func ownMoves(p rules.Position, side rules.Mark, line []rules.Cell) int {
	if side == p.Turn() {
		return (len(line) + 1) / 2
	}
	return len(line) / 2
}

// line returns best play to the end of a game that one side wins, and that side.
func (s *solution) line(p rules.Position) (line []rules.Cell, winner rules.Mark) {
	for !p.Over() {
		best := s.choices(p, perfect)[0]
		if best.value.Result == Tie {
			return nil, rules.Nobody
		}
		line, p = append(line, best.cell), best.next
	}
	return line, p.Outcome().Winner()
}

// prove is Prove for Ultimate. It looks one move further at a time, so that the first
// win that it finds is the fastest.
func prove(p rules.Position, side rules.Mark, moves, nodes int, more func() bool) ([]rules.Cell, error) {
	board, s := newBitboard(p), prover{more: more, limit: math.MaxInt}
	if side != p.Turn() {
		s.attacker = 1
	}
	for left := 1; left <= moves; left++ {
		if left > sureMoves {
			s.limit = nodes
		}
		s.cutShort = false
		var line []rules.Cell
		if s.wins(&board, left) {
			s.limit = math.MaxInt // the line lies within what has just been searched
			line = s.line(board, left)
		}
		if s.stopped {
			return nil, ErrUnproved
		}
		if line != nil || !s.cutShort {
			return line, nil
		}
	}
	return nil, nil
}
