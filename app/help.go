package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/rules"
)

func (p *page) helpDialog() dialog {
	game := p.table.match.Game
	return dialog{say.Help.Title, func() []app.UI {
		body := []app.UI{app.P().Text(say.Games[game].Rules)}
		// The square is a gridless game's secret, and "Reveal" tells it.
		if !game.Gridless() {
			body = append(body,
				app.H3().Text(say.Help.TrickTitle),
				magicSquare(),
				app.P().Text(say.Help.Trick),
				app.P().Text(say.Help.TryIt),
			)
		}
		return append(body, app.H3().Text(say.Help.KeysTitle), app.P().Text(say.Help.Keys))
	}}
}

// magicSquare marks the line that the help text gives as its example.
func magicSquare() app.UI {
	example := rules.NumbersOf(2, 5, 8)
	cells := make([]app.UI, 9)
	for i := range cells {
		n := rules.Cell(i).Number()
		cells[i] = app.Span().DataSet("summed", flag(example.Has(n))).Text(n)
	}
	return app.Div().Class("square").Role("img").Aria("label", say.Help.Square).Body(cells...)
}
