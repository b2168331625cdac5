package visit

import (
	"github.com/tictactoe/tictactoe/app/internal/games"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/step"
	"github.com/tictactoe/tictactoe/rules"
)

// suggestion is the game or level most worth trying after a round, if there is one.
func suggestion(m match.Match) (step.Step, match.Pairing) {
	outcome := m.Outcome()
	score := m.Earlier.Plus(outcome)
	switch {
	case outcome == rules.Undecided:
		return "", match.Pairing{}
	case outcome == rules.Tie && score.Ties >= 2, m.Beaten() && m.Opponent == match.Expert:
		return step.TryGame, match.Pairing{Game: games.Of(m.Game).Livelier, Opponent: m.Opponent}
	case m.Opponent == match.Human:
		return "", match.Pairing{}
	case outcome == rules.XWon:
		return step.TryLevel, match.Pairing{Game: m.Game, Opponent: m.Opponent + 1}
	case m.Lost() && m.LostLast && m.Opponent > match.Easy:
		return step.TryLevel, match.Pairing{Game: m.Game, Opponent: m.Opponent - 1}
	default:
		return "", match.Pairing{}
	}
}
