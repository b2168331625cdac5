package page

import (
	"strings"
	"testing"

	"github.com/tictactoe/tictactoe/app/internal/testkit/fake"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// after returns the chart of a round, with at most so many pieces of its review done.
func after(pieces int, game rules.Game, moves string) plot {
	cells := fake.Cells(moves)
	r := fake.Must(computer.NewReview(game.Start(rules.X), cells))
	for range pieces {
		r = fake.Must(fake.Engine(game).Advance(r, nil))
	}
	return plot{Review: r, Moves: len(cells), Top: rules.X}
}

const ultimate = "e8d4c2i4g3a9c7g1a2a4b2f6h9e9f9i7i3h8e4f3h7e3d7c5g6a7h3a6c9g9c8g4f2g5b6i5h6h5f5e5e1d3c4a5"

func TestTheChartDrawsWhatIsKnownFromThePlayersSide(t *testing.T) {
	won := after(9, rules.Classic, "a1 a2 b1 b2 c1")
	lost := won
	lost.Top = rules.O
	for want, c := range map[string]plot{
		`"proved" d="M800 0L1000 0M600 0L800 0M400 0L600 0M200 50L400 0M0 50L200 50"`: won,
		`"estimated" d=""`:               won,
		`"cursor" d="M600 0V100"`:        won,
		`"mistakes" d="M400 0v0"`:        won,
		`"mistakes" d="M400 100v0"`:      lost,
		`"proved" d="M977 100L1000 100"`: after(2, rules.Ultimate, ultimate),
		`class="o" d="M1000 50L1000 50"`: after(0, rules.Ultimate, ultimate),
		`"estimated" d="M7`:              after(20, rules.Ultimate, ultimate),
	} {
		if got := c.svg(3); !strings.Contains(got, want) {
			t.Errorf("%s is not in %s", want, got)
		}
	}
}

func TestATapMeansTheNearestMoveOrAMistakeBesideIt(t *testing.T) {
	c := after(20, rules.Ultimate, ultimate) // Move 39 is a mistake.
	for at, want := range map[float64]int{-9: 0, 10.4: 10, 10.6: 11, 37.4: 37, 38.1: 39, 39.9: 39, 99: 44} {
		if got := c.moveAt(at / 44); got != want {
			t.Errorf("at %v: move %d, want %d", at, got, want)
		}
	}
}
