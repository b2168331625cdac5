package app_test

import (
	"fmt"
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app"
	"github.com/tictactoe/tictactoe/rules"
)

// Two games on one page, the second with no scoreboard. The folder app/example
// holds a whole program that serves such a page.
func ExampleGame() {
	page := goapp.Main().Body(
		&app.Game{},
		&app.Game{Rules: rules.Ultimate, NoScoreBoard: true},
	)

	html := goapp.HTMLString(page)
	fmt.Println(strings.Count(html, "data-cell="), "tiles,", strings.Count(html, "data-round"), "scoreboard")
	// Output: 90 tiles, 1 scoreboard
}

// A puzzle owns a position, and uses a Board alone.
type puzzle struct {
	goapp.Compo
	position rules.Position
}

func (p *puzzle) Render() goapp.UI {
	return &app.Board{
		Position: p.position,
		// Play returns the same position for an illegal move.
		OnPlay: func(_ goapp.Context, c rules.Cell) { p.position, _ = p.position.Play(c) },
	}
}

func ExampleBoard() {
	start, _ := rules.Position{}.Play(rules.CellOf(5))

	html := goapp.HTMLString(&puzzle{position: start})
	fmt.Println(strings.Contains(html, `aria-label="b2, centre, X, last move"`))
	// Output: true
}

func ExampleLanguageOf() {
	spanish, _ := app.LanguageOf("es")

	html := goapp.HTMLString(&app.ScoreBoard{Language: spanish, Theme: app.Dark})
	fmt.Println(strings.Contains(html, "Jugador 1"))
	// Output: true
}
