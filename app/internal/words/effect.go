package words

import (
	"cmp"

	"github.com/tictactoe/tictactoe/app/internal/games"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// Effects returns what the status line tells of a move in Ultimate, so that the board can point
// at the same places. The move is a hint, or else the last one on a board that is being explained.
// A gain is in the move's favour, and a cost is against it. Either may be none.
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
		return mistakeEffects(s.beforeLastMove(), last, mistake.Better.Cell)
	}
	gain, next := computer.Effects(s.beforeLastMove(), last)
	if next.GivesAway() {
		cost = next
	} else {
		gain = cmp.Or(gain, next)
	}
	switch {
	case !inSolution:
		return gain, cost
	case s.Waiting(): // The attack works, whatever it gives away.
		return gain, none
	default: // The defence fails, whatever it gains.
		return none, cost
	}
}

var none computer.Effect

// hintEffects admits a cost where the hint has nothing in its favour, or loses on the spot.
func hintEffects(p rules.Position, hint rules.Cell) (gain, cost computer.Effect) {
	if len(p.Legal()) == 1 {
		return none, none
	}
	gain = computer.Why(p, hint, p.Legal())
	_, next := computer.Effects(p, hint)
	// With a free choice the hint names its board too, and so has no room for a lesser cost.
	if next.Fact == computer.GivesGame || next.GivesAway() && gain == none && !games.HasFreeChoice(p) {
		return none, next
	}
	return gain, none
}

// mistakeEffects returns the cost of a mistake, if the better move gives less away, or else the better move's gain.
func mistakeEffects(p rules.Position, mistake, better rules.Cell) (gain, cost computer.Effect) {
	_, next := computer.Effects(p, mistake)
	_, instead := computer.Effects(p, better)
	if next.GivesAway() && (instead == none || instead.Fact > next.Fact) {
		return none, next
	}
	return computer.Why(p, better, []rules.Cell{mistake}), none
}

func (s Scene) beforeLastMove() rules.Position {
	round := s.OnBoard()
	return round.Upto(round.Played() - 1).Position(s.Match.Game)
}

var factKeys = [...]string{
	computer.SetsUpBoard:         "does.setUp",
	computer.BlocksBoard:         "does.block",
	computer.WinsBoard:           "does.winBoard",
	computer.BlocksLine:          "does.blockLine",
	computer.SetsUpLine:          "does.setUpLine",
	computer.CompletesLine:       "does.completeLine",
	computer.GivesGame:           "does.giveGame",
	computer.GivesChoiceAndBoard: "does.giveBoth",
	computer.GivesBoard:          "does.giveBoard",
	computer.GivesChoice:         "does.giveChoice",
	computer.GivesNoBoard:        "does.giveNoBoard",
	computer.GivesNothing:        "does.giveNothing",
	computer.OffersTrade:         "does.trade",
	computer.SparesCentre:        "does.spareCentre",
}

// effects returns a sentence for each of the scene's [Scene.Effects], or "" where it has none.
func (l *Language) effects(s Scene) (gain, cost string) {
	opponent := s.Position().Turn() // of whoever made the move, or is to make the hinted one
	if s.View.Hint.Reason != 0 {
		opponent = opponent.Other()
	}
	say := func(e computer.Effect) string {
		if e == none {
			return ""
		}
		return l.Say(factKeys[e.Fact], "mark", Mark(opponent), "board", l.Board(e.Board))
	}
	good, bad := s.Effects()
	return say(good), say(bad)
}

// Did says what the move that the scene is about does in Ultimate. In other games it returns "".
func (l *Language) Did(s Scene) string { return l.Both(l.effects(s)) }

// Board names a small board, without an article.
func (l *Language) Board(b rules.Cell) string { return l.Say("small." + b.String()) }
