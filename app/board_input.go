package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/rules"
)

func (b *Board) onClick(ctx app.Context, e app.Event) {
	if c, ok := cellOf(e); ok {
		b.play(ctx, c)
	}
}

func (b *Board) onFocusIn(ctx app.Context, e app.Event) {
	c, ok := cellOf(e)
	if !ok || c == b.cursor {
		ctx.PreventUpdate()
		return
	}
	b.cursor = c
}

// onKeyDown leaves Enter and Space to the tile, which is a real button.
func (b *Board) onKeyDown(ctx app.Context, e app.Event) {
	if hasModifier(e) {
		return
	}
	key := e.Get("key").String()
	target, moves := b.step(key)
	digit, plays := digitOf(key)
	if plays {
		target = b.cellFor(digit)
		b.play(ctx, target)
	}
	if moves || plays {
		e.PreventDefault()
		b.cursor = target
		b.JSValue().Call("querySelector", `[data-cell="`+target.String()+`"]`).Call("focus")
	}
}

func (b *Board) play(ctx app.Context, c rules.Cell) {
	if b.OnPlay != nil {
		b.OnPlay(ctx, c)
	}
}

// tabStop is the cursor, brought back onto the board if the game has changed.
func (b *Board) tabStop() rules.Cell {
	if hasSmallBoards(b.Position.Game()) {
		return b.cursor
	}
	return b.cursor.Place()
}

// step returns the tile that a key moves to, stopping at the edges.
func (b *Board) step(key string) (rules.Cell, bool) {
	game, at := b.Position.Game(), b.tabStop()
	column, row, width, height := at.Column(), at.Row(), game.Size(), game.Size()
	inARow := game.Gridless() && !b.Revealed
	if inARow {
		column, row, width, height = at.Number()-1, 0, 9, 1
	}
	switch key {
	case "ArrowLeft":
		column = max(column-1, 0)
	case "ArrowRight":
		column = min(column+1, width-1)
	case "ArrowUp":
		row = max(row-1, 0)
	case "ArrowDown":
		row = min(row+1, height-1)
	case "Home":
		column = 0
	case "End":
		column = width - 1
	default:
		return at, false
	}
	if inARow {
		return rules.CellOf(column + 1), true
	}
	return rules.CellAt(column, row), true
}

// cellFor returns the cell that a digit stands for: in the one open board, or
// with a choice of boards, in the cursor's.
func (b *Board) cellFor(digit int) rules.Cell {
	place := rules.Cell(digit - 1)
	if b.ShowNumbers || b.Position.Game().Gridless() {
		place = rules.CellOf(digit)
	}
	board, only := onlyBoard(b.Position)
	if !only {
		board = b.tabStop().Board()
	}
	return place.In(board)
}

// onlyBoard returns the small board that holds every legal move, if one does.
func onlyBoard(p rules.Position) (rules.Cell, bool) {
	legal := p.Legal()
	if len(legal) == 0 {
		return 0, false
	}
	return legal[0].Board(), legal[0].Board() == legal[len(legal)-1].Board()
}

func cellOf(e app.Event) (rules.Cell, bool) {
	tile := e.Get("target").Call("closest", "[data-cell]")
	if !tile.Truthy() {
		return 0, false
	}
	c, err := rules.ParseCell(tile.Call("getAttribute", "data-cell").String())
	return c, err == nil
}

func digitOf(key string) (int, bool) {
	if len(key) != 1 || key < "1" || key > "9" {
		return 0, false
	}
	return int(key[0] - '0'), true
}

// hasModifier leaves out Shift, which some keyboards need for a digit.
func hasModifier(e app.Value) bool {
	return e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy() || e.Get("altKey").Truthy()
}
