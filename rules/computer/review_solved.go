package computer

import "github.com/tictactoe/tictactoe/rules"

// muchSooner is by how many moves, counting both players', a move must hasten a loss to be marked.
const muchSooner = 4

// advance looks up the latest position that a review has not seen, and judges the move from it.
func (s *solution) advance(r *Review) {
	r.unseen--
	p, move := r.positions[r.unseen], r.unseen+1
	r.prospects[r.unseen] = proved(s.winner(p), nil)

	if move <= len(r.moves) && r.drop(move) > 0 {
		// The result never changed after the last mistake, so that one decided the game.
		if r.mistakes == nil && r.outcome() != rules.Undecided {
			r.deciding = move
		}
		r.mistakes = append(r.mistakes, Mistake{Move: move, Better: s.hint(p), Proved: true})
	}
	if r.unseen == 0 && r.mistakes == nil && r.outcome() != rules.Undecided {
		s.markHaste(r)
	}
}

// markHaste marks the move that shortened a lost game most, if it did by much.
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
