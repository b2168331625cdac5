package rules

import (
	"errors"
	"testing"
)

func isNotationError(err error) bool {
	_, ok := errors.AsType[*NotationError](err)
	return ok
}

func TestEveryCellRoundTrips(t *testing.T) {
	for c := range noCell {
		parsed, err := ParseCell(c.String())
		if err != nil || parsed != c || CellAt(c.Column(), c.Row()) != c || CellOf(c.Number()).In(c.Board()) != c {
			t.Errorf("cell %d, %v, does not come back: %v", uint8(c), c, err)
		}
	}
	if got := FormatMoves([]Cell{0, 8, 9, 40, 80}); got != "a1c3d1e5i9" {
		t.Errorf("got %s", got)
	}
}

func TestParseMoves(t *testing.T) {
	for _, tc := range []struct {
		text, want string
		bad        bool
	}{
		{"", "", false},
		{" B2, a1-c3 – I9\n", "b2a1c3i9", false},
		{"b2j1", "b2", true},
		{"b2a10", "b2", true},
		{"b2a", "b2", true},
		{"b 2", "", true},
		{"a0", "", true},
		{"é1", "", true},
		{"\xff1", "", true},
	} {
		moves, err := ParseMoves(tc.text)
		if FormatMoves(moves) != tc.want || isNotationError(err) != tc.bad {
			t.Errorf("%q: got %v, %v", tc.text, moves, err)
		}
	}
}

func TestGameAndMarkNames(t *testing.T) {
	for name, want := range map[string]Game{"classic": Classic, "MISERE": Misere, "vanishing": Vanishing, "Pick15": Pick15, "ultimate": Ultimate} {
		if got, err := ParseGame(name); got != want || err != nil {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
	if _, err := ParseGame("chess"); !isNotationError(err) {
		t.Errorf("chess: got %v", err)
	}
	if m, err := ParseMark("O"); m != O || err != nil {
		t.Errorf("O: got %v, %v", m, err)
	}
	if _, err := ParseMark(""); !isNotationError(err) {
		t.Errorf("no mark: got %v", err)
	}
}

func TestOnlyPick15ReadsNumbersAsMoves(t *testing.T) {
	for text, want := range map[string]string{"5, 2": "b2a1", "528": "b2a1c3", "b2 a1": "b2a1"} {
		if moves, err := Pick15.ParseMoves(text); err != nil || FormatMoves(moves) != want {
			t.Errorf("%q: got %v, %v, want %s", text, moves, err, want)
		}
	}
	if moves, err := Classic.ParseMoves("5"); !isNotationError(err) {
		t.Errorf("got %v, %v", moves, err)
	}
}
