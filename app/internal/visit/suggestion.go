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
	if last.Pairing != m.Pairing && last.Begun() && !last.Over() {
		return step.FinishRound, last.Pairing
	}
	if m.Beaten() && m.Opponent == match.Expert || v.finale() {
		return v.towardsNextStar(m.Game)
	}
	return afterRound(m)
}

func (v *Visit) towardsNextStar(game rules.Game) (step.Step, match.Pairing) {
	switch next, found := v.Saved().Progress().NextStar(game); {
	case !found || next == v.match().Pairing:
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
