package rules

// misere gives the game to the opponent of whoever makes a line.
type misere struct{ classic }

func (m misere) outcome(p Position) Outcome {
	switch o := m.classic.outcome(p); o {
	case XWon:
		return OWon
	case OWon:
		return XWon
	default:
		return o
	}
}
