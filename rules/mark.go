package rules

import "strings"

// A Mark is a player, and what that player puts in a cell.
type Mark uint8

// X and O are the players. An empty cell holds Nobody.
const (
	Nobody Mark = iota
	X
	O
)

// ParseMark reads "x" or "o", in either letter case.
func ParseMark(name string) (Mark, error) {
	for _, m := range []Mark{X, O} {
		if strings.EqualFold(name, m.String()) {
			return m, nil
		}
	}
	return Nobody, &NotationError{Kind: "mark", Text: name}
}

// String returns "x", "o", or "" for Nobody.
func (m Mark) String() string {
	switch m {
	case X:
		return "x"
	case O:
		return "o"
	default:
		return ""
	}
}

// Other returns the opponent. Nobody's opponent is Nobody.
func (m Mark) Other() Mark {
	switch m {
	case X:
		return O
	case O:
		return X
	default:
		return Nobody
	}
}

// An Outcome says whether a game is over, and how it ended.
type Outcome uint8

const (
	Undecided Outcome = iota
	XWon
	OWon
	Tie
)

// Winner returns who won, or Nobody.
func (o Outcome) Winner() Mark {
	switch o {
	case XWon:
		return X
	case OWon:
		return O
	default:
		return Nobody
	}
}

// String returns "undecided", "x-won", "o-won" or "tie".
func (o Outcome) String() string {
	switch o {
	case XWon, OWon:
		return o.Winner().String() + "-won"
	case Tie:
		return "tie"
	default:
		return "undecided"
	}
}
