package puzzle_test

import (
	"fmt"

	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

func Example() {
	var maker puzzle.Maker
	date, _ := puzzle.ParseDate("2026-01-01")
	first, _ := maker.Daily(date, 0, nil)
	position, _ := first.Position()
	verdict, _ := puzzle.Judge(computer.New(first.Game, nil), position, rules.X, first.Goal, nil)

	fmt.Printf("%v\n%v: X wins in %d, from %v\n", position, first.Game, verdict.Moves, verdict.Next)
	// Output:
	// ..x
	// x.o
	// oxo
	// classic: X wins in 2, from b1
}
