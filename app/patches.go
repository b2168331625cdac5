package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/rules"
)

// patches draws what lies under the tiles: one grid, or Ultimate's nine.
type patches struct {
	app.Compo
	Boards []patch
}

type patch struct {
	open    bool
	outcome rules.Outcome
}

func patchesOf(p rules.Position) []patch {
	if !hasSmallBoards(p.Game()) {
		return make([]patch, 1)
	}
	boards := make([]patch, 9)
	for i := range boards {
		boards[i].outcome = p.BoardOutcome(rules.Cell(i))
	}
	for _, c := range p.Legal() {
		boards[c.Board()].open = true
	}
	return boards
}

func (p *patches) Render() app.UI {
	return app.Div().Class("ttt-patches").Body(app.Range(p.Boards).Slice(func(i int) app.UI {
		board := p.Boards[i]
		return app.Div().Class("ttt-patch").
			DataSet("open", flag(board.open)).
			DataSet("closed", flag(board.outcome != rules.Undecided)).
			DataSet("of", board.outcome.Winner().String()).
			Body(gridArt(), when(board.outcome.Winner() != rules.Nobody, markArt))
	}))
}
