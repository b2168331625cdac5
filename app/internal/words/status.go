package words

import (
	"cmp"
	"strconv"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/rules"
)

// lastMoves is how many moves before Vanishing's limit the status line starts to count down.
const lastMoves = 10

// A Status is the text of the status line above the board.
type Status struct {
	// State is for scripts. It is the side to move, "x" or "o", or else the outcome.
	State string

	// Played is for screen readers only. It says the last move, and what that changed.
	Played string

	Headline string

	// Neutral is true if the headline is about neither whose turn it is nor who won.
	Neutral bool

	Detail string

	// Spoken is for screen readers only. It says what sighted players see on the board, such as the
	// sums.
	Spoken string

	NumbersX, NumbersO string // NumbersX and NumbersO replace the detail under "Show numbers".
}

// Status returns the status line for a scene. Of all that could be said, it picks the most
// important.
func (l *Language) Status(s play.Scene) Status {
	p := s.Position()
	status := Status{State: cmp.Or(s.Mover().String(), s.Outcome().String()), Played: l.announcement(s, p)}
	if s.ShowsSums() {
		status.Spoken = l.List(Sums(p, s.ShowsSquare()))
	}
	_, mistaken := s.Mistake()
	status.Headline, status.Detail = l.headline(s, p), l.news(s, p)
	status.Neutral = mistaken || s.View.Back > 0 || !s.Match.Over() && s.Prompt != ""
	switch hasNumbers := p.Numbers(rules.X)|p.Numbers(rules.O) != 0; {
	case status.Detail != "":
	case s.ShowsNumbers() && hasNumbers:
		status.NumbersX, status.NumbersO = l.Numbers(p, rules.X), l.Numbers(p, rules.O)
		status.Spoken = cmp.Or(status.Spoken, l.WhereToPlay(s, p))
	default:
		status.Detail = l.guidance(s, p)
	}
	return status
}

// StatusOf returns the status line for a position alone. The scene gives only the players' names
// and roles.
func (l *Language) StatusOf(p rules.Position, s play.Scene) Status {
	s.Match.Round = match.StartedBy(p.Turn()) // The scene then waits for the same side as the position.
	status := Status{State: cmp.Or(p.Mover().String(), p.Outcome().String()), Played: l.played(s, p)}
	status.Headline, status.Detail = l.About("turn", s, p.Turn()), l.guidance(s, p)
	if p.Over() {
		status.Headline, status.Detail = l.result(s, p.Outcome()), l.Ending(s, p)
	}
	return status
}

func (s Status) HeadlineLength() string { return Length(s.Headline, 21, 30) }

func (s Status) DetailLength() string { return Length(s.Detail, 72, 88) }

func (l *Language) headline(s play.Scene, p rules.Position) string {
	mistake, shown := s.Mistake()
	switch {
	case shown && mistake.Hastens():
		return l.Verdict(s)
	case shown:
		return l.Mistake(s, mistake)
	case s.ShowsForcedWin():
		return l.About("then", s, s.ForcedWinner())
	case s.View.Back > 0:
		return l.viewing(s)
	case s.Match.Over():
		return l.result(s, s.Match.Outcome())
	case s.Prompt != "":
		return s.Prompt
	default:
		return l.About("turn", s, p.Turn())
	}
}

// result says how a finished round ended.
func (l *Language) result(s play.Scene, outcome rules.Outcome) string {
	if outcome == rules.Tie {
		return l.Say("tie")
	}
	return l.About("won", s, outcome.Winner())
}

