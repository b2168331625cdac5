package rules

// ultimate has nine small boards. Winning one takes its number on the large
// board, where three that add up to 15 win the game.
type ultimate struct{ classic }

func (ultimate) top(p Position) board {
	var large board
	for i, small := range p.boards {
		switch o := small.outcome(); o {
		case XWon, OWon:
			large = large.with(o.Winner(), Cell(i).set())
		case Tie:
			large.dead |= Cell(i).set()
		}
	}
	return large
}

func (u ultimate) open(p Position) Numbers {
	if last, ok := p.Last(); ok && p.boards[last.Place()].outcome() == Undecided {
		return last.set()
	}
	return u.top(p).free()
}

func (u ultimate) outcome(p Position) Outcome { return u.top(p).outcome() }
