// Example is a separate go-app program that uses the components. Run it with "make example".
//
// This file is the whole of plain tic-tac-toe, and works in any go-app program that calls route. The
// second page, in gallery.go, shows whole games in other colours and languages.
package main

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/components"
	"github.com/tictactoe/tictactoe/rules"
)

func route() {
	app.Route("/", func() app.Composer { return &ticTacToe{} })
}

// The zero value is round 1, with an empty board and X to move.
type ticTacToe struct {
	app.Compo
	position rules.Position
	earlier  []rules.Outcome // earlier is how each round before this one ended.
}

func (t *ticTacToe) Render() app.UI {
	// The score is counted afresh at each render, so no win can be counted twice.
	score := map[rules.Outcome]int{t.position.Outcome(): 1}
	for _, outcome := range t.earlier {
		score[outcome]++
	}
	return app.Main().Style("display", "grid").Style("gap", "0.5rem").Style("max-width", "24rem").Style("margin", "auto").Body(
		app.Raw("<style>"+components.Stylesheet()+"</style>"),
		&components.ScoreBoard{
			WinsX: score[rules.XWon], WinsO: score[rules.OWon], Ties: score[rules.Tie],
			Round: len(t.earlier) + 1, Turn: t.position.Mover(), Outcome: t.position.Outcome(),
		},
		&components.Status{Position: t.position},
		&components.Board{Position: t.position, OnPlay: t.onPlay},
		app.Button().Text("New round").OnClick(t.onNewRound),
		app.Button().Text("Reset scores").OnClick(t.onReset),
	)
}

// onPlay can ignore the error, because an illegal move leaves the position as it was.
func (t *ticTacToe) onPlay(_ app.Context, c rules.Cell) {
	t.position, _ = t.position.Play(c)
}

// onNewRound clears the board. After a finished round, the other player starts.
func (t *ticTacToe) onNewRound(app.Context, app.Event) {
	if t.position.Over() {
		t.earlier = append(t.earlier, t.position.Outcome())
	}
	first := rules.X
	if len(t.earlier)%2 == 1 {
		first = rules.O
	}
	t.position = rules.Classic.Start(first)
}

func (t *ticTacToe) onReset(app.Context, app.Event) {
	t.position, t.earlier = rules.Position{}, nil
}
