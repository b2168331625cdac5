package play

import (
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// A Win is a forced win that could be made a puzzle. The zero value is none.
type Win struct {
	For  rules.Mark
	Goal int // in moves of the winner's own; 0 if it is too long for a puzzle

	from match.Round
}

// LookForWin searches the position on the board for a [Win] of the player to move. It does
// nothing while a round for points runs against the computer or a friend, because the answer would be help.
func (t *Table) LookForWin() {
	s, m := t.state, t.state.Match
	wouldHelp := m.Traits().Scores && m.Mine() != rules.Nobody && !m.Over()
	if wouldHelp || m.IsPuzzle() {
		return
	}
	round := s.puzzleStart()
	p, most := round.Position(m.Game), puzzle.MaxGoal(m.Game)
	if p.Outcome() != rules.Undecided {
		return
	}
	prospect, _ := s.Review.Prospect(min(round.Played(), s.Shown()))
	t.Thinker.Judge(t.work, p, p.Turn(), most, func(v puzzle.Verdict, _ error) {
		if v.Meets(most) {
			t.state.View.Win = Win{For: p.Turn(), Goal: v.Moves, from: round}
		} else if v.Wins || prospect.Winner() == p.Turn() {
			t.state.View.Win = Win{For: p.Turn()}
		}
	})
}

// puzzleStart returns the moves on the board. If the last move threw a win away, the puzzle
// starts before that move, because that is the win that the player means.
func (s State) puzzleStart() match.Round {
	_, mistaken := s.Mistake()
	before, _ := s.Review.Prospect(s.Shown() - 1)
	turn := s.Position().Turn()
	if mistaken && before.Winner() == turn.Other() && s.ForcedWinner() != turn {
		return s.Match.Round.Upto(s.Shown() - 1)
	}
	return s.OnBoard()
}

// MakePuzzle opens the win that LookForWin has found.
func (t *Table) MakePuzzle() {
	if win := t.state.View.Win; win.Goal > 0 {
		t.OnPuzzle(puzzle.Puzzle{Game: t.state.Match.Game, First: win.from.First(), Moves: win.from.Moves(), Goal: win.Goal})
	}
}
