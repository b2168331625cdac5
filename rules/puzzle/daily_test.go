package puzzle

import (
	_ "embed"
	"errors"
	"flag"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

const tenYears = 3653

var every = flag.Int("every", 29, "check one date in so many of the first ten years; 1 checks them all")

var engines sync.Map

func engine(game rules.Game) *computer.Engine {
	if _, found := engines.Load(game); !found {
		engines.Store(game, computer.New(game, nil))
	}
	e, _ := engines.Load(game)
	return e.(*computer.Engine)
}

var maker = Maker{Engine: engine}

func daily(tb testing.TB, date Date, number int) (Puzzle, rules.Position) {
	tb.Helper()
	p, err := maker.Daily(date, number, nil)
	position, illegal := p.Position()
	if err := errors.Join(err, illegal); err != nil {
		tb.Fatalf("%v, puzzle %d: %v", date, number, err)
	}
	return p, position
}

// wins reports whether a side can force a win. It tries every move with package rules alone, so it
// shares no code with the engine.
func wins(p rules.Position, side rules.Mark, moves int) bool {
	switch {
	case p.Outcome() != rules.Undecided:
		return p.Outcome().Winner() == side
	case p.Turn() == side:
		return moves > 0 && slices.ContainsFunc(p.Legal(), func(c rules.Cell) bool { return wins(after(p, c), side, moves-1) })
	default:
		return !slices.ContainsFunc(p.Legal(), func(c rules.Cell) bool { return !wins(after(p, c), side, moves) })
	}
}

func rightMoves(p rules.Position, goal int) []rules.Cell {
	return slices.DeleteFunc(p.Legal(), func(c rules.Cell) bool { return !wins(after(p, c), p.Turn(), goal-1) })
}

// golden is a year of puzzles. Never edit it: players share dates, and keep records of them.
//
//go:embed testdata/2027.txt
var golden string

// The browser tests also run this test in the wasm.
func TestAYearOfPuzzlesNeverChanges(t *testing.T) {
	want := strings.Split(strings.TrimSpace(golden), "\n")
	for day := range 365 {
		date := DateOf(2027, time.January, 1+day)
		got := date.String()
		for number := range PerDay {
			p, _ := daily(t, date, number)
			got += fmt.Sprintf(" %v,%v,%s,%d", p.Game, p.First, rules.FormatMoves(p.Moves), p.Goal)
		}
		if got != want[day] {
			t.Fatalf("\n got %s\nwant %s", got, want[day])
		}
	}
}

func TestEachPuzzleHasItsWinNoneSoonerAndOneFirstMove(t *testing.T) {
	goals := [PerDay][2]int{{2, 2}, {3, 4}, {2, 4}}
	for date := FirstDate; date < FirstDate+tenYears; date += Date(*every) {
		for number := range PerDay {
			p, position := daily(t, date, number)
			if p.Game != Games(date)[number] || position.Turn() != rules.X || p.Goal < goals[number][0] || p.Goal > goals[number][1] {
				t.Fatalf("%v: %+v", date, p)
			}
			right := rightMoves(position, p.Goal)
			if len(right) != 1 || wins(position, rules.X, p.Goal-1) {
				t.Fatalf("%v: %v are right in %+v, or it can be won sooner", date, right, p)
			}
			// Judge must agree, so that the puzzle's link opens within the budget and its hint is
			// true.
			if v, err := Judge(engine(p.Game), position, rules.X, p.Goal, nil); err != nil || v != (Verdict{Wins: true, Moves: p.Goal, Next: right[0]}) {
				t.Fatalf("%v: %+v is judged %+v, %v", date, p, v, err)
			}
		}
	}
}

// shape returns a text that is the same for puzzles that are turned or mirrored copies of each
// other.
func shape(p Puzzle) string {
	var views []string
	size := p.Game.Size()
	for view := range 8 {
		var moves []rules.Cell
		for _, c := range p.Moves {
			column, row := c.Column(), c.Row()
			if view&1 != 0 {
				column = size - 1 - column
			}
			if view&2 != 0 {
				row = size - 1 - row
			}
			if view&4 != 0 {
				column, row = row, column
			}
			moves = append(moves, rules.CellAt(column, row))
		}
		position, _ := p.Game.Start(p.First).Play(moves...)
		if p.Game == rules.Vanishing {
			views = append(views, rules.FormatMoves(moves[len(moves)-6:]))
		} else {
			views = append(views, position.String())
		}
	}
	return fmt.Sprint(p.Game == rules.Misere, slices.Min(views))
}

func TestNoPuzzleComesAgainWithin60Days(t *testing.T) {
	// The small games are cheap, so every date is checked. Ultimate is checked for only as many
	// days as the sample has.
	for number, days := range [PerDay]Date{LastDate - FirstDate, LastDate - FirstDate, Date(tenYears / *every)} {
		seen := map[string]Date{}
		for date := FirstDate; date <= FirstDate+days; date++ {
			p, _ := daily(t, date, number)
			if date-seen[shape(p)] <= 60 {
				t.Fatalf("%v has a puzzle of %v: %+v", date, seen[shape(p)], p)
			}
			seen[shape(p)] = date
		}
	}
}

func TestTheThirdGrowsHarderFromMondayToTheWeekend(t *testing.T) {
	var goals []int
	for day := range 7 {
		p, _ := daily(t, DateOf(2026, time.December, 28+day), 2)
		goals = append(goals, p.Goal)
	}
	if want := []int{2, 2, 3, 3, 3, 4, 4}; !slices.Equal(goals, want) {
		t.Errorf("got %v, want %v", goals, want)
	}
}

func TestStoppingAMakerChangesNoPuzzle(t *testing.T) {
	fresh := Maker{Engine: engine}
	for number := range PerDay {
		calls := 0
		_, err := fresh.Daily(LastDate, number, func() bool { calls++; return calls < 20 })
		got, _ := fresh.Daily(LastDate, number, nil)
		if want, _ := daily(t, LastDate, number); !errors.Is(err, computer.ErrStopped) || !slices.Equal(got.Moves, want.Moves) {
			t.Errorf("%v, and then %v in place of %v", err, got, want)
		}
	}
}

func TestDailyRefusesWhatItDoesNotHave(t *testing.T) {
	_, early := maker.Daily(FirstDate-1, 0, nil)
	_, late := maker.Daily(LastDate+1, 0, nil)
	_, fourth := maker.Daily(FirstDate, PerDay, nil)
	if !errors.Is(early, ErrDate) || !errors.Is(late, ErrDate) || !errors.Is(fourth, ErrNumber) {
		t.Errorf("got %v; %v; %v", early, late, fourth)
	}
}

func TestTheZeroMakerMakesTheSamePuzzles(t *testing.T) {
	for number := range PerDay {
		got, err := new(Maker).Daily(FirstDate, number, nil)
		if want, _ := daily(t, FirstDate, number); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %v, %v, want %v", got, err, want)
		}
	}
}
