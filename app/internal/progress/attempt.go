package progress

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/tictactoe/tictactoe/rules"
)

// A Tally records, in order, what happened on the way to solving a puzzle. Each letter is an
// [Event].
type Tally string

// An Event is one entry of a tally.
type Event byte

// A tally ends with Success or Elsewhere, so playing a solved puzzle again does not change its
// result.
const (
	Miss    Event = 'x'
	Help    Event = 'h'
	Success Event = 's'

	// Elsewhere means that the puzzle is solved, but this device has no record of the tries.
	Elsewhere Event = 'u'
)

// mostSetbacks is how many wrong tries and hints a tally records. Later ones are left out.
const mostSetbacks = 9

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

// A Refutation says why the player's last move in a puzzle was wrong.
type Refutation uint8

// A move is Unrefuted until the defence shows that it fails.
const (
	Unrefuted Refutation = iota
	NoWin                // NoWin means that the search found no forced win for either side.
	TooSlow              // TooSlow means that the player can still win, but not in time.
	Loses                // Loses means that the defender can now force a win.
)

// MostHints is how many hints the player can ask for on one move. The first shows an area, and the
// second shows the move.
const MostHints = 2

// An Attempt is what a player has done in a puzzle so far. The zero value is an untouched puzzle.
type Attempt struct {
	Moves   string // Moves is both sides' moves, as links write them.
	Refuted Refutation
	Hints   int // Hints is how many hints the player has had for the next move.
	Tally   Tally
}

// String returns the attempt as it is saved, such as "b2c3.1.0.hx". The fields are the moves, the
// refutation, the number of hints and the tally.
func (a Attempt) String() string {
	return fmt.Sprintf("%s.%d.%d.%s", a.Moves, a.Refuted, a.Hints, a.Tally)
}

// ParseAttempt reads what [Attempt.String] writes, and nothing else.
func ParseAttempt(text string) (Attempt, bool) {
	fields := strings.Split(text, ".")
	if len(fields) != 4 {
		return Attempt{}, false
	}
	// Errors are ignored here. The attempt is written out again below, and bad input then fails to
	// match.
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
