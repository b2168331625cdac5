package match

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

// SolvedElsewhere returns the tally of a puzzle that is known to be solved, perhaps on another device.
func (t Tally) SolvedElsewhere() Tally { return t.with(Elsewhere) }

func (t Tally) with(e Event) Tally {
	if isSetback := e == Miss || e == Help; t.Solved() || isSetback && len(t) >= mostSetbacks {
		return t
	}
	return t + Tally(e)
}

// An Attempt is what a player has added to a puzzle. The zero value is nothing.
type Attempt struct {
	moves   string // as a Round has them
	refuted Refutation
	hints   int
	Tally   Tally
}

// String returns the form in which an attempt is kept, such as "b2c3.1.0.hx".
func (a Attempt) String() string {
	return fmt.Sprintf("%s.%d.%d.%s", rules.FormatMoves(cells(a.moves)), a.refuted, a.hints, a.Tally)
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
	a := Attempt{refuted: min(Refutation(refuted), Loses), hints: min(max(hints, 0), mostHints)}
	for _, c := range moves {
		a.moves += string([]byte{byte(c)})
	}
	for _, e := range []byte(fields[3]) {
		if e := Event(e); e == Miss || e == Help || e == Success || e == Elsewhere {
			a.Tally = a.Tally.with(e)
		}
	}
	refutedTooSoon := a.refuted != Unrefuted && (len(moves) == 0 || len(moves)%2 == 1)
	if a.String() != text || refutedTooSoon {
		return Attempt{}, false
	}
	return a, true
}
