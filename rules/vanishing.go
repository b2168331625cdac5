package rules

import "slices"

const (
	kept           = 3   // kept is how many marks each player keeps in Vanishing.
	vanishingLimit = 100 // The game is a tie after this many moves, because the board never fills.
)

// vanishing removes a player's oldest mark when the player makes a fourth. The oldest mark goes
// only after the move, so the new mark cannot take its cell.
type vanishing struct{ classic }

func (vanishing) fading(p Position, m Mark) (Cell, bool) {
	age := 2*kept - 1
	if m != p.Turn() {
		age--
	}
	if p.Played() <= age {
		return noCell, false
	}
	return p.recent[age], true
}

func (vanishing) life(p Position, c Cell) int {
	age := slices.Index(p.recent[:min(p.Played(), 2*kept)], c)
	if age < 0 {
		return 0
	}
	return kept - age/2
}

func (v vanishing) outcome(p Position) Outcome {
	o := v.classic.outcome(p)
	if o == Undecided && p.Played() >= vanishingLimit {
		return Tie
	}
	return o
}
