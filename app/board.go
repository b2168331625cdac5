package app

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// A Board shows a position of any game, and reports the cells that are chosen
// on it. It never changes the position: its owner does.
type Board struct {
	app.Compo

	Position rules.Position

	// OnPlay gets every cell that is tapped or typed, legal or not. The board can
	// be a frame behind its owner, so only the owner's position can tell.
	OnPlay func(app.Context, rules.Cell)

	Waiting     bool // shows that no move is wanted now
	ShowNumbers bool // lays the magic square on the tiles, and digits pick those numbers
	Revealed    bool // arranges the numbers of a gridless game as the magic square

	Hints  []rules.Cell
	Values map[rules.Cell]computer.Value

	cursor rules.Cell // the tile that is the board's one tab stop
}

// Render implements [app.Composer].
func (b *Board) Render() app.UI {
	p := b.Position
	layout, body := "grid", b.grid
	if p.Game().Gridless() {
		layout, body = "row", b.row
	}
	return app.Div().Class("ttt-board").
		DataSet("layout", layout).
		DataSet("size", p.Game().Size()).
		DataSet("turn", mover(p).String()).
		DataSet("end", endOf(p)).
		DataSet("revealed", flag(b.Revealed)).
		OnClick(b.onClick).
		OnKeyDown(b.onKeyDown).
		Body(
			&patches{Boards: patchesOf(p)},
			body(),
			&strikes{Lines: p.Lines()},
			when(p.Game().Gridless(), b.hands),
		)
}

func (b *Board) grid() app.UI {
	tile, size := b.tiles(), b.Position.Game().Size()
	rows := make([]app.UI, size)
	for row := range rows {
		cells := make([]app.UI, size)
		for column := range cells {
			cells[column] = app.Div().Role("gridcell").Body(tile(rules.CellAt(column, row)))
		}
		rows[row] = app.Div().Role("row").Body(cells...)
	}
	return app.Div().Class("ttt-tiles").Role("grid").Aria("label", say.Board.Label).Body(rows...)
}

// tiles asks the position once for what all tiles share, and returns their maker.
func (b *Board) tiles() func(rules.Cell) app.UI {
	p, tabStop := b.Position, b.tabStop()
	legal := p.Legal()
	last, moved := p.Last()
	fading, fades := p.Fading()
	return func(c rules.Cell) app.UI {
		tile := &Tile{
			Game:       p.Game(),
			Cell:       c,
			Mark:       p.At(c),
			Playable:   !b.Waiting && slices.Contains(legal, c),
			TabStop:    c == tabStop,
			Last:       moved && c == last,
			Fading:     fades && c == fading,
			OnLine:     legal == nil && p.OnLine(c),
			Hinted:     slices.Contains(b.Hints, c),
			ShowNumber: b.ShowNumbers,
			Value:      b.Values[c],
		}
		if hasSmallBoards(p.Game()) {
			tile.Closed = p.BoardOutcome(c.Board())
		}
		return tile
	}
}

// mover returns who is to move, or Nobody once the game is over.
func mover(p rules.Position) rules.Mark {
	if p.Outcome() != rules.Undecided {
		return rules.Nobody
	}
	return p.Turn()
}

// endOf tells the stylesheet whether a line has won the game for its maker.
func endOf(p rules.Position) string {
	switch p.Outcome().Winner() {
	case p.Turn().Other():
		return "won"
	case p.Turn():
		return "lost"
	default:
		return ""
	}
}
