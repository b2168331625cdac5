package computer

import (
	"errors"
	"math"

	"github.com/tictactoe/tictactoe/rules"
)

var (
	// ErrUnproved means that a search ran out of nodes before it had an answer.
	ErrUnproved = errors.New("the search ended without an answer")

	// ErrStopped means that the caller cancelled the work, by returning false from its function more.
	ErrStopped = errors.New("the search was stopped")
)

// sureMoves is the length of the longest win that a search never misses, in the attacker's own
// moves. The search's budget applies only to longer wins.
const sureMoves = 3

// Prove looks for a win that a side can force in at most the given number of its own moves. Either
// side may be to move. Prove returns both sides' moves to the end of the game: the fastest win,
// against the longest defence. If there is no such win, it returns nil.
//
// A [Solvable] game needs no search. In Ultimate, a win of up to three moves is always found. The
// search for a longer win returns [ErrUnproved] once it has visited the given number of nodes. Any
// search returns [ErrStopped] once more returns false. More may be nil.
func (e *Engine) Prove(p rules.Position, side rules.Mark, moves, nodes int, more func() bool) ([]rules.Cell, error) {
	if err := e.check(p); err != nil || side == rules.Nobody {
		return nil, err
	}
	if e.solution() == nil {
		return prove(p, side, moves, nodes, more)
	}
	sequence, winner := e.solution().sequence(p)
	if winner != side || ownMoves(p, side, sequence) > moves {
		return nil, nil
	}
	return sequence, nil
}

// ownMoves counts how many moves of a sequence one side makes, when the sequence starts at p.
func ownMoves(p rules.Position, side rules.Mark, sequence []rules.Cell) int {
	if side == p.Turn() {
		return (len(sequence) + 1) / 2
	}
	return len(sequence) / 2
}

// sequence returns the moves of best play to the end of the game, and the winner. If best play
// leads to a tie, it returns no moves.
func (s *solution) sequence(p rules.Position) (sequence []rules.Cell, winner rules.Mark) {
	for !p.Over() {
		best := s.choices(p, perfect)[0]
		if best.value.Result == Tie {
			return nil, rules.Nobody
		}
		sequence, p = append(sequence, best.cell), best.next
	}
	return sequence, p.Outcome().Winner()
}

// prove does the work of Prove in Ultimate. It tries a win in one move, then in two, and so on, so
// the first win that it finds is the fastest.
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
		var sequence []rules.Cell
		if s.wins(&board, left) {
			// Collecting the moves needs no budget, because they have just been searched.
			s.limit = math.MaxInt
			sequence = s.sequence(board, left)
		}
		if s.err != nil {
			return nil, s.err
		}
		if sequence != nil || !s.cutShort {
			return sequence, nil
		}
	}
	return nil, nil
}
