package match

import (
	"strings"
	"testing"

	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

func TestAnAttemptIsReadOnlyAsItWasWritten(t *testing.T) {
	for text, valid := range map[string]bool{
		".0.0.": true, "a1c3.2.1.hxs": true, "a1.0.2.xxxxxxxxxu": true,
		"": false, "z9.0.0.": false, "a1c3.4.0.": false, "a1c3.256.0.": false, ".0.3.": false, ".0.-1.": false,
		".1.0.": false, "a1.1.0.": false, ".0.0.sx": false, ".0.0.?": false, ".0.0." + strings.Repeat("x", 10): false,
	} {
		if a, ok := ParseAttempt(text); ok != valid || ok && a.String() != text {
			t.Errorf("%q: got %v, %v", text, a, ok)
		}
	}
}

func TestAnAttemptThatDoesNotFitLeavesJustItsTally(t *testing.T) {
	m := FromPuzzle(puzzle.Puzzle{First: rules.X, Moves: []rules.Cell{4, 1}, Goal: 1})
	for text, want := range map[string]string{"a1c3.1.2.x": "a1c3.1.2.x", "b2.0.0.x": ".0.0.x", "a1c3a2.0.0.h": ".0.0.h"} {
		if a, _ := ParseAttempt(text); m.WithAttempt(a).Attempt().String() != want {
			t.Errorf("%s: got %v, want %s", text, m.WithAttempt(a).Attempt(), want)
		}
	}
}
