package rules

// A board is one magic square and who holds which of its numbers. Ultimate's
// large board is one too: its numbers are the small boards.
type board struct {
	x, o Numbers
	dead Numbers // nobody's for good, as a tied small board is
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

// outcome looks for lines first, so that a line on the last cell is no tie.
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

// lines returns the lines of both players, of whom only one can have any.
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
