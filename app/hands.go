package app

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/rules"
)

// row lays out a gridless game's tiles by number. It is no ARIA grid, which would
// give the secret away.
func (b *Board) row() app.UI {
	tile := b.tiles()
	tiles := make([]app.UI, 9)
	for i := range tiles {
		tiles[i] = tile(rules.CellOf(i + 1))
	}
	return app.Div().Class("ttt-row").Role("toolbar").Aria("label", say.Board.NumbersLabel).Body(tiles...)
}

func (b *Board) hands() app.UI {
	return app.Div().Class("ttt-hands").Body(hand(b.Position, rules.X), hand(b.Position, rules.O))
}

func hand(p rules.Position, m rules.Mark) app.UI {
	cards := []app.UI{badge(m)}
	for _, n := range p.Numbers(m).Slice() {
		cards = append(cards, app.Span().Class("ttt-card").DataSet("summed", flag(p.OnLine(rules.CellOf(n)))).Text(n))
	}
	label := fmt.Sprintf(say.Board.Hand, say.Board.Marks[m])
	return app.Div().Class("ttt-hand").DataSet("side", m.String()).Role("group").Aria("label", label).Body(
		app.Span().Class("ttt-hand-name").Aria("hidden", true).Text(label),
		app.Div().Class("ttt-cards").Body(cards...),
	)
}
