package rules

// classic is the ordinary game: there is one board, marks stay where they are put, and a line wins.
type classic struct{}

func (classic) top(p Position) board { return p.boards[0] }

func (classic) open(Position) Numbers { return Cell(0).set() }

func (classic) fading(Position, Mark) (Cell, bool) { return noCell, false }

func (classic) life(Position, Cell) int { return 0 }

func (classic) outcome(p Position) Outcome { return p.boards[0].outcome() }
