package computer

import "github.com/tictactoe/tictactoe/rules"

// muchSooner is by how many moves, counting both players', a move must speed up a loss to be marked
// as a mistake.
const muchSooner = 4

// advance does the next piece of a review in a solved game. It looks up the latest position that
// has no prospect yet, and judges the move that was played there.
func (s *solution) advance(r *Review) {
	r.unseen--
	p, move := r.positions[r.unseen], r.unseen+1
	r.prospects[r.unseen] = proved(s.winner(p), nil)

	if move <= len(r.moves) && r.drop(move) > 0 {
		// The round's last mistake decided it, because the result of best play never changed again.
		if r.mistakes == nil && r.outcome() != rules.Undecided {
			r.deciding = move
		}
		r.mistakes = append(r.mistakes, Mistake{Move: move, Better: s.hint(p), Proved: true})
	}
	if r.unseen == 0 && r.mistakes == nil && r.outcome() != rules.Undecided {
		s.markHaste(r)
	}
}

// markHaste marks the move that shortened a lost game most, if it did so by muchSooner moves or
// more.
func (s *solution) markHaste(r *Review) {
	most := muchSooner
	for move := 1; move <= len(r.moves); move++ {
		if r.prospects[move-1].Winner() != r.mover(move).Other() {
			continue
		}
		if shortened := len(r.ForcedWin(move-1)) - 1 - len(r.ForcedWin(move)); shortened >= most {
			most = shortened
			r.mistakes = []Mistake{{Move: move, Better: s.hint(r.positions[move-1]), Proved: true}}
		}
	}
}

// winner returns who wins a position with best play, or Nobody.
func (s *solution) winner(p rules.Position) rules.Mark {
	if p.Over() {
		return p.Outcome().Winner()
	}
	n := &s.nodes[p.Index()]
	value := Value{n.result, int(n.moves)}.within(p.Game().MaxMoves() - p.Played())
	return [...]rules.Mark{Win: p.Turn(), Tie: rules.Nobody, Loss: p.Turn().Other()}[value.Result]
}
