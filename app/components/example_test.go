package components_test

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/components"
	"github.com/tictactoe/tictactoe/rules"
)

// Two games on one page, the second with no scoreboard. The folder app/example
// holds a whole program that serves such a page.
func ExampleGame() {
	page := app.Main().Body(
		&components.Game{},
		&components.Game{Rules: rules.Ultimate, NoScoreBoard: true},
	)

	html := app.HTMLString(page)
	fmt.Println(strings.Count(html, "data-cell="), "tiles,", strings.Count(html, "data-round"), "scoreboard")
	// Output: 90 tiles, 1 scoreboard
}

func ExampleGame_Err() {
	game := &components.Game{Start: "b2 a1 b2"}
	fmt.Println(game.Err())
	// Output: bad start position: move 3, b2: the cell is taken
}

// A puzzle is a component that keeps its own position, and uses a Board to show it.
type puzzle struct {
	app.Compo
	position rules.Position
}

func (p *puzzle) Render() app.UI {
	return &components.Board{
		Position: p.position,
		// Play returns the same position for an illegal move.
		OnPlay: func(_ app.Context, c rules.Cell) { p.position, _ = p.position.Play(c) },
	}
}

func ExampleBoard() {
	start, _ := rules.Position{}.Play(rules.CellOf(5))

	html := app.HTMLString(&puzzle{position: start})
	fmt.Println(strings.Contains(html, `aria-label="b2, centre, X, last move"`))
	// Output: true
}

func ExampleLanguageOf() {
	spanish, _ := components.LanguageOf("es")

	html := app.HTMLString(&components.ScoreBoard{Language: spanish, Theme: components.Dark})
	fmt.Println(strings.Contains(html, "Jugador 1"))
	// Output: true
}
