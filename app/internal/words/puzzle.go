package words

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/tictactoe/tictactoe/app/internal/games"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

// puzzleStatus says the goal and the game's rule, until there is something more to say.
func (l *Language) puzzleStatus(s Scene, p rules.Position, status Status) Status {
	m := s.Match
	stage, theirTurn := m.Stage(), m.TheirTurn()
	left, mark := strconv.Itoa(m.MovesLeft()), Mark(m.Seat)
	status.Detail = cmp.Or(s.News, l.Say("brief."+m.Game.String()))
	status.Neutral = !theirTurn
	if m.Round.Played() == m.Task.Given {
		status.Played = "" // as nobody has
	}
	switch {
	case stage == "":
		status.Headline = l.Say("puzzle.setting")
	case stage == match.Solved:
		status.Headline, status.Detail = cmp.Or(s.Prompt, l.Say("puzzle.solved")), cmp.Or(s.News, l.ending(s, p))
	case stage == match.Wrong:
		status.Headline, status.Detail = l.Say("puzzle.wrong"), l.whyWrong(s, p)
	case theirTurn:
		status.Headline = l.About("turn", s, p.Turn())
	case m.MovesLeft() < m.Task.Goal:
		status.Headline, status.Spoken = l.Say("puzzle.right", "number", left), l.puzzleGuide(s)
	default:
		status.Headline, status.Spoken = l.Say("puzzle.goal", "mark", mark, "number", left), l.puzzleGuide(s)
	}
	switch area := s.HintArea(); {
	case s.View.Nudge != "":
		status.Detail = l.Say("nudge." + string(s.View.Nudge))
	case area != nil:
		status.Detail, status.Spoken = l.Say("puzzle.area"), l.cells(m.Game, area)
	case s.View.Hint.Reason != 0:
		status.Detail, status.Spoken = l.take(m.Game, s.View.Hint.Cell), l.place(m.Game, s.View.Hint.Cell)
	}
	return status
}

func (l *Language) whyWrong(s Scene, p rules.Position) string {
	defender := Mark(s.Match.Computer())
	switch {
	case p.Outcome() == rules.Tie:
		return l.Say("puzzle.tied")
	case p.Outcome() != rules.Undecided && games.Of(p.Game()).LineLoses:
		return l.ending(s, p)
	case p.Outcome() != rules.Undecided:
		return l.Say("puzzle.lost", "mark", defender)
	case s.Match.Task.Refuted == match.TooSlow:
		return l.Say("puzzle.slow")
	case s.Match.Task.Refuted == match.Loses:
		return l.Say("puzzle.turned", "mark", defender)
	case s.Match.MovesLeft() == 0:
		return l.Say("puzzle.spent")
	case games.HasSmallBoards(p.Game()) && !games.HasFreeChoice(p):
		return l.Say("puzzle.sent", "mark", defender)
	case wasBlocked(s.Match):
		return l.Say("puzzle.blocked", "mark", defender)
	default:
		return l.Say("puzzle.noWin", "mark", defender)
	}
}

// wasBlocked reports whether the last move, on one board, took what the player needed for a winning line.
func wasBlocked(m match.Match) bool {
	last, _ := m.Position().Last()
	threats := m.PositionAfter(m.Round.Played() - 1).Threats(m.Seat)
	linesWin := !games.HasSmallBoards(m.Game) && !games.Of(m.Game).LineLoses
	return linesWin && slices.ContainsFunc(threats, func(t rules.Threat) bool { return t.Need == last.Number() })
}

// puzzleGuide says where the player's move must go or, with one board, how many they have left.
func (l *Language) puzzleGuide(s Scene) string {
	if games.HasSmallBoards(s.Match.Game) {
		return l.guidance(s, s.Position())
	}
	return l.Say("puzzle.left", "number", strconv.Itoa(s.Match.MovesLeft()))
}

func (l *Language) cells(g rules.Game, cells []rules.Cell) string {
	var names []string
	for _, c := range cells {
		names = append(names, Cell(g, c))
	}
	return l.intl.List(l.Tag(), names)
}
