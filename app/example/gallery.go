package main

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/components"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// This page adds its own route, so that deleting the file removes it.
func init() {
	spanish, err := components.LanguageOf("es")
	if err != nil {
		panic(err)
	}
	app.Route("/gallery", func() app.Composer { return &gallery{spanish: spanish} })
}

// A gallery shows two independent games, in different colours, themes and languages.
type gallery struct {
	app.Compo
	spanish components.Language
	news    string
}

func (g *gallery) Render() app.UI {
	const columns = "repeat(auto-fill, minmax(18rem, 24rem))"
	return app.Main().Style("display", "grid").Style("grid-template-columns", columns).Style("gap", "1rem").Body(
		app.Section().Style("--ttt-x", "purple").Style("--ttt-o", "teal").Body(
			&components.Game{NameX: "Ada", NameO: "Grace", Theme: components.Light, OnRoundEnd: g.onRoundEnd},
			app.P().Text(g.news),
		),
		&components.Game{
			Rules: rules.Vanishing, Computer: computer.Easy, Start: "a1 c3",
			NoScoreBoard: true, Language: g.spanish, Theme: components.Dark,
		},
	)
}

func (g *gallery) onRoundEnd(_ app.Context, r components.Result) {
	g.news = fmt.Sprintf("Round %d: %v after %s. Ada %d, Grace %d.", r.Round, r.Outcome, r.Moves, r.WinsX, r.WinsO)
}
