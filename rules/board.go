package rules

// A board records which numbers of one magic square each player holds. Ultimate's large board is a
// board too, and each of its numbers stands for a small board.
type board struct {
	x, o Numbers
	dead Numbers // Neither player can take these numbers, because their small boards are tied.
}

func (b board) held(m Mark) Numbers {
	switch m {
	case X:
		return b.x
	case O:
		return b.o
	default:
		return b.free()
	}
}

func (b board) free() Numbers { return AllNumbers &^ (b.x | b.o | b.dead) }

func (b board) with(m Mark, s Numbers) board {
	if m == X {
		b.x |= s
	} else {
		b.o |= s
	}
	return b
}

func (b board) without(s Numbers) board { return board{x: b.x &^ s, o: b.o &^ s, dead: b.dead} }

// outcome checks for a line before it checks for a full board, so that a line made on the last free
// cell counts as a win.
func (b board) outcome() Outcome {
	switch {
	case b.x.HasLine():
		return XWon
	case b.o.HasLine():
		return OWon
	case b.free() == 0:
		return Tie
	default:
		return Undecided
	}
}

// lines returns the completed lines. Only one player can have any, because the first line ends
// play.
func (b board) lines() []Line {
	if b.x.HasLine() {
		return b.x.Lines()
	}
	if b.o.HasLine() {
		return b.o.Lines()
	}
	return nil
}

// onLine reports whether the number is part of a completed line.
func (b board) onLine(number int) bool {
	for _, line := range b.lines() {
		if NumbersOf(line[:]...).Has(number) {
			return true
		}
	}
	return false
}