// news returns the text under the headline, if there is something more important to say than the
// game's rule.
func (l *Language) news(s play.Scene, p rules.Position) string {
	m := s.Match
	mistake, shown := s.Mistake()
	switch left := p.Game().MaxMoves() - p.Played(); {
	case s.View.Nudge == play.RoundOver && s.ShowsVerdict():
		return l.Say("nudge.ended")
	case s.View.Nudge == play.WrongBoard && !s.View.Reviewing:
		return l.Both(l.Say("nudge.board"), l.WhereToPlay(s, p))
	case s.View.Nudge != "":
		return l.Say("nudge." + string(s.View.Nudge))
	case s.View.Hint.Reason != 0 && (m.Over() || s.Waiting()):
		return l.pastHint(s, p)
	case s.View.Hint.Reason != 0:
		return l.hint(s, p)
	case s.View.HintIsSlow:
		return l.Say("hint.looking")
	case shown:
		return l.better(s, mistake)
	case s.ShowsForcedWin():
		return cmp.Or(l.Did(s), l.Both(l.viewingWin(s.State), l.threats(p)))
	case s.ShowsVerdict():
		return cmp.Or(s.ReviewNews, l.standing(s))
	case s.View.Revealed:
		return l.Say("revealed")
	case s.View.Back > 0:
		return l.Say("review.replaces")
	case m.Over():
		return l.afterRound(s, p)
	case s.News == "" && m.Game == rules.Vanishing && left <= lastMoves:
		return l.Count("guide.limit", left)
	default:
		return l.withRule(s, p, s.News)
	}
}

// withRule adds Ultimate's sending rule to a text, until the player has finished a round of that
// game. So it reaches a player who arrives in mid-round too. An empty text stays empty.
func (l *Language) withRule(s play.Scene, p rules.Position, text string) string {
	// Later in the round it comes only on the player's turns, because a screen reader repeats it.
	isDue := !s.Waiting() || p.Played() < 2
	if text == "" || !p.Game().HasSmallBoards() || s.Practised() || !isDue {
		return text
	}
	return l.Both(text, l.Say("guide.rule"))
}

// Ending says why a finished round is over.
func (l *Language) Ending(s play.Scene, p rules.Position) string {
	switch game := p.Game(); {
	case s.Match.Round.GaveUp != rules.Nobody:
		return l.About("gaveUp", s, s.Match.Round.GaveUp)
	case p.Outcome() == rules.Tie:
		return l.Say("tied." + game.String())
	case game.LineLoses():
		return l.About("misere", s, p.Turn().Other())
	default:
		return l.Say("line." + game.String())
	}
}

// afterRound returns the text under the headline of a finished round. A loss is always explained. A
// win's own sentence gives way to other news, because the board already shows the line.
func (l *Language) afterRound(s play.Scene, p rules.Position) string {
	news := s.News
	if news == "" && p.Lines() != nil && s.TellsSecret() {
		news = l.Say("line.trick")
	}
	if loss := l.howLost(s, p); loss != "" {
		return l.Both(loss, news)
	}
	if p.Lines() != nil && !p.Game().LineLoses() && news != "" {
		return news
	}
	return l.Both(l.Ending(s, p), news)
}

// StarEarned announces a new star, and says how many the player now has.
func (l *Language) StarEarned(stars int) string {
	return l.Say("star.earned", "stars", l.Numbered("star.total", stars, "total", strconv.Itoa(match.AllStars())))
}

// guidance says where to play or which mark will vanish, or else gives the game's rule. In Classic
// it returns "".
func (l *Language) guidance(s play.Scene, p rules.Position) string {
	switch game := p.Game(); {
	case game == rules.Classic:
		return ""
	case !game.HasSmallBoards():
		return cmp.Or(l.fading("guide.fading", p), l.Say("goal."+game.String()))
	case p.Played() == 0:
		return l.Say("guide.sends")
	default:
		return l.withRule(s, p, l.WhereToPlay(s, p))
	}
}

// WhereToPlay names the small board that the next move must go in. It returns "" where there is
// none to name.
func (l *Language) WhereToPlay(s play.Scene, p rules.Position) string {
	switch board, only := p.OnlyBoard(); {
	case !p.Game().HasSmallBoards() || s.Mover() == rules.Nobody || p.Over():
		return ""
	case s.Waiting() && only:
		return l.Say("guide.theirs", "board", l.Board(board))
	case s.Waiting():
		return l.Say("guide.theirsAny")
	case only:
		return l.Say("guide.board", "board", l.Board(board))
	default:
		return l.Say("guide.any")
	}
}
