package words

import (
	"strconv"

	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/rules"
)

// viewing says which move is on the board.
func (l *Language) viewing(s play.State) string {
	if s.Shown() == 0 {
		return l.Say("review.start")
	}
	return l.Say("review.viewing", "number", strconv.Itoa(s.Shown()), "total", strconv.Itoa(s.Match.Round.Played()))
}

// Verdict names the move that decided a round, if that can be known.
func (l *Language) Verdict(s play.State) string {
	switch mistake, found := s.Deciding(); {
	case found:
		return l.mistake(s, mistake)
	case s.Judged():
		return l.Say("review.flawless")
	default:
		return l.Say("review.unjudged")
	}
}

// better says what should have been played and, to someone at this device, why.
func (l *Language) better(s Scene, m play.Mistake) string {
	game := s.Match.Game
	what := l.About("better", s, m.By, "played", Cell(game, m.Played), "better", Cell(game, m.Better.Cell))
	if m.By == s.Match.Mine().Other() {
		return what
	}
	return l.Both(what, l.reason(s.Match.PositionAfter(m.Move-1), m.Better))
}

func (l *Language) mistake(s play.State, m play.Mistake) string {
	number := strconv.Itoa(m.Move)
	switch deciding, _ := s.Deciding(); {
	case m != deciding || s.Match.Round.GaveUp != rules.Nobody:
		return l.Say("review.mistake", "number", number)
	case s.Match.Outcome() == rules.Tie:
		return l.Say("review.slipped", "number", number)
	default:
		return l.Say("review.lost", "number", number)
	}
}
