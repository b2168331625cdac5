package words

import (
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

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

// effects returns two sentences about a move in Ultimate: what it gains, and what it gives away.
// Either is "" if there is nothing to say.
func (l *Language) effects(s play.Scene) (gain, cost string) {
	// opponent is the other side from the one whose move is being explained.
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

// Did explains what the hinted or reviewed move does in Ultimate. In other games it returns "".
func (l *Language) Did(s play.Scene) string { return l.Both(l.effects(s)) }

// Board names a small board, such as "centre board", without "the".
func (l *Language) Board(b rules.Cell) string { return l.Say("small." + b.String()) }
