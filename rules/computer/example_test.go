package computer_test

import (
	"fmt"
	"math/rand/v2"

	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

func ExampleEngine_Move() {
	engine := computer.New(rules.Classic, nil)
	random := rand.New(rand.NewPCG(1, 5))

	var p rules.Position
	for p.Outcome() == rules.Undecided {
		move, _ := engine.Move(p, computer.Expert, random, nil)
		p, _ = p.Play(move)
	}
	fmt.Println(p.Outcome())
	// Output: tie
}

func ExampleEngine_Values() {
	values := computer.New(rules.Vanishing, nil).Values(rules.Vanishing.Start(rules.X))

	edge, _ := rules.ParseCell("b1")
	fmt.Println(values[edge].Result, "in", values[edge].Moves)
	// Output: win in 13
}
