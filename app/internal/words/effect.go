package words

import (
	"github.com/tictactoe/tictactoe/app/internal/games"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// Effects returns what the status line tells of a move in Ultimate, so that the board can point
// at the same places. The move is a hint, or else the last one on a board that is being explained.
// A gain is in the move's favour, and a cost is against it. Either may be none.
func (s Scene) Effects() (gain, cost computer.Effect) {
	p := s.Position()
	if hint := s.View.Hint; hint.Reason == computer.Searched {
		gain = computer.Why(p, hint.Cell, p.Legal())
		// With a free choice the hint names its board too, and so has no room for a cost.
		if _, next := computer.Effects(p, hint.Cell); gain.Fact == 0 && next.GivesAway() && !games.HasFreeChoice(p) {
			cost = next
		}
		return gain, cost
	}
	last, moved := p.Last()
	if !moved || !s.explainsMoves() {
		return gain, cost
	}
	before := s.beforeLastMove()
	here, next := computer.Effects(before, last)
	switch mistake, mistaken := s.Mistake(); {
	case mistaken && next.GivesAway(), s.Solution && !s.Waiting(): // Of a defence, only what it gives away matters.
		return gain, next
	case mistaken: // The gain is that of the better move.
		return computer.Why(before, mistake.Better.Cell, []rules.Cell{last}), cost
	case next.GivesAway() && !s.Solution:
		return here, next
	case here.Fact == 0 && !next.GivesAway():
		return next, cost
	default:
		return here, cost
	}
}

// explainsMoves reports whether the status line says what each move on the board did.
func (s Scene) explainsMoves() bool {
	_, mistaken := s.Mistake()
	return mistaken || s.Solution || s.ShowsVerdict() && s.View.Back > 0 && s.View.Hint.Reason == 0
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
	opponent := s.Position().Turn()
	if s.View.Hint.Reason != 0 {
		opponent = opponent.Other()
	}
	say := func(e computer.Effect) string {
		if e.Fact == 0 {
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
