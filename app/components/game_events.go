package components

import (
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/rules"
)

// A Move is one that a [Game] tells of.
type Move struct {
	Round    int
	Number   int // in the round, from 1, counting those of [Game.Start]
	Mark     rules.Mark
	Cell     rules.Cell
	Position rules.Position // after it
}

// A Result is how a round ended, and the score with it.
type Result struct {
	Round              int
	Outcome            rules.Outcome
	WinsX, WinsO, Ties int

	First rules.Mark // who made the first move
	Moves string     // all of them, as links write them and [rules.ParseMoves] reads them
}

func (g *Game) do(a play.Action) { g.change(func() { g.table.Do(a) }) }

// change makes a change to the table, and tells the embedder of the moves that it has added.
func (g *Game) change(apply func()) {
	before := g.table.State().Match.Round.Moves()
	apply()
	next := g.table.State().Match
	moves := next.Round.Moves()
	same := 0
	for same < min(len(before), len(moves)) && before[same] == moves[same] {
		same++
	}
	for n := same; n < len(moves) && g.OnMove != nil; n++ {
		g.OnMove(g.ctx, Move{Round: next.Number(), Number: n + 1, Mark: next.Round.Mover(n), Cell: moves[n], Position: next.PositionAfter(n + 1)})
	}
	if same < len(moves) && next.Over() && g.OnRoundEnd != nil {
		score := next.Score()
		g.OnRoundEnd(g.ctx, Result{
			Round: next.Number(), Outcome: next.Outcome(), WinsX: score.X, WinsO: score.O, Ties: score.Ties,
			First: next.Round.First(), Moves: rules.FormatMoves(moves),
		})
	}
}
