package remote

import (
	"cmp"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

// A Record is one round of a game with a friend, and what the two devices have noted about it. A
// round advances in steps, and a step is a move, a takeback or giving up. A step that has left its
// device is never removed, so the copy with more steps is the later one.
type Record struct {
	match.Round
	Game rules.Game

	// Choices counts how often the kind of game was chosen, so that a merge keeps the latest
	// choice.
	Choices int

	Takebacks int

	// Seen is true once the latest step has reached the other player. The next step clears it.
	Seen bool

	// Request is the state of any request to take the latest move back. The next step clears it.
	Request Request
}

// A Request is the state of a request to take back the last move. Its value only ever rises, so a
// merge keeps the higher one.
type Request uint8

// An allowed request has no state of its own, because the takeback is a new step.
const (
	NotAsked Request = iota
	Asked
	Declined
)

// A Moment is a point in a game's history: a round, and a number of steps into it.
type Moment struct{ Round, Step int }

func (m Moment) compare(other Moment) int {
	return cmp.Or(cmp.Compare(m.Round, other.Round), cmp.Compare(m.Step, other.Step))
}

func (r Record) Outcome() rules.Outcome { return r.Round.Outcome(r.Game) }

func (r Record) Over() bool { return r.Outcome() != rules.Undecided }

// agreed reports whether the round is over, and both players have seen how it ended.
func (r Record) agreed() bool { return r.Seen && r.Over() }

func (r Record) toMove() rules.Mark { return r.Mover(r.Played()) }

// steps returns how many steps the round has had. Each takeback counts twice: once for itself, and
// once for the move that it removed.
func (r Record) steps() int {
	steps := r.Played() + 2*r.Takebacks
	if r.GaveUp != rules.Nobody {
		steps++
	}
	return steps
}

// lastBy returns who took the latest step. A takeback counts as a step of the player who allowed
// it.
func (r Record) lastBy() rules.Mark {
	if r.GaveUp != rules.Nobody {
		return r.GaveUp
	}
	return r.toMove().Other()
}

// after returns the round after a new step, which has left the given moves on the board.
func (r Record) after(moves match.Round) Record {
	r.Round, r.Seen, r.Request = moves, false, NotAsked
	return r
}

// takeBack removes the last move, in a step of its own.
func (r Record) takeBack() Record {
	if r.Takebacks < maxCount {
		r = r.after(r.Upto(r.Played() - 1))
		r.Takebacks++
	}
	return r
}

// same reports whether two copies are at the same step of the same game.
func (r Record) same(other Record) bool {
	return r.Round == other.Round && r.Game == other.Game && r.Takebacks == other.Takebacks
}

// sharedMoves returns how many moves two copies have in common, before one ends or they differ.
func (r Record) sharedMoves(other Record) (n int) {
	mine, theirs := r.Moves(), other.Moves()
	for n < min(len(mine), len(theirs)) && mine[n] == theirs[n] {
		n++
	}
	return n
}

// hasMoveFrom reports whether a seat made any of the moves after the first n.
func (r Record) hasMoveFrom(n int, seat rules.Mark) bool {
	return r.Played() > n+1 || r.Played() > n && r.Mover(n) == seat
}

// conflicts reports whether neither copy can have come from the other, with no takeback to
// explain it.
func (r Record) conflicts(other Record) bool {
	leadsTo := func(a, b Record) bool { return a.Round == b.Round || !a.Over() && a.sharedMoves(b) == a.Played() }
	return r.Takebacks == other.Takebacks && !leadsTo(r, other) && !leadsTo(other, r)
}
