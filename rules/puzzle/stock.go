package puzzle

import (
	"slices"

	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// A stock is all the puzzles of a game on one board, by goal, each as the moves that
// lead to it. No two are the same when turned or mirrored.
type stock map[int][][]rules.Cell

// takeStock collects a game's puzzles. It visits every position that play reaches if nobody
// overlooks a win in one move, the shortest rounds first.
func takeStock(e *computer.Engine, game rules.Game, more func() bool) (stock, error) {
	type round struct {
		moves    []rules.Cell
		position rules.Position
	}
	s, seen := stock{}, make([]bool, game.Indexes())
	for queue := []round{{position: game.Start(rules.X)}}; len(queue) > 0; queue = queue[1:] {
		if !more() {
			return nil, computer.ErrStopped
		}
		moves, p := queue[0].moves, queue[0].position
		if slices.ContainsFunc(p.Legal(), func(c rules.Cell) bool { return winsGame(p, c) }) {
			continue
		}
		if goal, unique := fastestWin(e, p); unique && showsItsGame(p) {
			s[goal] = append(s[goal], moves)
		}
		for _, c := range p.Legal() {
			next := after(p, c)
			if index := next.Index(); !seen[index] {
				seen[index] = true
				queue = append(queue, round{append(slices.Clip(moves), c), next})
			}
		}
	}
	for goal := range MaxGoal(game) + 1 {
		shuffle(s[goal])
	}
	return s, nil
}

// fastestWin returns how many moves of their own the player to move needs to force a win, and
// whether exactly one first move wins that fast.
func fastestWin(e *computer.Engine, p rules.Position) (goal int, unique bool) {
	values := e.Values(p)
	for _, c := range p.Legal() {
		switch moves := (values[c].Moves + 1) / 2; {
		case values[c].Result != computer.Win:
		case goal == 0 || moves < goal:
			goal, unique = moves, true
		case moves == goal:
			unique = false
		}
	}
	return goal, unique
}

// showsItsGame reports whether a position is typical of its game. It is false only early in
// Vanishing, before any mark is about to vanish.
func showsItsGame(p rules.Position) bool {
	_, fades := p.Fading()
	return fades || p.Game() != rules.Vanishing
}

// shuffle mixes the puzzles, because those that were found one after another look alike. The order
// is the same every time.
func shuffle(all [][]rules.Cell) {
	var d dice
	for i := range all {
		j := d.below(i + 1)
		all[i], all[j] = all[j], all[i]
	}
}

// turned returns moves on a board that is turned and mirrored in one of the eight ways.
func turned(moves []rules.Cell, d *dice) []rules.Cell {
	turns, mirrored := d.below(4), d.below(2) == 1
	cells := make([]rules.Cell, len(moves))
	for i, c := range moves {
		column, row := c.Column(), c.Row()
		for range turns {
			column, row = 2-row, column
		}
		if mirrored {
			column = 2 - column
		}
		cells[i] = rules.CellAt(column, row)
	}
	return cells
}
