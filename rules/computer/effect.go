package computer

import (
	"cmp"
	"slices"

	"github.com/tictactoe/tictactoe/rules"
)

// A Fact is a kind of thing that a move in Ultimate does, such as winning a small board. A fact can
// be seen without any search, so a player can learn to look for it. The zero value is no fact.
type Fact uint8

// The first group of facts is about the small board that the move is in. The second is about where
// the move sends the opponent. Within each group, a later fact is better for the player who moves.
// Only [Why] returns the last two facts, for a move that has no simpler reason.
const (
	SetsUpBoard   Fact = iota + 1 // The move makes two in a line in its board, and the third cell is free.
	BlocksBoard                   // The move takes a cell with which the opponent could have won the board.
	WinsBoard                     // The move wins its small board.
	BlocksLine                    // The move wins a board that would have given the opponent a line of boards.
	SetsUpLine                    // The move wins a second board in a line, and the third board is open.
	CompletesLine                 // The move wins the third board in a line, and so the game.

	GivesGame           // The opponent can win the game with the next move.
	GivesChoiceAndBoard // The opponent has a free choice of board, and can win one.
	GivesBoard          // The opponent is sent to a board, and can win it.
	GivesChoice         // The opponent has a free choice of board, but can win none.
	GivesNoBoard        // The opponent is sent to a board, and cannot win it yet.
	GivesNothing        // The opponent is sent to a board, and cannot even threaten to win it.

	// The opponent can win a board, but must then give away a board or a free choice.
	OffersTrade

	// The move keeps the opponent out of the centre board, which lies on the most lines.
	SparesCentre
)

// An Effect is a fact about a move, with the small boards where a player can see it.
type Effect struct {
	Fact Fact

	// Board is the small board that the fact is about, named as by [rules.Cell.Board].
	Board rules.Cell

	// Where is the small boards to point at, by their magic numbers. That is one board, or three if
	// the fact is about a line of boards. It is empty for GivesChoice.
	Where rules.Numbers
}

// GivesAway reports whether the move hands the opponent the game, a board or a free choice.
func (e Effect) GivesAway() bool { return GivesGame <= e.Fact && e.Fact <= GivesChoice }

// Effects returns the best thing that a legal move does in its own small board, and what the move
// leaves for the opponent. Either can be the zero Effect. In any game but Ultimate, both are.
func Effects(p rules.Position, c rules.Cell) (here, next Effect) {
	if Solvable(p.Game()) {
		return here, next
	}
	b, m := newBitboard(p), moveOf(c.Board().Number()-1, c.Number()-1)
	if fact, where := b.factHere(m); fact != 0 {
		here = Effect{fact, c.Board(), where}
	}
	b.play(m)
	return here, b.effectNext()
}

// Why returns an effect that makes a move better than at least one of the other moves given. If the
// move has no such effect, Why returns the zero Effect.
func Why(p rules.Position, c rules.Cell, others []rules.Cell) (why Effect) {
	centre, trades := rules.CellOf(5), offersTrade(p, c)
	here, next := Effects(p, c)
	for _, other := range others {
		switch otherHere, otherNext := Effects(p, other); {
		case here.Fact > otherHere.Fact:
			return here
		case next.Fact > otherNext.Fact && next.Fact >= GivesChoice:
			why = next
		case trades && !offersTrade(p, other):
			why = Effect{OffersTrade, next.Board, next.Where}
		case why.Fact == 0 && next.Fact >= GivesNoBoard && next.Board != centre && otherNext.Board == centre:
			why = Effect{SparesCentre, centre, rules.NumbersOf(centre.Number())}
		}
	}
	return why
}

// offersTrade reports whether a move lets the opponent win a board, but only at a cost.
func offersTrade(p rules.Position, c rules.Cell) bool {
	takesForFree := func(answer rules.Cell) bool {
		here, next := Effects(after(p, c), answer)
		return here.Fact >= WinsBoard && !next.GivesAway()
	}
	_, next := Effects(p, c)
	return next.Fact == GivesBoard && !slices.ContainsFunc(after(p, c).Legal(), takesForFree)
}

// factHere returns the best fact about a move's own board, and the boards that show it.
func (b *bitboard) factHere(m move) (Fact, set) {
	index, cellIndex := m.split()
	board, cell := set(1)<<index, set(1)<<cellIndex
	me, them := b.turn, b.turn^1
	wins := b.takers(me, index)&cell != 0
	completed := lineOf(board, b.won[me], b.won[me])
	setUp := lineOf(board, b.won[me], ^b.closed)
	blocked := lineOf(board, b.won[them], b.won[them])
	switch {
	case wins && completed != 0:
		return CompletesLine, completed
	case wins && setUp != 0:
		return SetsUpLine, setUp
	case wins && blocked != 0:
		return BlocksLine, blocked
	case wins:
		return WinsBoard, board
	case b.takers(them, index)&cell != 0:
		return BlocksBoard, board
	case lineOf(cell, b.marks[me][index], b.free(index)) != 0:
		return SetsUpBoard, board
	default:
		return 0, 0
	}
}

// effectNext returns what the last move has left for the player who is to move now.
func (b *bitboard) effectNext() Effect {
	if b.open == 0 {
		return Effect{}
	}
	// If several boards are open, the effect is about the one that is most worth winning.
	winnable, deciders := b.winnable(b.turn, b.open), b.deciders(b.turn)&b.open
	index := lowest(cmp.Or(deciders, winnable, b.open))
	e := Effect{Board: rules.CellOf(index + 1), Where: 1 << index}
	switch hasChoice, canWin := count(b.open) > 1, winnable != 0; {
	case deciders != 0:
		e.Fact = GivesGame
	case hasChoice && canWin:
		e.Fact = GivesChoiceAndBoard
	case hasChoice:
		return Effect{Fact: GivesChoice}
	case canWin:
		e.Fact = GivesBoard
	case lineOf(b.marks[b.turn][index], b.free(index), b.free(index)) != 0:
		e.Fact = GivesNoBoard
	default:
		e.Fact = GivesNothing
	}
	return e
}

// lineOf returns three different numbers, one from each set, that add up to 15. If there are
// none, it returns the empty set.
func lineOf(firsts, seconds, thirds set) set {
	for _, a := range firsts.Slice() {
		for _, b := range seconds.Slice() {
			if line := rules.NumbersOf(a, b, 15-a-b); line.HasLine() && thirds.Has(15-a-b) {
				return line
			}
		}
	}
	return 0
}
