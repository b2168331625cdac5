package computer

import "github.com/tictactoe/tictactoe/rules"

// nodeBatch is how many nodes a search visits before it asks its caller whether to go on.
const nodeBatch = 1024

// A prover is an exact, depth-first search of Ultimate. It asks only whether one player, the
// attacker, can force a win. Once it has an error, it finds no win.
type prover struct {
	attacker uint8

	nodes, limit int
	more         func() bool
	err          error // err says why the search has ended early, if it has.
	cutShort     bool  // cutShort is true if the search might have found a win, had it been allowed more moves.

	// merit scores each player's moves by how often they have decided a position. The search tries
	// the moves with most merit first.
	merit [2][256]int32
}

// wins reports whether the attacker can force a win in so many moves of its own.
func (s *prover) wins(b *bitboard, left int) bool {
	attacking := b.turn == s.attacker
	switch {
	case b.open == 0:
		return b.won[s.attacker].HasLine()
	case left > 0 && b.deciders(b.turn)&b.open != 0:
		return attacking
	case attacking && left <= 1:
		s.cutShort = true
		return false
	case !s.inReach(b, left) || !s.visit():
		return false
	}
	if attacking {
		left--
	}
	var room [81]move
	for moves := b.appendMoves(room[:0]); len(moves) > 0; moves = moves[1:] {
		s.bestFirst(b, moves)
		next := *b
		next.play(moves[0])
		if s.wins(&next, left) == attacking {
			s.merit[b.turn][moves[0]] += int32(left * left)
			return attacking
		}
	}
	return !attacking
}

func (s *prover) visit() bool {
	s.nodes++
	switch {
	case s.nodes > s.limit:
		s.err = ErrUnproved
	case s.nodes%nodeBatch == 0 && s.more != nil && !s.more():
		s.err = ErrStopped
	}
	return s.err == nil
}

// bestFirst swaps the most promising move to the front.
func (s *prover) bestFirst(b *bitboard, moves []move) {
	best, merit := 0, &s.merit[b.turn]
	for i, m := range moves {
		if merit[m] > merit[moves[best]] {
			best = i
		}
	}
	moves[0], moves[best] = moves[best], moves[0]
}

// never is more moves than any game has, so it stands for "impossible".
const never = 100

var boardLines = rules.AllNumbers.Lines()

// inReach reports whether the attacker could win in the moves that are left, if it could play in
// any board and the opponent never blocked. If not, there is no need to search.
func (s *prover) inReach(b *bitboard, left int) bool {
	var needs [10]int // needs is indexed by a board's magic number, from 1 to 9.
	for board := range 9 {
		needs[board+1] = b.needs(s.attacker, board)
	}
	least := never
	for _, line := range boardLines {
		least = min(least, needs[line[0]]+needs[line[1]]+needs[line[2]])
	}
	if left < least && least < never {
		s.cutShort = true
	}
	return least <= left
}

// needs returns a lower bound on the number of moves that a player needs to win a small board.
func (b *bitboard) needs(player uint8, board int) int {
	mine := b.marks[player][board]
	switch {
	case b.won[player]&(1<<board) != 0:
		return 0
	case b.closed&(1<<board) != 0 || !(mine | b.free(board)).HasLine():
		return never
	case b.takers(player, board) != 0:
		return 1
	case mine != 0:
		return 2
	default:
		return 3
	}
}

// sequence returns both sides' moves in a forced win that takes the attacker exactly left moves.
func (s *prover) sequence(b bitboard, left int) (sequence []rules.Cell) {
	for b.open != 0 && s.err == nil {
		attacking := b.turn == s.attacker
		if attacking {
			left--
		}
		for _, m := range b.appendMoves(nil) {
			next := b
			next.play(m)
			// The attacker picks a move that still wins in time. The defender picks one that allows
			// no faster win.
			if attacking && s.wins(&next, left) || !attacking && !s.wins(&next, left-1) {
				sequence, b = append(sequence, m.cell()), next
				break
			}
		}
	}
	return sequence
}
