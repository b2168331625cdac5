package words

import (
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/rules"
)

// howLost says how a finished round on one board was lost, from the position in which the loser
// last moved. It returns "" if no line ended the round, or if the reader is the winner.
func (l *Language) howLost(s play.Scene, p rules.Position) string {
	winner := p.Outcome().Winner()
	if p.Lines() == nil || p.Game().HasSmallBoards() || roleOf(s, winner) == "you" {
		return ""
	}
	loser := winner.Other()
	say := func(cause string) string {
		if roleOf(s, loser) == "you" {
			return l.Say("youLost."+cause, "mark", Mark(winner))
		}
		return l.Say("lost."+cause, "mark", Mark(winner), "loser", Mark(loser))
	}
	if p.Game().LineLoses() {
		before := s.BeforeLastMove()
		if len(play.Completing(before, loser)) == len(before.Legal()) {
			return say("cornered")
		}
		return say("careless")
	}

	before, cause := s.Match.PositionAfter(p.Played()-2), "open"
	last, _ := p.Last()
	switch {
	case before.At(last) == loser:
		cause = "vanished"
	case len(play.Completing(before, winner)) > 1:
		cause = "fork"
	case p.Game().Gridless():
		cause = "number"
	}
	if before.Threats(loser) != nil {
		return l.Both(say(cause), say("missed"))
	}
	return say(cause)
}
