package words

import (
	"slices"

	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

var factKeys = []string{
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

// butKeys words what a move gives away, where that follows something in the move's favour.
var butKeys = []string{
	computer.GivesGame:           "but.giveGame",
	computer.GivesChoiceAndBoard: "but.giveBoth",
	computer.GivesBoard:          "but.giveBoard",
	computer.GivesChoice:         "but.giveChoice",
}

// effect returns the sentence for an effect from a table of keys, or "" for the zero effect.
func (l *Language) effect(s play.Scene, keys []string, e computer.Effect) string {
	if e.Fact == 0 {
		return ""
	}
	// opponent is the other side from the one whose move is being explained.
	opponent := s.Position().Turn()
	if s.View.Hint.Reason != 0 {
		opponent = opponent.Other()
	}
	return l.Say(keys[e.Fact], "mark", Mark(opponent), "board", l.Board(e.Board))
}

// weigh follows some praise of a move with what the move gains in Ultimate, and then what it costs.
// The praise may be empty.
func (l *Language) weigh(s play.Scene, praise string) string {
	e := s.Effects()
	good := l.Both(praise, l.effect(s, factKeys, e.Gain))
	switch {
	case good == "":
		return l.effect(s, factKeys, e.Cost)
	case e.Gain == e.Cost || e.Gain.Fact == computer.OffersTrade: // These gains already say what is given.
		return good
	default:
		return l.Both(good, l.effect(s, butKeys, e.Cost))
	}
}

// Did explains what the last move does, in a review or a solution of Ultimate. In other games it
// returns "".
func (l *Language) Did(s play.Scene) string { return l.weigh(s, "") }

// excuse says why a hint is worth what it gives away, if it gains nothing that the board shows.
func (l *Language) excuse(p rules.Position, hint rules.Cell) string {
	isSafe := func(c rules.Cell) bool { _, next := computer.Effects(p, c); return !next.GivesAway() }
	theirs, _ := p.Play(hint)
	var most computer.Fact
	for _, answer := range theirs.Legal() {
		here, _ := computer.Effects(theirs, answer)
		most = max(most, here.Fact)
	}
	switch {
	case !slices.ContainsFunc(p.Legal(), isSafe):
		return l.Say("why.mustGive")
	case most == computer.WinsBoard || most == computer.BlocksLine:
		return l.Say("why.loneBoard")
	default:
		return l.Say("why.guess")
	}
}

// Board names a small board, such as "centre board", without "the".
func (l *Language) Board(b rules.Cell) string { return l.Say("small." + b.String()) }
