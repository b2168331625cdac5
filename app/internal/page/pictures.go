package page

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/rules"
)

func gameArt(g rules.Game) app.UI {
	return app.Raw(`<svg class="art" viewBox="0 0 36 36" aria-hidden="true">` + pictures[g] + `</svg>`)
}

// pictures holds the picture on each game's card, as SVG on a 36×36 grid.
var pictures = map[rules.Game]string{
	rules.Classic:   grid + cross("", 6, 6) + cross("", 18, 18) + cross("", 30, 30) + ring(30, 6) + ring(6, 18),
	rules.Misere:    grid + ring(6, 18) + ring(18, 18) + ring(30, 18) + ban,
	rules.Vanishing: grid + cross("gone", 6, 30) + cross("going", 18, 18) + cross("", 30, 6) + ring(6, 6) + ring(30, 30),
	rules.Pick15:    numberCard(1, 3, 2) + numberCard(13, 3, 5) + numberCard(25, 3, 8) + makes15,
	rules.Ultimate:  nineGrids() + openBoard + cross("", 6, 6) + ring(18, 18),
}

// The stylesheet colours these shapes by their classes.
const (
	grid      = `<path class="grid" d="M12 1v34M24 1v34M1 12h34M1 24h34"/>`
	ban       = `<circle class="ban" cx="18" cy="18" r="16.5"/><path class="ban" d="M6.3 6.3 29.7 29.7"/>`
	makes15   = `<text class="sum" x="18" y="33">=15</text>`
	openBoard = `<rect x="24.5" y="0.5" width="10.5" height="10.5" rx="2"/>`
)

func cross(class string, centreX, centreY int) string {
	return fmt.Sprintf(`<path class="x %s" d="m%d %d 6 6m0-6-6 6"/>`, class, centreX-3, centreY-3)
}

func ring(centreX, centreY int) string {
	return fmt.Sprintf(`<circle class="o" cx="%d" cy="%d" r="3.3"/>`, centreX, centreY)
}

func numberCard(left, top, number int) string {
	return fmt.Sprintf(`<rect x="%d" y="%d" width="10" height="15" rx="2.5"/><text x="%d" y="%d">%d</text>`, left, top, left+5, top+11, number)
}

func nineGrids() (drawing string) {
	for b := range rules.Cell(9) {
		drawing += fmt.Sprintf(`<path class="grid fine" d="m%d %dv9m3-9v9m-6-6h9m-9 3h9"/>`, b.Column()*12+4, b.Row()*12+1)
	}
	return drawing
}

// picture illustrates a game in "How to play". Ultimate's shows how a move decides the next board.
func (d drawer) picture(game rules.Game) app.UI {
	if !game.HasSmallBoards() {
		return gameArt(game)
	}
	boards := make([]app.UI, 9)
	for i := range boards {
		boards[i] = app.Div().Class("ttt-small").Body(ui.GridArt())
	}
	return app.Div().Class("teaching").Role("img").Aria("label", d.say.Say("help.ultimatePicture")).
		Body(app.Div().Class("ttt-backdrop").DataSet("nine", true).Body(boards...), ui.SendsArt())
}

// magicSquare draws the magic square, and highlights the line that the help text uses as its
// example.
func (d drawer) magicSquare() app.UI {
	example := rules.NumbersOf(2, 5, 8)
	cells := make([]app.UI, 9)
	for i := range cells {
		n := rules.Cell(i).Number()
		cells[i] = ui.Number(n).DataSet("summed", ui.Flag(example.Has(n)))
	}
	return app.Div().Class("square").Role("img").Aria("label", d.say.Say("help.square")).Body(cells...)
}
