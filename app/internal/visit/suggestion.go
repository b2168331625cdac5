package visit

import (
	"github.com/tictactoe/tictactoe/app/internal/games"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/step"
	"github.com/tictactoe/tictactoe/rules"
)

// suggestion is the other match that is most worth opening now, if there is one.
func (v *Visit) suggestion() (step.Step, match.Pairing) {
	m := v.match()
	last := v.Saved().MatchOf(v.Saved().Resumed(m.Game, m.Opponent))
	switch {
	case last.Pairing != m.Pairing && last.Begun() && !last.Over():
		return step.FinishRound, last.Pairing
	case m.Beaten() && v.hasAllStars():
		return step.OnToPuzzles, match.Pairing{}
	case m.Beaten() && m.Opponent == match.Expert:
		return v.afterExpert(m.Game)
	default:
		return afterRound(m)
	}
}

// afterExpert leads to a star in another game if it can, as a gentler level would feel like a step down.
func (v *Visit) afterExpert(game rules.Game) (step.Step, match.Pairing) {
	switch next, _ := v.Saved().Progress().NextStar(game + 1); {
	case next == v.match().Pairing:
		return "", match.Pairing{}
	case next.Game == game:
		return step.TryLevel, next
	default:
		return step.TryGame, next
	}
}

func afterRound(m match.Match) (step.Step, match.Pairing) {
	outcome := m.Outcome()
	score := m.Earlier.Plus(outcome)
	switch {
	case outcome == rules.Undecided:
		return "", match.Pairing{}
	case outcome == rules.Tie && score.Ties >= 2:
		return step.TryGame, match.Pairing{Game: games.Of(m.Game).Livelier, Opponent: m.Opponent}
	case !m.ForStar():
		return "", match.Pairing{}
	case outcome == rules.XWon:
		return step.TryLevel, match.Pairing{Game: m.Game, Opponent: m.Opponent + 1}
	case m.Lost() && m.LostLast && m.Opponent > match.Easy:
		return step.TryLevel, match.Pairing{Game: m.Game, Opponent: m.Opponent - 1}
	default:
		return "", match.Pairing{}
	}
}
