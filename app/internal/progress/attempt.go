package progress

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/tictactoe/tictactoe/rules"
)

// A Tally is what happened on the way to solving a puzzle, in order: an [Event] to a letter.
type Tally string

// An Event is one entry of a tally.
type Event byte

// The events. Nothing follows either of the last two, so playing a puzzle again changes no result.
const (
	Miss      Event = 'x'
	Help      Event = 'h'
	Success   Event = 's'
	Elsewhere Event = 'u' // it is solved, but this device does not know how
)

// mostSetbacks is how many misses and hints a tally has room for.
const mostSetbacks = 9

// Solved reports whether the puzzle has been solved.
func (t Tally) Solved() bool {
	return strings.ContainsAny(string(t), string(Success)+string(Elsewhere))
}

// With adds an event, if there is room for it.
func (t Tally) With(e Event) Tally {
	if isSetback := e == Miss || e == Help; t.Solved() || isSetback && len(t) >= mostSetbacks {
		return t
	}
	return t + Tally(e)
}

// A Refutation is what the defence has shown of the player's last move.
type Refutation uint8

// The refutations.
const (
	Unrefuted Refutation = iota
	NoWin                // in the moves that are left
	TooSlow              // there is still a win, but a longer one
	Loses                // the defence can now force a win of its own
)

// MostHints is how many hints one move has. The first shows an area, and the second the move.
const MostHints = 2

// An Attempt is what a player has added to a puzzle. The zero value is nothing.
type Attempt struct {
	Moves   string // of both sides, as links write them
	Refuted Refutation
	Hints   int // for the move that is due
	Tally   Tally
}

// String returns the form in which an attempt is kept, such as "b2c3.1.0.hx".
func (a Attempt) String() string {
	return fmt.Sprintf("%s.%d.%d.%s", a.Moves, a.Refuted, a.Hints, a.Tally)
}

// ParseAttempt reads just what String writes.
func ParseAttempt(text string) (Attempt, bool) {
	fields := strings.Split(text, ".")
	if len(fields) != 4 {
		return Attempt{}, false
	}
	// An error, or a value out of range, comes out as other text than went in.
	moves, _ := rules.ParseMoves(fields[0])
	refuted, _ := strconv.Atoi(fields[1])
	hints, _ := strconv.Atoi(fields[2])
	a := Attempt{Moves: rules.FormatMoves(moves), Refuted: min(Refutation(refuted), Loses), Hints: min(max(hints, 0), MostHints)}
	for _, e := range []byte(fields[3]) {
		if e := Event(e); e == Miss || e == Help || e == Success || e == Elsewhere {
			a.Tally = a.Tally.With(e)
		}
	}
	refutedTooSoon := a.Refuted != Unrefuted && (len(moves) == 0 || len(moves)%2 == 1)
	if a.String() != text || refutedTooSoon {
		return Attempt{}, false
	}
	return a, true
}
