package play

import (
	"slices"

	"github.com/tictactoe/tictactoe/app/internal/games"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// followPuzzle starts what a puzzle needs: the defence, or the move that a hint points at.
// Neither passes the budget unless the puzzle itself does, and such a one is refused.
func (t *Table) followPuzzle() {
	m := t.state.Match
	switch {
	case m.ComputersTurn():
		var verdict puzzle.Verdict
		done := t.afterPause(func() { t.commitMove(m.Defend(verdict)) })
		t.Thinker.Judge(t.work, m.Position(), m.Seat, m.MovesLeft(), func(v puzzle.Verdict, _ error) {
			verdict = v
			done()
		})
	case m.Stage() == match.Open && m.Task.Hints > 0:
		t.Thinker.Judge(t.work, m.Position(), m.Seat, m.MovesLeft(), func(v puzzle.Verdict, _ error) {
			t.state.View.Hint = computer.Hint{Cell: v.Next, Reason: computer.ForcesWin}
		})
	}
}

// hintAtPuzzle leaves one hint on the board until the next is there.
func (t *Table) hintAtPuzzle() {
	if s := t.state; s.canHintAtPuzzle() {
		t.commit(s.Match.Hinted(), View{Hint: s.View.Hint})
	}
}

// canHintAtPuzzle waits for the first hint to show, so that impatience does not give the move away.
func (s State) canHintAtPuzzle() bool {
	return s.Match.Hinted() != s.Match && (s.Match.Task.Hints == 0 || s.HintArea() != nil)
}

// TryAgain takes back a wrong move in a puzzle.
func (t *Table) TryAgain() { t.Change(match.Match.TryAgain) }

// HintArea returns the cells among which a puzzle's first hint says the move is, in ascending
// order. With a choice of boards they are a board, and otherwise the move and its nearest neighbours.
// Where there is too little choice for that, the first hint is the move.
func (s State) HintArea() []rules.Cell {
	if s.Match.Task.Hints != 1 || s.View.Hint.Reason == 0 {
		return nil
	}
	p, move := s.Position(), s.View.Hint.Cell
	if len(p.Legal()) <= 2 {
		return nil
	}
	area := slices.DeleteFunc(p.Legal(), func(c rules.Cell) bool { return c.Board() != move.Board() })
	if games.HasFreeChoice(p) && len(area) > 1 {
		return area
	}
	distance := func(c rules.Cell) int {
		across, down := c.Column()-move.Column(), c.Row()-move.Row()
		if p.Game().Gridless() {
			across, down = c.Number()-move.Number(), 0
		}
		return across*across + down*down
	}
	const most = 3
	area = p.Legal()
	for size := min((len(area)+1)/2, most); len(area) > size; {
		farthest := area[0]
		for _, c := range area {
			if distance(c) >= distance(farthest) {
				farthest = c
			}
		}
		area = slices.DeleteFunc(area, func(c rules.Cell) bool { return c == farthest })
	}
	return area
}
