package play

import (
	"slices"

	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// A Mistake is a move that made the result of best play worse for its player. In
// Ultimate only the loser's last move can be one.
type Mistake struct {
	Move   int // counted from 1
	By     rules.Mark
	Played rules.Cell
	Better computer.Hint
}

// Judged reports whether the round is finished, and its mistakes can be known.
func (s State) Judged() bool { return s.Engine != nil && s.Match.Over() }

func (s State) mistakeAt(move int) (Mistake, bool) {
	losersLast := move == s.Match.Round.Played()-1 && s.Match.Position().Lines() != nil
	if move == 0 || !s.Judged() && (computer.Solvable(s.Match.Game) || !losersLast) {
		return Mistake{}, false
	}
	p, played := s.Match.PositionAfter(move-1), s.Match.Round.Moves()[move-1]
	if !s.Judged() {
		better, found := escape(p)
		return Mistake{move, p.Turn(), played, better}, found
	}
	best, err := s.Engine.Hint(p, nil, nil)
	got := s.Engine.Values(p)[played].Result
	return Mistake{move, p.Turn(), played, best}, err == nil && got < best.Value.Result
}

// escape is all that can be said of a game too large to solve: a move that wins at
// once, or else one after which the other side cannot.
func escape(p rules.Position) (computer.Hint, bool) {
	winsAtOnce := func(p rules.Position) int {
		return slices.IndexFunc(p.Legal(), func(c rules.Cell) bool {
			next, _ := p.Play(c)
			return next.Lines() != nil
		})
	}
	if i := winsAtOnce(p); i >= 0 {
		return computer.Hint{Cell: p.Legal()[i], Reason: computer.Wins}, true
	}
	for _, c := range p.Legal() {
		if next, _ := p.Play(c); winsAtOnce(next) < 0 {
			return computer.Hint{Cell: c, Reason: computer.Blocks}, true
		}
	}
	return computer.Hint{}, false
}

// Deciding returns the last mistake of a finished round. The result never changed
// after it, so it is the move that decided the round.
func (s State) Deciding() (Mistake, bool) {
	for move := s.Match.Round.Played(); move > 0; move-- {
		if mistake, found := s.mistakeAt(move); found {
			return mistake, true
		}
	}
	return Mistake{}, false
}

// Mistake returns the last move on the board, if the review has it as a mistake.
// A hint takes its place.
func (s State) Mistake() (Mistake, bool) {
	if !s.View.Reviewing || s.View.Hint.Reason != 0 {
		return Mistake{}, false
	}
	return s.mistakeAt(s.Shown())
}
