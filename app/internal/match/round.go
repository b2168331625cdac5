package match

import "github.com/tictactoe/tictactoe/rules"

// A Round is who starts and the moves made. All else about it is derived.
// The zero value is an empty round that X starts.
type Round struct {
	oStarts bool
	moves   string // a cell to a byte, which keeps a Round immutable and comparable
	played  int    // how many of the moves stand; Redo brings back the rest
}

// NewRound returns a round in which some moves stand, and more can be redone,
// or the [*rules.MoveError] of the first illegal one.
func NewRound(game rules.Game, first rules.Mark, played, undone []rules.Cell) (Round, error) {
	r := Round{oStarts: first == rules.O}
	for _, moves := range [][]rules.Cell{played, undone} {
		for _, c := range moves {
			r = r.with(c)
		}
	}
	if _, err := game.Start(first).Play(r.Moves()...); err != nil {
		return Round{}, err
	}
	r.played = len(played)
	return r, nil
}

// First returns who starts.
func (r Round) First() rules.Mark {
	if r.oStarts {
		return rules.O
	}
	return rules.X
}

// Played returns how many moves stand.
func (r Round) Played() int { return r.played }

// Moves returns the moves that stand.
func (r Round) Moves() []rules.Cell { return cells(r.moves[:r.played]) }

// Undone returns the moves that Redo would bring back.
func (r Round) Undone() []rules.Cell { return cells(r.moves[r.played:]) }

// Mover returns who makes the move that follows the first n.
func (r Round) Mover(n int) rules.Mark {
	if n%2 == 0 {
		return r.First()
	}
	return r.First().Other()
}

func (r Round) with(c rules.Cell) Round {
	r.moves = r.moves[:r.played] + string([]byte{byte(c)})
	r.played++
	return r
}

func (r Round) withOtherStarter() Round { return Round{oStarts: !r.oStarts} }

func cells(moves string) []rules.Cell {
	list := make([]rules.Cell, len(moves))
	for i := range list {
		list[i] = rules.Cell(moves[i])
	}
	return list
}
