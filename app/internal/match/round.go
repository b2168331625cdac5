package match

import (
	"cmp"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/tictactoe/tictactoe/rules"
)

// A Round is who starts and the moves made. All else about it is derived.
// The zero value is an empty round that X starts.
type Round struct {
	oStarts bool
	moves   string // a cell to a byte, which keeps a Round immutable and comparable
	played  int    // how many of the moves stand; Redo brings back the rest

	Helped bool       // by Hint, outcomes or Undo, so it earns no star
	GaveUp rules.Mark // the side that ended the round by giving up, if any
}

// NewRound returns a round in which some moves stand, and more can be redone,
// or the [*rules.MoveError] of the first illegal one.
func NewRound(game rules.Game, first rules.Mark, played, undone []rules.Cell) (Round, error) {
	all := slices.Concat(played, undone)
	if _, err := game.Start(first).Play(all...); err != nil {
		return Round{}, err
	}
	r := StartedBy(first)
	for _, c := range all {
		r = r.with(c)
	}
	r.played = len(played)
	return r, nil
}

// StartedBy returns an empty round.
func StartedBy(first rules.Mark) Round { return Round{oStarts: first == rules.O} }

// ParseRound is NewRound for a starter and moves as links write them.
func ParseRound(game rules.Game, first, played, undone string) (Round, error) {
	starter, firstErr := rules.ParseMark(first)
	standing, playedErr := rules.ParseMoves(played)
	rest, undoneErr := rules.ParseMoves(undone)
	if err := cmp.Or(firstErr, playedErr, undoneErr); err != nil {
		return Round{}, err
	}
	return NewRound(game, starter, standing, rest)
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

// AllMoves returns the moves that were played, and then those that were undone.
func (r Round) AllMoves() []rules.Cell { return cells(r.moves) }

// Mover returns who makes the move that follows the first n.
func (r Round) Mover(n int) rules.Mark {
	if n%2 == 0 {
		return r.First()
	}
	return r.First().Other()
}

// Upto returns just the starter and the first n moves.
func (r Round) Upto(n int) Round { return Round{oStarts: r.oStarts, moves: r.moves[:n], played: n} }

// Standing returns just the starter and the moves that stand.
func (r Round) Standing() Round { return r.Upto(r.played) }

// Continues reports whether r is the earlier round, with or without more moves.
func (r Round) Continues(earlier Round) bool {
	return r.oStarts == earlier.oStarts && strings.HasPrefix(r.moves[:r.played], earlier.moves[:earlier.played])
}

// Position returns where the moves that stand lead, in the game that they are of.
func (r Round) Position(game rules.Game) rules.Position {
	if last := lastReplay.Load(); last != nil && last.position.Game() == game && last.round == r.Standing() {
		return last.position
	}
	p, err := game.Start(r.First()).Play(r.Moves()...)
	if err != nil {
		panic(err) // no way into a Round lets an illegal move through
	}
	lastReplay.Store(&replay{r.Standing(), p})
	return p
}

// lastReplay saves playing a round through again, as one render asks for its position dozens
// of times. It changes no result, so a Round stays a plain value.
var lastReplay atomic.Pointer[replay]

type replay struct {
	round    Round
	position rules.Position
}

// Outcome returns how the round ended, on the board or by giving up.
func (r Round) Outcome(game rules.Game) rules.Outcome {
	switch r.GaveUp {
	case rules.X:
		return rules.OWon
	case rules.O:
		return rules.XWon
	default:
		return r.Position(game).Outcome()
	}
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

// Cleared is the After of a round that "New round" cleared from the board.
const Cleared = -1

// A ReplacedRound is one that Undo can bring back.
type ReplacedRound struct {
	Round Round
	After int // how many of its moves the round that replaced it shares, or Cleared
}

// ReplacedRounds are the latest few, the newest first.
type ReplacedRounds [4]ReplacedRound

// With adds a round, and drops the oldest if there is no room.
func (rounds ReplacedRounds) With(r ReplacedRound) ReplacedRounds {
	copy(rounds[1:], rounds[:])
	rounds[0] = r
	return rounds
}

func (rounds ReplacedRounds) newest() (ReplacedRound, bool) {
	return rounds[0], rounds[0] != ReplacedRound{}
}

func (rounds ReplacedRounds) withoutNewest() (rest ReplacedRounds) {
	copy(rest[:], rounds[1:])
	return rest
}
