package rules_test

import (
	"errors"
	"fmt"

	"github.com/tictactoe/tictactoe/rules"
)

func Example() {
	moves, _ := rules.ParseMoves("a1 b1 b2 c1 c3")

	var start rules.Position // The zero value is Classic, with X to move.
	end, _ := start.Play(moves...)

	fmt.Println(end)
	fmt.Println(end.Outcome(), end.Lines())
	// Output:
	// xoo
	// .x.
	// ..x
	// x-won [2 + 5 + 8 = 15]
}

func ExampleNumbers_Lines() {
	fmt.Println(rules.NumbersOf(6, 9).Lines())
	fmt.Println(rules.NumbersOf(2, 4, 6, 7, 9).Lines())
	// Output:
	// []
	// [2 + 4 + 9 = 15 2 + 6 + 7 = 15]
}

func ExamplePosition_Play_illegal() {
	centre := rules.CellOf(5)
	_, err := rules.Misere.Start(rules.O).Play(centre, centre)

	fmt.Println(err)
	fmt.Println(errors.Is(err, rules.ErrTaken))
	// Output:
	// move 2, b2: the cell is taken
	// true
}

func ExamplePosition_Threats() {
	p, _ := rules.Pick15.Start(rules.X).Play(rules.CellOf(2), rules.CellOf(9), rules.CellOf(5))
	for _, t := range p.Threats(rules.X) {
		fmt.Println(t.Have, "needs", t.Need)
	}
	// Output: [2 5] needs 8
}
