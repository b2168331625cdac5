package puzzles

import (
	"cmp"
	"slices"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/progress"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// A task is a puzzle together with the player's attempt at it. Each change returns a new task. A
// task with no goal is a puzzle that is still being made, and it accepts no moves.
type task struct {
	puzzle  puzzle.Puzzle
	attempt progress.Attempt
}

// A Stage is how far a puzzle has got. Its values are those of the attribute data-puzzle.
type Stage string

// A puzzle that is still being made has none of these stages.
const (
	InPlay Stage = "open"
	Wrong  Stage = "wrong"
	Solved Stage = "solved"
)

// with returns the task with an attempt applied. If the attempt's moves do not fit the puzzle, only
// its tally is kept.
func (t task) with(a progress.Attempt) task {
	t.attempt = a
	if _, err := t.round(); err != nil || len(t.moves()) > 2*t.puzzle.Goal {
		t.attempt = progress.Attempt{Tally: a.Tally}
	}
	return t
}

// moves returns both sides' moves since the puzzle's start.
func (t task) moves() []rules.Cell {
	// There is no error, because an attempt holds only the names of cells.
	moves, _ := rules.ParseMoves(t.attempt.Moves)
	return moves
}

func (t task) round() (match.Round, error) {
	return match.NewRound(t.puzzle.Game, t.puzzle.First, slices.Concat(t.puzzle.Moves, t.moves()), nil)
}

// match returns the task as a table shows it.
func (t task) match() match.Match {
	round, _ := t.round() // There is no error, because task.with has dropped any illegal moves.
	return match.Match{
		Pairing: match.Pairing{Game: t.puzzle.Game, Opponent: match.Expert},
		Seat:    round.Mover(len(t.puzzle.Moves)), Round: round, Unscored: true, Strict: true,
	}
}

// movesLeft returns how many more moves of their own the player has.
func (t task) movesLeft() int { return t.puzzle.Goal - (len(t.moves())+1)/2 }

func (t task) stage() Stage {
	switch m := t.match(); {
	case t.puzzle.Goal == 0:
		return ""
	case m.Outcome().Winner() == m.Seat:
		return Solved
	case m.Over(), t.attempt.Refuted != progress.Unrefuted:
		return Wrong
	default:
		return InPlay
	}
}

// play adds a legal move by either side. If the move solves the puzzle or ends a wrong try, play
// records that in the tally.
func (t task) play(c rules.Cell) task {
	t.attempt.Moves += c.String()
	switch t.stage() {
	case Wrong:
		t.attempt.Tally = t.attempt.Tally.With(progress.Miss)
	case Solved:
		t.attempt.Tally = t.attempt.Tally.With(progress.Success)
	}
	return t
}

// defend plays the defender's answer from a verdict, and records whether the player's move was
// wrong.
func (t task) defend(v puzzle.Verdict) task {
	switch {
	case v.Meets(t.movesLeft()):
		t.attempt.Hints = 0
	case v.Wins:
		t.attempt.Refuted = progress.TooSlow
	case v.Loses:
		t.attempt.Refuted = progress.Loses
	default:
		t.attempt.Refuted = progress.NoWin
	}
	return t.play(v.Next)
}

// hinted counts one more hint for the player's next move, unless that move has had all its hints.
func (t task) hinted() task {
	if t.stage() == InPlay && !t.match().TheirTurn() && t.attempt.Hints < progress.MostHints {
		t.attempt.Hints++
		t.attempt.Tally = t.attempt.Tally.With(progress.Help)
	}
	return t
}

// lastOwnMove returns the index of the player's last move among the attempt's moves.
func (t task) lastOwnMove() int { return (len(t.moves()) - 1) / 2 * 2 }

// tryAgain goes back to just before a wrong move.
func (t task) tryAgain() task {
	if t.stage() == Wrong {
		t.attempt.Moves, t.attempt.Refuted = rules.FormatMoves(t.moves()[:t.lastOwnMove()]), progress.Unrefuted
	}
	return t
}

// restart goes back to the puzzle's first position, and keeps the record of earlier tries.
func (t task) restart() task { return t.with(progress.Attempt{Tally: t.attempt.Tally}) }

// areaOf returns the cells that a first hint highlights, in ascending order. With a free choice in
// Ultimate, they are the free cells of the right small board. Otherwise they are the right move and
// its nearest neighbours. If there are too few legal moves to be vague, areaOf returns nil, and the
// first hint shows the move itself.
func areaOf(p rules.Position, move rules.Cell) []rules.Cell {
	area := slices.DeleteFunc(p.Legal(), func(c rules.Cell) bool { return c.Board() != move.Board() })
	if len(p.Legal()) <= 2 || len(area) == 1 {
		return nil
	}
	if p.HasFreeChoice() {
		return area
	}
	distance := func(c rules.Cell) int {
		across, down := c.Column()-move.Column(), c.Row()-move.Row()
		if p.Game().Gridless() {
			across, down = c.Number()-move.Number(), 0
		}
		return across*across + down*down
	}
	const most = 3
	for size := min((len(area)+1)/2, most); len(area) > size; {
		farthest := slices.MaxFunc(area, func(a, b rules.Cell) int { return cmp.Or(distance(a)-distance(b), int(a)-int(b)) })
		area = slices.DeleteFunc(area, func(c rules.Cell) bool { return c == farthest })
	}
	return area
}
