package friend

import (
	"cmp"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

// A Round goes on in steps: a move, a takeback, or giving up. None is ever undone
// once it has left its device, so more steps mean a later copy.
type Round struct {
	match.Round
	Game      rules.Game
	Choices   int // how often the game was chosen, so that the latest choice stands
	Takebacks int

	// These are about the latest step, and the next one clears them.
	Seen    bool // it has reached the side that did not take it
	Request Request
}

// A Request is how things stand with taking back the last move. It only ever goes up.
type Request uint8

// The states of a request.
const (
	NotAsked Request = iota
	Asked
	Refused
)

// A Moment is a place in a game's history.
type Moment struct{ Round, Step int }

func (m Moment) compare(other Moment) int {
	return cmp.Or(cmp.Compare(m.Round, other.Round), cmp.Compare(m.Step, other.Step))
}

// Outcome returns how the round ended.
func (r Round) Outcome() rules.Outcome { return r.Round.Outcome(r.Game) }

// Over reports whether the round is finished.
func (r Round) Over() bool { return r.Outcome() != rules.Undecided }

func (r Round) agreed() bool { return r.Seen && r.Over() }

func (r Round) toMove() rules.Mark { return r.Mover(r.Played()) }

// steps counts a takeback twice: once for itself, and once for the move that it removed.
func (r Round) steps() int {
	steps := r.Played() + 2*r.Takebacks
	if r.GaveUp != rules.Nobody {
		steps++
	}
	return steps
}

// lastBy returns who took the latest step. A takeback is the step of whoever allowed it.
func (r Round) lastBy() rules.Mark {
	if r.GaveUp != rules.Nobody {
		return r.GaveUp
	}
	return r.toMove().Other()
}

// after returns the round after a step that leaves these moves.
func (r Round) after(moves match.Round) Round {
	r.Round, r.Seen, r.Request = moves, false, NotAsked
	return r
}

// takeBack removes the last move, in a step of its own.
func (r Round) takeBack() Round {
	if r.Takebacks < maxCount {
		r = r.after(r.Upto(r.Played() - 1))
		r.Takebacks++
	}
	return r
}

// same reports whether two copies are at the same step of the same game.
func (r Round) same(other Round) bool {
	return r.Round == other.Round && r.Game == other.Game && r.Takebacks == other.Takebacks
}
