package words

import (
	"strconv"

	"github.com/tictactoe/tictactoe/app/internal/games"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// viewing says which move is on the board.
func (l *Language) viewing(s play.State) string {
	if s.Shown() == 0 {
		return l.Say("review.start")
	}
	return l.Say("review.viewing", "number", strconv.Itoa(s.Shown()), "total", strconv.Itoa(s.Match.Round.Played()))
}

// viewingWin says which move of a forced win is on the board.
func (l *Language) viewingWin(s play.State) string {
	number := s.View.ForcedWin.Played() - s.Shown()
	return l.Say("review.viewingWin", "number", strconv.Itoa(number), "total", strconv.Itoa(number+len(s.View.ForcedWin.Undone())))
}

// Verdict says what decided a round, if that can be known.
func (l *Language) Verdict(s Scene) string {
	switch deciding, found := s.Review.Deciding(); {
	case found:
		return l.Mistake(s, deciding)
	case !s.ShowsVerdict():
		return l.Say("review.unjudged")
	case !s.Review.Done():
		return l.Say("review.thinking")
	case s.Match.Round.GaveUp != rules.Nobody:
		return l.Say("review.givenUp")
	case !computer.Solvable(s.Match.Game):
		return l.Say("review.unclear")
	case s.Match.Outcome() == rules.Tie:
		return l.Say("review.flawless")
	default:
		return l.Say("review.fromStart")
	}
}

// Mistake says what a move did, as the player at this device sees it.
func (l *Language) Mistake(s Scene, m computer.Mistake) string {
	number := strconv.Itoa(m.Move)
	if m.Hastens() {
		return l.Say("review.hastened", "number", number)
	}
	if m.Slight {
		return l.Say("review.slight", "number", number)
	}
	certainty, effect, whose := "probably.", "mistake", "either"
	if m.Proved {
		certainty = "verdict."
	}
	after, _ := s.Review.Prospect(m.Move)
	switch deciding, _ := s.Review.Deciding(); {
	case m == deciding && s.Match.Outcome() != rules.Tie:
		effect = "lost"
	case m == deciding, m.Better.Value.Result == computer.Win && after.Winner() == rules.Nobody:
		effect = "slipped"
	}
	switch by := s.Match.Round.Mover(m.Move - 1); {
	case s.role(by) == "you":
		whose = "mine"
	case s.role(by.Other()) == "you":
		whose = "theirs"
	case s.role(by) == "computer" && effect == "lost": // in someone else's game, which came by link
		whose = "computer"
	}
	return l.Say(certainty+effect+"."+whose, "number", number)
}

// better says who played what, and what would have been better.
func (l *Language) better(s Scene, m computer.Mistake) string {
	p, played := s.Match.PositionAfter(m.Move-1), s.Match.Round.Moves()[m.Move-1]
	what := l.About("erred", s, p.Turn(), "cell", Cell(p.Game(), played))
	switch after, _ := s.Review.Prospect(m.Move); {
	case m.Better.Reason != computer.Searched: // what the better move does is proved, and says it all
	case after.Winner() == p.Turn().Other():
		what = l.Both(what, l.Say("harm.forced"))
	default:
		what = l.Both(what, l.harm(p, played, m.Better.Cell))
	}
	return l.Both(what, l.wouldHave(p.Game(), m.Better))
}

// harm says what a move on small boards did that a better one would not have, if that is plain to see.
func (l *Language) harm(p rules.Position, played, better rules.Cell) string {
	worse, _ := p.Play(played)
	sounder, _ := p.Play(better)
	switch {
	case games.WinsBoard(p, better) && !games.WinsBoard(p, played):
		return l.Say("harm.missedBoard")
	case games.CanWinBoard(worse) && !games.CanWinBoard(sounder):
		return l.Say("harm.gaveBoard")
	case games.HasFreeChoice(worse) && !games.HasFreeChoice(sounder):
		return l.Say("harm.gaveChoice")
	default:
		return ""
	}
}

// pastHint is a hint about a move that is not the player's to make now.
func (l *Language) pastHint(s Scene, p rules.Position) string {
	return l.Both(l.About("toMove", s, p.Turn()), l.wouldHave(p.Game(), s.View.Hint))
}

var wouldKeys = map[computer.Reason]string{
	computer.Wins:      "would.win",
	computer.Forks:     "would.fork",
	computer.Blocks:    "would.block",
	computer.ForcesWin: "would.force",
	computer.StopsFork: "would.stopFork",
	computer.HoldsTie:  "would.tie",
	computer.HoldsOut:  "would.holdOut",
	computer.Searched:  "would.guess",
}

// wouldHave says what a move would have done, for either side.
func (l *Language) wouldHave(game rules.Game, h computer.Hint) string {
	if h.Value.Result == computer.Loss {
		h.Reason = computer.HoldsOut // as a block would only have put the loss off
	}
	return l.Say(wouldKeys[h.Reason], "cell", Cell(game, h.Cell))
}

// prospect says how the round stood after its first n moves, if that is known yet.
func (l *Language) prospect(s Scene, n int) string {
	const ahead = 0.65 // of the point; the playouts can give over 0.6 just for starting
	switch p, known := s.Review.Prospect(n); {
	case !known:
		return ""
	case p.Winner() != rules.Nobody:
		return l.About("forced", s, p.Winner())
	case p.Proved:
		return l.Say("review.level")
	case p.For(rules.X) >= ahead:
		return l.About("ahead", s, rules.X)
	case p.For(rules.O) >= ahead:
		return l.About("ahead", s, rules.O)
	default:
		return l.Say("review.close")
	}
}

// standing keeps the verdict in sight, beside how the earlier position on the board stood.
func (l *Language) standing(s Scene) string {
	_, decided := s.Review.Deciding()
	prospect, verdict := l.prospect(s, s.Shown()), l.Verdict(s)
	saysTheSame := verdict == l.Say("review.fromStart")
	if prospect == "" || saysTheSame || s.View.Back == 0 || !decided && !s.Review.Done() {
		return verdict
	}
	return l.Say("review.standing", "prospect", prospect, "verdict", verdict)
}

// Chart says all that the chart shows: each move after which the round stood otherwise,
// and how it ended.
func (l *Language) Chart(s Scene) string {
	text, before := l.Say("review.chart"), ""
	for n := range s.Match.Round.Played() {
		prospect, key := l.prospect(s, n), "review.chartAfter"
		if n == 0 {
			key = "review.chartStart"
		}
		if prospect != before {
			text = l.Both(text, l.Say(key, "number", strconv.Itoa(n), "prospect", prospect))
		}
		before = prospect
	}
	return l.Both(text, l.result(s))
}
