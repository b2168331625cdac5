package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
)

// row lays out the tiles of Pick 15 in the order of their numbers. The row does not have the ARIA
// role "grid", because that would tell a screen reader that the game is secretly a 3×3 board.
func (b *Board) row() app.UI {
	tile := b.tiles()
	tiles := make([]app.UI, 9)
	for i := range tiles {
		tiles[i] = new(tile(rules.CellOf(i + 1)))
	}
	return app.Div().Class("ttt-row").Role("toolbar").Aria("label", b.Language.get().Say("board.numbers")).Body(tiles...)
}

func (b *Board) hands() app.UI {
	return app.Div().Class("ttt-hands").Body(b.hand(rules.X), b.hand(rules.O))
}

func (b *Board) hand(m rules.Mark) app.UI {
	p, cards := b.Position, []app.UI{ui.Badge(m)}
	for _, n := range p.Numbers(m).Slice() {
		cards = append(cards, ui.Number(n).Class("ttt-card").DataSet("summed", ui.Flag(p.OnLine(rules.CellOf(n)))))
	}
	label := b.Language.get().Say("board.hand", "mark", words.Mark(m))
	return app.Div().Class("ttt-hand").DataSet("side", m.String()).Role("group").Aria("label", label).Body(
		app.Span().Class("ttt-hand-name").Aria("hidden", true).Dir("auto").Body(ui.Text(label)),
		app.Div().Class("ttt-cards").Body(cards...),
	)
}
