package computer

// dice is a xorshift random number generator. A playout needs a random number for every move, and a
// call through rand.Source would cost about as much as the move itself.
type dice uint64

// below returns a number from 0 to n-1.
func (d *dice) below(n int) int {
	*d ^= *d << 13
	*d ^= *d >> 7
	*d ^= *d << 17
	return int(uint64(*d) >> 32 * uint64(n) >> 32)
}

// member returns the index of a random member of a set that is not empty.
func (d *dice) member(s set) int { return int(members[s&full][d.below(count(s))]) }

// members lists, for each set, the indexes of the bits that are on.
var members = func() (table [full + 1][9]uint8) {
	for s := range full + 1 {
		for i, rest := 0, s; rest != 0; i, rest = i+1, rest&(rest-1) {
			table[s][i] = uint8(lowest(rest))
		}
	}
	return table
}()

// playout plays the game to its end quickly, and returns the score of the player who is to move
// now: 1 for a win, ½ for a tie and 0 for a loss. It allocates nothing.
//
// The moves are random, with three exceptions that make the score more reliable. A player wins the
// game if possible, avoids letting the opponent win it, and prefers to win a small board.
func playout(b bitboard, d *dice) float32 {
	player := b.turn
	for b.open != 0 {
		if b.deciders(b.turn)&b.open != 0 {
			return scoreOf(b.turn == player)
		}
		board := lowest(b.open)
		if b.open&(b.open-1) != 0 {
			board = d.member(b.open)
		}
		cells := b.free(board)
		if fatal := b.deciders(b.turn ^ 1); fatal != 0 {
			cells = prefer(cells, ^(fatal | b.closed))
		}
		cells = prefer(cells, b.takers(b.turn, board))
		b.play(moveOf(board, d.member(cells)))
	}
	if b.lost() {
		return scoreOf(b.turn != player)
	}
	return 0.5
}

// prefer returns the liked members of a set, or the whole set if none of them is liked.
func prefer(s, liked set) set {
	if s&liked != 0 {
		return s & liked
	}
	return s
}

func scoreOf(won bool) float32 {
	if won {
		return 1
	}
	return 0
}
