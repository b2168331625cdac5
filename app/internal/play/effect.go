package play

import (
	"cmp"

	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// Effects returns what the status line says about a move in Ultimate, so that the board can outline
// the same small boards. The move is a hint that is not proved, or else the last move in a review
// or a solution. The gain is in the move's favour, and the cost is against it. Either can be the
// zero Effect.
func (s Scene) Effects() (gain, cost computer.Effect) {
	if s.View.Hint.Reason == computer.Searched {
		return hintEffects(s.Position(), s.View.Hint.Cell)
	}
	last, moved := s.Position().Last()
	mistake, mistaken := s.Mistake()
	inSolution := s.Solution && !s.Match.Over()
	inReview := s.ShowsVerdict() && s.View.Back > 0 && s.View.Hint.Reason == 0
	if !moved || !mistaken && !inSolution && !inReview {
		return none, none
	}
	if mistaken {
		return mistakeEffects(s.BeforeLastMove(), last, mistake.Better.Cell)
	}
	gain, next := computer.Effects(s.BeforeLastMove(), last)
	if next.GivesAway() {
		cost = next
	} else {
		gain = cmp.Or(gain, next)
	}
	switch {
	case !inSolution:
		return gain, cost
	case s.Waiting(): // The attacker's move wins anyway, so what it gives away is not mentioned.
		return gain, none
	default: // The defender's move loses anyway, so what it gains is not mentioned.
		return none, cost
	}
}

var none computer.Effect

// hintEffects returns what to say about a hinted move. It mentions a cost only if the move has
// nothing in its favour, or lets the opponent win at once.
func hintEffects(p rules.Position, hint rules.Cell) (gain, cost computer.Effect) {
	if len(p.Legal()) == 1 {
		return none, none
	}
	gain = computer.Why(p, hint, p.Legal())
	_, next := computer.Effects(p, hint)
	// With a free choice, the hint must also name its board, so the status line has no room to
	// mention a small cost.
	if next.Fact == computer.GivesGame || next.GivesAway() && gain == none && !p.HasFreeChoice() {
		return none, next
	}
	return gain, none
}

// mistakeEffects explains a mistake. It returns what the mistake gave away, if the better move
// gives away less. Otherwise it returns what the better move would have gained.
func mistakeEffects(p rules.Position, mistake, better rules.Cell) (gain, cost computer.Effect) {
	_, next := computer.Effects(p, mistake)
	_, instead := computer.Effects(p, better)
	if next.GivesAway() && (instead == none || instead.Fact > next.Fact) {
		return none, next
	}
	return computer.Why(p, better, []rules.Cell{mistake}), none
}

// BeforeLastMove returns the position before the last move on the board. There must be such a move.
func (s State) BeforeLastMove() rules.Position {
	round := s.OnBoard()
	return round.Upto(round.Played() - 1).Position(s.Match.Game)
}
