package computer

import (
	"math/bits"

	"github.com/tictactoe/tictactoe/rules"
)

// A bitboard is a position of Ultimate, stored as bits for speed. The index of a board or of a cell
// is its magic number minus one, so a move's cell is also the index of the next board. Player 0 is
// the one to move when the bitboard is made.
type bitboard struct {
	// marks is indexed by player and board. It has 16 boards and not 9, so that a four-bit index
	// needs no bounds check.
	marks [2][16]set

	won [2]set

	// closed is the boards that are won or full.
	closed set

	// open is the boards where the next move may go. It is empty once the game is over.
	open set

	turn uint8
}

// A set holds some of the nine cells of one board, or some of the nine boards.
type set = rules.Numbers

const full = rules.AllNumbers

// A move is a board's index in the high four bits, and a cell's in the low four.
type move uint8

func moveOf(board, cell int) move { return move(board<<4 | cell) }

func (m move) split() (board, cell int) { return int(m >> 4), int(m & 15) }

func (m move) cell() rules.Cell {
	board, cell := m.split()
	return rules.CellOf(cell + 1).In(rules.CellOf(board + 1))
}

// completing holds, for each set, the numbers that would give it a sum of 15.
var completing = func() (table [full + 1]set) {
	for s := range full + 1 {
		for i := range 9 {
			if (s | 1<<i).HasLine() {
				table[s] |= 1 << i
			}
		}
	}
	return table
}()

func lowest(s set) int { return bits.TrailingZeros16(uint16(s)) & 15 }

func count(s set) int { return bits.OnesCount16(uint16(s)) }

func newBitboard(p rules.Position) bitboard {
	var b bitboard
	for player, mark := range []rules.Mark{p.Turn(), p.Turn().Other()} {
		b.won[player] = p.Numbers(mark)
		for c := range rules.Cell(81) {
			if p.At(c) == mark {
				b.marks[player][c.Board().Number()-1] |= rules.NumbersOf(c.Number())
			}
		}
	}
	b.closed = full &^ p.Numbers(rules.Nobody)
	for _, c := range p.Legal() {
		b.open |= rules.NumbersOf(c.Board().Number())
	}
	return b
}

func (b *bitboard) free(board int) set { return full &^ (b.marks[0][board&15] | b.marks[1][board&15]) }

// takers returns the cells with which a player would win a board.
func (b *bitboard) takers(player uint8, board int) set {
	return completing[b.marks[player&1][board&15]&full] & b.free(board)
}

// winnable returns the boards, among the given unclosed ones, that a player could win with one
// move.
func (b *bitboard) winnable(player uint8, among set) (boards set) {
	for s := among; s != 0; s &= s - 1 {
		if b.takers(player, lowest(s)) != 0 {
			boards |= s & -s
		}
	}
	return boards
}

// deciders returns the boards in which a player could win the game with one move. It ignores which
// board the player must play in.
func (b *bitboard) deciders(player uint8) set {
	return b.winnable(player, completing[b.won[player&1]&full]&^b.closed)
}

// lost reports whether the previous move won the game.
func (b *bitboard) lost() bool { return b.won[b.turn&1^1].HasLine() }

func (b *bitboard) play(m move) {
	board, cell := m.split()
	me := b.turn & 1
	b.turn = me ^ 1
	b.marks[me][board] |= 1 << cell
	if b.marks[me][board].HasLine() {
		b.won[me] |= 1 << board
		b.closed |= 1 << board
		if b.won[me].HasLine() {
			b.open = 0
			return
		}
	} else if b.free(board) == 0 {
		b.closed |= 1 << board
	}
	b.open = 1 << cell
	if b.open&b.closed != 0 {
		b.open = full &^ b.closed
	}
}

func (b *bitboard) appendMoves(moves []move) []move {
	for boards := b.open; boards != 0; boards &= boards - 1 {
		for cells := b.free(lowest(boards)); cells != 0; cells &= cells - 1 {
			moves = append(moves, moveOf(lowest(boards), lowest(cells)))
		}
	}
	return moves
}
