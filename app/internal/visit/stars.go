package visit

import (
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// Star returns the round's standing.
func (v *Visit) Star() match.Star {
	switch m := v.match(); {
	case !m.ForStar():
		return ""
	case m.SamePlay(v.starred):
		return match.StarEarned
	case v.Saved().Stars(m.Game).Has(m.Opponent):
		return match.StarOwned
	case m.Round.Helped, v.Saved().Settings.ShowOutcomes && computer.Solvable(m.Game) && !m.Over():
		return match.StarHelped
	default:
		return match.StarOpen
	}
}

// Finale reports whether the round on the board has just earned the last star of all.
func (v *Visit) Finale() bool {
	return v.Star() == match.StarEarned && v.Saved().Progress().StarCount() == match.AllStars()
}

// moved follows each move. No countdown cuts the finale short.
func (v *Visit) moved(s play.State) {
	v.chime(s)
	if v.Finale() {
		v.Table.Stop()
	}
}
