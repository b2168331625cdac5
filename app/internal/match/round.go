package match

import (
	"cmp"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/tictactoe/tictactoe/rules"
)

// A Round is who starts and the moves made. Everything else, such as the position and the winner,
// is derived from those. The zero value is an empty round that X starts.
type Round struct {
	oStarts bool

	// moves holds one cell in each byte. Unlike a slice, a string keeps a Round immutable and
	// comparable.
	moves string

	// played is how many of the moves are on the board. The rest were undone, and Redo brings them
	// back.
	played int

	// Helped is true if the player used Hint, Undo or "Show outcomes", or replaced an earlier move.
	// Such a round earns no star.
	Helped bool

	// GaveUp is the side that ended the round by giving up, if any.
	GaveUp rules.Mark
}

// NewRound returns a round with some moves played, and more that were undone and can be redone. If
// a move is illegal, it returns a [*rules.MoveError].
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

// ParseRound is like [NewRound], but reads the starter and the moves from text, as links write
// them.
func ParseRound(game rules.Game, first, played, undone string) (Round, error) {
	starter, firstErr := rules.ParseMark(first)
	standing, playedErr := rules.ParseMoves(played)
	rest, undoneErr := rules.ParseMoves(undone)
	if err := cmp.Or(firstErr, playedErr, undoneErr); err != nil {
		return Round{}, err
	}
	return NewRound(game, starter, standing, rest)
}

func (r Round) First() rules.Mark {
	if r.oStarts {
		return rules.O
	}
	return rules.X
}

// Played returns how many moves have been made and not undone.
func (r Round) Played() int { return r.played }

// Moves returns the moves that have been made and not undone.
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

// Upto returns a round with the same starter and only the first n moves.
func (r Round) Upto(n int) Round { return Round{oStarts: r.oStarts, moves: r.moves[:n], played: n} }

// Standing returns a round with only the starter and the moves on the board. It drops undone moves,
// Helped and GaveUp.
func (r Round) Standing() Round { return r.Upto(r.played) }

// Continues reports whether r has the same starter as an earlier round, and begins with all of its
// moves.
func (r Round) Continues(earlier Round) bool {
	return r.oStarts == earlier.oStarts && strings.HasPrefix(r.moves[:r.played], earlier.moves[:earlier.played])
}

// Position replays the round's moves under a game's rules, and returns the resulting position.
func (r Round) Position(game rules.Game) rules.Position {
	if last := lastReplay.Load(); last != nil && last.position.Game() == game && last.round == r.Standing() {
		return last.position
	}
	p, err := game.Start(r.First()).Play(r.Moves()...)
	if err != nil {
		panic(err) // This cannot happen, because every move is checked before it enters a Round.
	}
	lastReplay.Store(&replay{r.Standing(), p})
	return p
}

// lastReplay caches the last position that was replayed, because one render asks for it dozens of
// times. The cache changes no result, so a Round is still a plain value.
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

// with adds a move, and discards any moves that were undone.
func (r Round) with(c rules.Cell) Round {
	r.moves = r.moves[:r.played] + string([]byte{byte(c)})
	r.played++
	return r
}

// withOtherStarter returns an empty round that the other side starts.
func (r Round) withOtherStarter() Round { return Round{oStarts: !r.oStarts} }

func cells(moves string) []rules.Cell {
	list := make([]rules.Cell, len(moves))
	for i := range list {
		list[i] = rules.Cell(moves[i])
	}
	return list
}

// Cleared is the value of [ReplacedRound.After] for a round that "New round" cleared from the
// board.
const Cleared = -1

// A ReplacedRound is a round that the player cleared or played differently, and that Undo can bring
// back.
type ReplacedRound struct {
	Round Round

	// After is how many opening moves this round shares with the round that replaced it, or else
	// Cleared.
	After int
}

// ReplacedRounds holds the last four rounds that were replaced, the newest first.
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
