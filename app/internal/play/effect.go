package play

import (
	"cmp"

	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// Effects is what the status line says about a move in Ultimate. The board outlines the same small
// boards. Each field can be the zero Effect.
type Effects struct {
	// Gain is in the move's favour, and Cost is against it. For a mistake, both are about the better
	// move.
	Gain, Cost computer.Effect

	// Allowed is what a mistake gave away.
	Allowed computer.Effect
}

// Effects explains the hinted move, or else the last move in a review or a solution.
func (s Scene) Effects() Effects {
	if s.Hints() != nil {
		return hintEffects(s.Position(), s.View.Hint)
	}
	last, moved := s.Position().Last()
	mistake, mistaken := s.Mistake()
	inSolution := s.Solution && !s.Match.Over()
	inReview := s.ShowsVerdict() && s.View.Back > 0
	if !moved || !mistaken && !inSolution && !inReview {
		return Effects{}
	}
	if mistaken {
		return mistakeEffects(s.BeforeLastMove(), last, mistake.Better.Cell)
	}
	here, next := computer.Effects(s.BeforeLastMove(), last)
	e := Effects{Gain: here, Cost: next}
	if !next.GivesAway() {
		e = Effects{Gain: cmp.Or(here, next)}
	}
	switch {
	case !inSolution:
		return e
	case s.Waiting(): // The attacker's move wins anyway, so what it gives away is not mentioned.
		return Effects{Gain: e.Gain}
	default: // The defender's move loses anyway, so what it gains is not mentioned.
		return Effects{Cost: e.Cost}
	}
}

// costOf returns what a move gives away, or the zero Effect.
func costOf(p rules.Position, c rules.Cell) (cost computer.Effect) {
	if _, next := computer.Effects(p, c); next.GivesAway() {
		cost = next
	}
	return cost
}

func hintEffects(p rules.Position, hint computer.Hint) Effects {
	e := Effects{Cost: costOf(p, hint.Cell)}
	// A hint that is proved has a better reason than anything that the board shows.
	if hint.Reason == computer.Searched {
		e.Gain = computer.Why(p, hint.Cell, p.Legal())
	}
	return e
}

// mistakeEffects explains a mistake by what it gave away, if the better move gives away less.
// Otherwise it says what the better move would have gained.
func mistakeEffects(p rules.Position, mistake, better rules.Cell) Effects {
	given, cost := costOf(p, mistake), costOf(p, better)
	if given.Fact != 0 && (cost.Fact == 0 || cost.Fact > given.Fact) {
		return Effects{Allowed: given, Cost: cost}
	}
	return Effects{Gain: computer.Why(p, better, []rules.Cell{mistake}), Cost: cost}
}

// BeforeLastMove returns the position before the last move on the board. There must be such a move.
func (s State) BeforeLastMove() rules.Position {
	round := s.OnBoard()
	return round.Upto(round.Played() - 1).Position(s.Match.Game)
}
