package words

import (
	"cmp"
	"strconv"

	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// viewing says which move is on the board. In Ultimate it also says if a proved win starts with
// that move.
func (l *Language) viewing(s play.Scene) string {
	number, mover := s.Shown(), s.Position().Turn().Other()
	earlier, _ := s.Review.Prospect(number - 2)
	switch {
	case number == 0:
		return l.Say("review.start")
	case s.Match.Game.HasSmallBoards() && s.ForcedWinner() == mover && earlier.Winner() != mover:
		return l.Numbered("review.forces", number)
	default:
		return l.Numbered("review.viewing", number, "total", strconv.Itoa(s.Match.Round.Played()))
	}
}

// viewingWin says which move of a forced win is on the board.
func (l *Language) viewingWin(s play.State) string {
	number := s.View.ForcedWin.Played() - s.Shown()
	return l.Numbered("review.viewingWin", number, "total", strconv.Itoa(number+len(s.View.ForcedWin.Undone())))
}

// Verdict says which mistake decided a round, or why there is no such mistake.
func (l *Language) Verdict(s play.Scene) string {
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

// Mistake returns the headline for a mistake, worded from the point of view of the player at this
// device.
func (l *Language) Mistake(s play.Scene, m computer.Mistake) string {
	if m.Hastens() {
		return l.Numbered("review.hastened", m.Move)
	}
	if m.Slight {
		return l.Numbered("review.slight", m.Move)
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
	case roleOf(s, by) == "you":
		whose = "mine"
	case roleOf(s, by.Other()) == "you":
		whose = "theirs"
	case roleOf(s, by) == "computer" && effect == "lost":
		// Neither side is "you", because this is someone else's game from a link.
		whose = "computer"
	}
	return l.Numbered(certainty+effect+"."+whose, m.Move)
}

// better returns the detail for a mistake: what the mistake allowed, and which move would have been
// better. In Ultimate, the better move's gain can be the reason instead.
func (l *Language) better(s play.Scene, m computer.Mistake) string {
	instead := l.weigh(s, l.wouldHave(s.Match.Game, m.Better))
	if s.Effects().Gain.Fact != 0 {
		return instead
	}
	return l.Both(l.allowed(s), instead)
}

// allowed says what the opponent can make of the mistake on the board.
func (l *Language) allowed(s play.Scene) string {
	p, given := s.Position(), s.Effects().Allowed
	blanks := []string{"mark", Mark(p.Turn()), "loser", Mark(p.Turn().Other())}
	switch prospect, _ := s.Review.Prospect(s.Shown()); {
	case p.Over():
		return cmp.Or(l.howLost(s, p), l.Ending(s, p))
	case given.Fact == computer.GivesChoice: // Its usual sentence makes it sound harmless.
		return l.Say("allowed.choice", blanks...)
	case given.Fact != 0:
		return l.effect(s, factKeys, given)
	case !prospect.Proved:
		return l.Say("allowed.guess")
	case prospect.Winner() == rules.Nobody:
		return l.Say("allowed.tie", blanks...)
	case len(s.Review.ForcedWin(s.Shown())) == 1 && !p.Game().HasSmallBoards():
		return l.threats(p)
	default:
		return l.Say("allowed."+p.Game().String(), blanks...)
	}
}

// pastHint returns a hint in the past tense, for a position in which the player cannot move now.
func (l *Language) pastHint(s play.Scene, p rules.Position) string {
	wouldHave := l.wouldHave(p.Game(), s.View.Hint)
	if s.Effects() != (play.Effects{}) {
		return l.weigh(s, wouldHave)
	}
	return l.Both(l.About("toMove", s, p.Turn()), wouldHave)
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

// wouldHave says what a move that was not played would have achieved.
func (l *Language) wouldHave(game rules.Game, h computer.Hint) string {
	if h.Value.Result == computer.Loss {
		// Do not call the move a block, because it would only have delayed the loss.
		h.Reason = computer.HoldsOut
	}
	return l.Say(wouldKeys[h.Reason], "cell", Cell(game, h.Cell))
}

// prospect says how the round stood after its first n moves, if that is known yet.
func (l *Language) prospect(s play.Scene, n int) string {
	// A side counts as ahead from this expected score. Playouts can give over 0.6 just for moving
	// first.
	const ahead = 0.65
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

// standing returns the detail for a move in a review. It says what the move did in Ultimate, or else
// the threats and who was ahead. For the round's last move it gives the verdict.
func (l *Language) standing(s play.Scene) string {
	if s.View.Back == 0 {
		return l.Verdict(s)
	}
	p := s.Position()
	prospect := l.Both(l.threats(p), l.prospect(s, s.Shown()))
	// If all that can be said of a winning move is that it gives a board away, also say that it
	// wins. Otherwise it would read as a blunder.
	if s.Effects().Gain.Fact == 0 && s.ForcedWinner() == p.Turn().Other() {
		return l.Both(l.Did(s), prospect)
	}
	return cmp.Or(l.Did(s), prospect, l.Verdict(s))
}

// Chart describes the review's chart for a screen reader: each move that changed who was ahead, and
// how the round ended.
func (l *Language) Chart(s play.Scene) string {
	text, before := l.Say("review.chart"), ""
	for n := range s.Match.Round.Played() {
		prospect, key := l.prospect(s, n), "review.chartAfter"
		if n == 0 {
			key = "review.chartStart"
		}
		if prospect != before {
			text = l.Both(text, l.Numbered(key, n, "prospect", prospect))
		}
		before = prospect
	}
	return l.Both(text, l.result(s, s.Match.Outcome()))
}
