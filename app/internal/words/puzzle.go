package words

import (
	"cmp"
	"strconv"

	"github.com/tictactoe/tictactoe/app/internal/games"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

// puzzleStatus says the goal and the game's rule, until there is something more to say.
func (l *Language) puzzleStatus(s Scene, status Status) Status {
	m, p := s.Match, s.Position()
	left, mark := strconv.Itoa(m.MovesLeft()), Mark(m.Seat)
	status.Detail = cmp.Or(s.News, l.Say("brief."+m.Game.String()))
	status.Neutral = !m.TheirTurn()
	switch {
	case m.Stage() == "":
		status.Headline = l.Say("puzzle.setting")
	case m.Stage() == match.Solved:
		status.Headline, status.Detail = cmp.Or(s.Prompt, l.Say("puzzle.solved")), cmp.Or(s.News, l.ending(s, p))
	case m.Stage() == match.Wrong:
		status.Headline, status.Detail = l.Say("puzzle.wrong"), l.whyWrong(s, p)
	case m.TheirTurn():
		status.Headline = l.About("turn", s, p.Turn())
	case m.MovesLeft() < m.Task.Goal:
		status.Headline, status.Spoken = l.Say("puzzle.right", "number", left), l.PuzzleGuide(s)
	default:
		status.Headline, status.Spoken = l.Say("puzzle.goal", "mark", mark, "number", left), l.PuzzleGuide(s)
	}
	switch area := s.HintArea(); {
	case s.View.Nudge != "":
		status.Detail = l.Say("nudge." + string(s.View.Nudge))
	case area != nil:
		status.Detail, status.Spoken = l.Say("puzzle.area"), l.places(m.Game, area)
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
	default:
		return l.Say("puzzle.noWin", "mark", defender)
	}
}

// PuzzleGuide says where the player's move must go or, with one board, how many they have left.
func (l *Language) PuzzleGuide(s Scene) string {
	switch m := s.Match; {
	case m.Stage() != match.Open || m.TheirTurn():
		return ""
	case games.HasSmallBoards(m.Game):
		return l.guidance(s, s.Position())
	default:
		return l.Say("puzzle.left", "number", strconv.Itoa(m.MovesLeft()))
	}
}

func (l *Language) places(g rules.Game, cells []rules.Cell) string {
	var places []string
	for _, c := range cells {
		places = append(places, l.place(g, c))
	}
	return l.intl.List(l.Tag(), places)
}
