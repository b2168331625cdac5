package rules

import (
	"strings"
	"testing"
)

func TestVanishingRemovesTheOldestMark(t *testing.T) {
	if c, ok := play(t, Vanishing, "a1 a2 b1 b2 c3").Fading(); ok {
		t.Errorf("%v fades while O has only two marks", c)
	}
	if c, _ := play(t, Vanishing, "a1 a2 b1 b2 c3 a3").Fading(); c.String() != "a1" {
		t.Errorf("%v fades, want a1", c)
	}
	if c, _ := play(t, Vanishing, "a1 a2 b1 b2 c3 a3").Oldest(O); c.String() != "a2" {
		t.Errorf("O's oldest is %v, want a2", c)
	}
	if got, want := play(t, Vanishing, "a1 a2 b1 b2 c3 a3 c1").String(), ".xx\noo.\no.x"; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestVanishingIsATieAfter100Moves(t *testing.T) {
	// Both players go round the rim, and never hold a side of it.
	laps := cells(t, strings.Repeat("a1 b1 c1 c2 c3 b3 a3 a2 ", 13))
	p, err := Vanishing.Start(X).Play(laps[:99]...)
	if err != nil || p.Outcome() != Undecided {
		t.Fatalf("after 99 moves: %v, %v", p.Outcome(), err)
	}
	if p, err = p.Play(laps[99]); err != nil || p.Outcome() != Tie {
		t.Errorf("after 100 moves: %v, %v", p.Outcome(), err)
	}
}

func TestLifeCountsTheMovesUntilAMarkGoes(t *testing.T) {
	for moves, want := range map[string][9]int{
		"":                     {},
		"b2 a1 c3":             {3, 0, 0, 0, 2, 0, 0, 0, 3},
		"a1 a2 b1 b2 c3 a3 c1": {0, 1, 3, 1, 2, 0, 3, 0, 2},
	} {
		for c := range Cell(9) {
			if got := play(t, Vanishing, moves).Life(c); got != want[c] {
				t.Errorf("after %q, %v has %d, want %d", moves, c, got, want[c])
			}
		}
	}
	if got := play(t, Classic, "a1").Life(0); got != 0 {
		t.Errorf("a mark of Classic has %d", got)
	}
}
