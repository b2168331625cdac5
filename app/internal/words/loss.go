package words

import (
	"cmp"
	"slices"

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
		if len(completing(before, loser)) == len(before.Legal()) {
			return say("cornered")
		}
		return say("careless")
	}

	before, cause := s.Match.PositionAfter(p.Played()-2), "open"
	last, _ := p.Last()
	switch {
	case before.At(last) == loser:
		cause = "vanished"
	case len(completing(before, winner)) > 1:
		cause = "fork"
	case p.Game().Gridless():
		cause = "number"
	}
	if before.Threats(loser) != nil {
		return l.Both(say(cause), say("missed"))
	}
	return say(cause)
}

// threats says in words where a review's dashed lines lead. If the side to move can win, the other
// side's threats come too late, and are left out.
func (l *Language) threats(p rules.Position) string {
	say := func(key string, m rules.Mark) string {
		var cells []string
		for _, c := range completing(p, m) {
			cells = append(cells, Cell(p.Game(), c))
		}
		if cells == nil {
			return ""
		}
		if len(cells) > 1 && !p.Game().LineLoses() {
			key = "threat.many"
		}
		return l.Numbered(key, len(cells), "mark", Mark(m), "cells", l.List(cells))
	}
	switch {
	case p.Game().HasSmallBoards():
		return ""
	case p.Game().LineLoses():
		return l.Both(say("threat.unsafe", p.Turn()), say("threat.unsafe", p.Turn().Other()))
	default:
		return cmp.Or(say("threat.now", p.Turn()), say("threat.next", p.Turn().Other()))
	}
}

// completing returns the cells with which a side could complete a line. A cell that completes two
// lines comes once, because one move blocks both.
func completing(p rules.Position, m rules.Mark) (cells []rules.Cell) {
	for _, t := range p.Threats(m) {
		cells = append(cells, rules.CellOf(t.Need))
	}
	return slices.Compact(cells)
}
