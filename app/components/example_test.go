package components_test

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/components"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// An arcade is a page with a game on it. The folder app/example holds a whole program like it.
type arcade struct{ app.Compo }

func (*arcade) Render() app.UI {
	return app.Main().Body(
		app.Raw("<style>"+components.Stylesheet()+"</style>"),
		&components.Game{Rules: rules.Vanishing, Computer: computer.Easy},
	)
}

func route() {
	app.Route("/", func() app.Composer { return &arcade{} })
}

func ExampleGame() {
	route() // In a browser, app.RunWhenOnBrowser would now show the page.
	html := app.HTMLString(&arcade{})

	fmt.Println(strings.Contains(html, "Your turn"))
	// Output: true
}

// A page can hold any number of games. The second one here has no scoreboard.
func ExampleGame_several() {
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

// A duel keeps its own position, and uses a Board to show it.
type duel struct {
	app.Compo
	position rules.Position
}

func (d *duel) Render() app.UI {
	return &components.Board{Position: d.position, OnPlay: d.onPlay}
}

// onPlay can ignore the error, because an illegal move leaves the position unchanged.
func (d *duel) onPlay(_ app.Context, c rules.Cell) {
	d.position, _ = d.position.Play(c)
}

func ExampleBoard() {
	d := &duel{}
	d.onPlay(app.Context{}, rules.CellOf(5))

	fmt.Println(strings.Contains(app.HTMLString(d), `aria-label="b2, centre, X, last move"`))
	// Output: true
}

func ExampleTile() {
	tile := &components.Tile{Cell: rules.CellAt(0, 0), Mark: rules.O, Last: true}

	fmt.Println(regexp.MustCompile(`aria-label="[^"]*"`).FindString(app.HTMLString(tile)))
	// Output: aria-label="a1, top left, O, last move"
}

func ExampleScoreBoard() {
	score := &components.ScoreBoard{NameX: "Ada", WinsX: 2, WinsO: 1, Round: 4, Turn: rules.O}

	fmt.Println(textOf(score))
	// Output: Ada Wins as X: 2 Round 4 Ties 0 Player 2 Wins as O: 1
}

func ExampleStatus() {
	position, _ := rules.Position{}.Play(rules.CellOf(5))
	status := &components.Status{Position: position, NameX: "Ada"}

	fmt.Println(textOf(status))
	// Output: Ada chose: centre. Player 2’s turn .
}

func ExampleLanguageOf() {
	spanish, _ := components.LanguageOf("es")

	html := app.HTMLString(&components.ScoreBoard{Language: spanish, Theme: components.Dark})
	fmt.Println(strings.Contains(html, "Jugador 1"))
	// Output: true
}

// textOf returns a component's HTML without its tags.
func textOf(component app.UI) string {
	text := regexp.MustCompile(`<[^>]*>`).ReplaceAllString(app.HTMLString(component), " ")
	return strings.Join(strings.Fields(text), " ")
}
