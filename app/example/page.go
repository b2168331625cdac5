// Example is a separate go-app program that embeds the components. It shows two independent games,
// and a board and a scoreboard that it drives itself. Run it with "make example", and start reading
// at page.go.
package main

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/components"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

func route() {
	spanish, err := components.LanguageOf("es")
	if err != nil {
		panic(err)
	}
	app.Route("/", func() app.Composer { return &arcade{spanish: spanish} })
}

type arcade struct {
	app.Compo
	spanish components.Language
	news    string
}

func (a *arcade) Render() app.UI {
	return app.Main().Body(
		app.Section().Body(
			&components.Game{NameX: "Ada", NameO: "Grace", Theme: components.Light, OnMove: a.onMove, OnRoundEnd: a.onRoundEnd},
			app.P().ID("news").Text(a.news),
		),
		&components.Game{Rules: rules.Vanishing, Computer: computer.Easy, Start: "a1 c3", NoScoreBoard: true, Language: a.spanish, Theme: components.Dark},
		&duel{},
	)
}

func (a *arcade) onMove(_ app.Context, m components.Move) {
	a.news = fmt.Sprintf("Move %d: %v on %v.", m.Number, m.Mark, m.Cell)
}

func (a *arcade) onRoundEnd(_ app.Context, r components.Result) {
	a.news = fmt.Sprintf("Round %d: %v after %s. Ada %d, Grace %d.", r.Round, r.Outcome, r.Moves, r.WinsX, r.WinsO)
}

// A duel keeps its own position and score, and uses Board and ScoreBoard only to show them.
type duel struct {
	app.Compo
	position rules.Position
	results  [rules.Tie + 1]int // results counts the rounds, indexed by their outcome.
	earlier  int                // earlier is the number of rounds before this one.
}

func (d *duel) Render() app.UI {
	return app.Section().Class("recoloured").Body(
		&components.ScoreBoard{
			WinsX: d.results[rules.XWon], WinsO: d.results[rules.OWon], Ties: d.results[rules.Tie],
			Round: d.earlier + 1, Turn: d.position.Turn(), Outcome: d.position.Outcome(), Theme: components.Light,
		},
		&components.Board{Position: d.position, OnPlay: d.onPlay, Theme: components.Light},
	)
}

// onPlay makes the move or, if the game is over, starts a new round.
func (d *duel) onPlay(_ app.Context, c rules.Cell) {
	if d.position.Over() {
		d.position, d.earlier = rules.Position{}, d.earlier+1
	} else if next, err := d.position.Play(c); err == nil {
		d.position = next
		d.results[next.Outcome()]++
	}
}
