package puzzle

import (
	"slices"

	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// A win in n takes about 2×n moves, counting both sides. The search for a puzzle starts that far
// before the end of a round, and spareMoves further.
const spareMoves = 4

// A wish describes the Ultimate puzzle that a weekday needs.
type wish struct {
	goal         int
	fewest, most int // The player must have from fewest to most legal first moves to choose from.
}

// fromPlay plays rounds between two simple players, until a position near the end of one makes the
// wished-for puzzle. It returns the moves up to that position.
func fromPlay(e *computer.Engine, w wish, d *dice, more func() bool) ([]rules.Cell, error) {
	for {
		var moves []rules.Cell
		var positions []rules.Position // positions[n] is the position after n moves.
		for p := rules.Ultimate.Start(rules.X); !p.Over(); p = after(p, moves[len(moves)-1]) {
			if !more() {
				return nil, computer.ErrStopped
			}
			moves, positions = append(moves, plainMove(p, d)), append(positions, p)
		}
		for n := len(moves) - 2*w.goal - spareMoves; n < len(moves); n++ {
			holds, err := w.isMetBy(e, positions[n], more)
			if holds || err != nil {
				return moves[:n], err
			}
		}
	}
}

// isMetBy reports whether a position makes the wished-for puzzle. The cheap checks come first.
func (w wish) isMetBy(e *computer.Engine, p rules.Position, more func() bool) (bool, error) {
	choices := p.Legal()
	if len(choices) < w.fewest || len(choices) > w.most {
		return false, nil
	}
	if sooner, err := forces(e, p, p.Turn(), w.goal-1, more); sooner || err != nil {
		return false, err
	}
	ways := 0
	for _, c := range choices {
		wins, err := forces(e, after(p, c), p.Turn(), w.goal-1, more)
		if wins {
			ways++
		}
		if ways > 1 || err != nil {
			return false, err
		}
	}
	return ways == 1, nil
}

// plainMove picks at random among the moves that look best to a player who sees only the opponent's
// next move.
func plainMove(p rules.Position, d *dice) rules.Cell {
	var best []rules.Cell
	most := 0
	for _, c := range p.Legal() {
		switch worth := worthOf(p, c); {
		case best == nil || worth > most:
			best, most = []rules.Cell{c}, worth
		case worth == most:
			best = append(best, c)
		}
	}
	return best[d.below(len(best))]
}

// worthOf adds up what a move gains and gives away.
func worthOf(p rules.Position, c rules.Cell) (worth int) {
	const game, board, freeChoice = 100, 3, 1
	if winsGame(p, c) {
		return game
	}
	if winsBoard(p, c) {
		worth += board
	}
	next := after(p, c)
	if next.BoardOutcome(c.Place()) != rules.Undecided {
		worth -= freeChoice
	}
	takers := slices.DeleteFunc(next.Legal(), func(answer rules.Cell) bool { return !winsBoard(next, answer) })
	if len(takers) > 0 {
		// A board that the opponent may win counts for a little less than a board just won.
		worth -= board - 1
	}
	if slices.ContainsFunc(takers, func(answer rules.Cell) bool { return winsGame(next, answer) }) {
		worth -= game
	}
	return worth
}
