package visit

// A Star is how the round on the table stands with its level's star.
type Star string

// The standings. Only the own match against the computer has one.
const (
	StarOpen   Star = "open"
	StarHelped Star = "helped" // this round cannot earn it
	StarEarned Star = "earned" // by this round
	StarOwned  Star = "held"
)

// Star returns the round's standing.
func (v *Visit) Star() Star {
	switch m := v.match(); {
	case !m.ForStar():
		return ""
	case m == v.starred:
		return StarEarned
	case v.Saved().Stars(m.Game).Has(m.Opponent):
		return StarOwned
	case m.Round.Helped:
		return StarHelped
	default:
		return StarOpen
	}
}
