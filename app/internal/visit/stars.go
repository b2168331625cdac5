package visit

import "github.com/tictactoe/tictactoe/app/internal/match"

// Star returns the round's standing.
func (v *Visit) Star() match.Star {
	switch m := v.match(); {
	case !m.ForStar():
		return ""
	case m.Stop() == v.starred.Stop():
		return match.StarEarned
	case v.Saved().Stars(m.Game).Has(m.Opponent):
		return match.StarOwned
	case m.Round.Helped:
		return match.StarHelped
	default:
		return match.StarOpen
	}
}
