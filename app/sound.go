package app

import (
	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

func (t *table) chime() {
	if t.settings.Sound {
		browser.Chime(tune(t.match)...)
	}
}

// tune returns the notes for the latest move, in hertz: up for a person's win,
// down for the computer's, and level for a tie.
func tune(m match.Match) []float64 {
	const g4, c5, e5, g5, c6 = 392, 523.25, 659.26, 783.99, 1046.5
	p := m.Position()
	switch outcome := p.Outcome(); {
	case outcome == rules.Undecided && p.Turn() == rules.O:
		return []float64{c5}
	case outcome == rules.Undecided:
		return []float64{g4}
	case outcome == rules.Tie:
		return []float64{g4, g4}
	case outcome.Winner() == m.Computer():
		return []float64{e5, c5, g4}
	default:
		return []float64{c5, e5, g5, c6}
	}
}
