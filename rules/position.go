package rules

import "strings"

// A Position is a game at one moment. It is a small immutable value, safe to
// copy, compare and share. The zero value is a new Classic game, X to move.
type Position struct {
	game    Game
	oStarts bool
	played  uint8
	recent  [2 * kept]Cell // recent holds the latest moves, newest first.
	boards  [9]board
}

func (p Position) rules() variant { return games[p.game].rules }

// has reports whether the cell is part of this game's board.
func (p Position) has(c Cell) bool { return int(c) < p.game.Size()*p.game.Size() }

func (p Position) Game() Game { return p.game }

// Played returns the number of moves made so far, by both players.
func (p Position) Played() int { return int(p.played) }

// Turn returns who moves next, or who would if the game were not over.
func (p Position) Turn() Mark {
	if p.oStarts == (p.played%2 == 0) {
		return O
	}
	return X
}

// Mover is like Turn, but returns Nobody once the game is over.
func (p Position) Mover() Mark {
	if p.Over() {
		return Nobody
	}
	return p.Turn()
}

// Last returns the latest move, if there has been one.
func (p Position) Last() (Cell, bool) {
	if p.played == 0 {
		return noCell, false
	}
	return p.recent[0], true
}

// At returns the mark in a cell.
func (p Position) At(c Cell) Mark {
	switch {
	case !p.has(c):
		return Nobody
	case p.boards[c.Board()].x&c.set() != 0:
		return X
	case p.boards[c.Board()].o&c.set() != 0:
		return O
	default:
		return Nobody
	}
}

// Fading returns the mark that the next move removes, if it removes one.
func (p Position) Fading() (Cell, bool) { return p.Oldest(p.Turn()) }

// Oldest returns the mark that a player's own next move removes, if it removes one.
func (p Position) Oldest(m Mark) (Cell, bool) {
	if m == Nobody || p.Over() {
		return noCell, false
	}
	return p.rules().fading(p, m)
}

// Life returns how many more moves of its owner will remove the mark in a cell: 1 means that the
// owner's next move removes it. Life is 0 for an empty cell, and in every game but Vanishing.
func (p Position) Life(c Cell) int { return p.rules().life(p, c) }

// Outcome says whether the game is over, and who won it.
func (p Position) Outcome() Outcome { return p.rules().outcome(p) }

func (p Position) Over() bool { return p.Outcome() != Undecided }

// BoardOutcome says whether one small board is won, full or still open. The board is named as by
// [Cell.Board]. In Ultimate, nobody can play in a board that is won or full.
func (p Position) BoardOutcome(board Cell) Outcome { return p.boards[board.Place()].outcome() }

// OpenBoards returns the numbers of the small boards where the next move may go. There are none once
// the game is over.
func (p Position) OpenBoards() Numbers {
	if p.Over() {
		return 0
	}
	return p.rules().open(p)
}

// OnlyBoard returns the small board where the next move must go, if exactly one is open.
func (p Position) OnlyBoard() (Cell, bool) {
	if open := p.OpenBoards().Slice(); len(open) == 1 {
		return CellOf(open[0]), true
	}
	return 0, false
}

// HasFreeChoice reports whether the next move may go in more than one small board.
func (p Position) HasFreeChoice() bool { return len(p.OpenBoards().Slice()) > 1 }

// Numbers returns the numbers of the magic square that a player holds. For Nobody it returns the
// free numbers. In Ultimate each number stands for a whole small board.
func (p Position) Numbers(m Mark) Numbers { return p.rules().top(p).held(m) }

// Lines returns the lines that ended the game. There can be several, because one move can complete
// more than one. They belong to the player who moved last, who in Misère is the loser.
func (p Position) Lines() []Line { return p.rules().top(p).lines() }

// OnLine reports whether the mark in a cell is part of a line that ended the
// game. In Ultimate, those are the marks that won the boards of such a line.
func (p Position) OnLine(c Cell) bool {
	if !p.has(c) || !p.boards[c.Board()].onLine(c.Number()) {
		return false
	}
	return !p.game.HasSmallBoards() || p.rules().top(p).onLine(c.Board().Number())
}

// A Threat is a line of which a player has two numbers, while the third is free.
type Threat struct {
	Have [2]int
	Need int
}

// Line returns the line that the threat would complete.
func (t Threat) Line() Line { return NumbersOf(t.Have[0], t.Have[1], t.Need).Lines()[0] }

// Threats returns the lines that a player could complete with their next move. In Vanishing, the
// mark which that move removes does not count, and a mark that vanishes before it does not block.
func (p Position) Threats(m Mark) []Threat {
	if m == Nobody || p.Over() {
		return nil
	}
	held, free := p.Numbers(m), p.Numbers(Nobody)
	if oldest, ok := p.Oldest(m); ok {
		held &^= oldest.set()
	}
	if fading, ok := p.Fading(); ok && m != p.Turn() {
		free |= fading.set()
	}
	var threats []Threat
	for _, need := range free.Slice() {
		for _, line := range (held | NumbersOf(need)).Lines() {
			have := (NumbersOf(line[:]...) &^ NumbersOf(need)).Slice()
			threats = append(threats, Threat{Have: [2]int(have), Need: need})
		}
	}
	return threats
}

// String draws the board, one row to a line, with a dot for an empty cell.
func (p Position) String() string {
	rows := make([]string, p.game.Size())
	for row := range rows {
		for column := range rows {
			rows[row] += [...]string{Nobody: ".", X: "x", O: "o"}[p.At(CellAt(column, row))]
		}
	}
	return strings.Join(rows, "\n")
}
