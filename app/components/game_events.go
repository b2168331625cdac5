package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/rules"
)

// A Move describes one move to [Game.OnMove].
type Move struct {
	Round    int
	Number   int // Number is the move's place in the round, from 1. The moves of [Game.Start] count too.
	Mark     rules.Mark
	Cell     rules.Cell
	Position rules.Position // Position is the position after the move.
}

// A Result describes a finished round to [Game.OnRoundEnd]. The score includes that round.
type Result struct {
	Round              int
	Outcome            rules.Outcome
	WinsX, WinsO, Ties int

	First rules.Mark // First is who made the round's first move.
	Moves string     // Moves is all the round's moves, in the form that [rules.ParseMoves] reads.
}

func (g *Game) onPlay(_ app.Context, c rules.Cell) { g.do(play.Tap(c)) }

func (g *Game) do(a play.Action) { g.change(func() { g.table.Do(a) }) }

// change applies a change to the match, and then calls OnMove and OnRoundEnd for any moves that the
// change added.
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
		g.OnMove(g.ctx, Move{
			Round: next.Number(), Number: n + 1, Mark: next.Round.Mover(n),
			Cell: moves[n], Position: next.PositionAfter(n + 1),
		})
	}
	if same < len(moves) && next.Over() && g.OnRoundEnd != nil {
		score := next.Score()
		g.OnRoundEnd(g.ctx, Result{
			Round: next.Number(), Outcome: next.Outcome(), WinsX: score.X, WinsO: score.O, Ties: score.Ties,
			First: next.Round.First(), Moves: rules.FormatMoves(moves),
		})
	}
}
