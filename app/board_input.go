package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/rules"
)

// OnMount implements [app.Mounter]. The page may have put the focus on a tile.
func (b *Board) OnMount(ctx app.Context) {
	focused := browser.Document().Get("activeElement")
	if !b.JSValue().Call("contains", focused).Bool() || !b.follow(focused) {
		ctx.PreventUpdate()
	}
}

func (b *Board) onClick(ctx app.Context, e app.Event) {
	if b.follow(e.Get("target")) {
		b.play(ctx, b.cursor)
	}
}

// follow moves the cursor to the tile that an element is in, if it is in one.
// Listening for focus would do the same, but cost each tap a second render.
func (b *Board) follow(element app.Value) bool {
	tile := element.Call("closest", "[data-cell]")
	if !tile.Truthy() {
		return false
	}
	b.cursor = must(rules.ParseCell(tile.Call("getAttribute", "data-cell").String()))
	return true
}

// onKeyDown leaves Enter and Space to the tile, which is a real button.
func (b *Board) onKeyDown(ctx app.Context, e app.Event) {
	if !b.follow(e.Get("target")) || hasModifier(e) {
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
		b.tileNode(target).Call("focus")
	}
}

func (b *Board) play(ctx app.Context, c rules.Cell) {
	if b.OnPlay == nil {
		return
	}
	// Go-app renders on a timer, a frame or two from now. Until then an attribute
	// that it does not manage starts drawing the mark, in the very next frame.
	if _, err := b.Position.Play(c); err == nil && !b.Waiting {
		tile := b.tileNode(c)
		tile.Call("setAttribute", "data-early", b.Position.Turn().String())
		ctx.Defer(func(app.Context) { tile.Call("removeAttribute", "data-early") })
	}
	b.OnPlay(ctx, c)
}

func (b *Board) tileNode(c rules.Cell) app.Value {
	return b.JSValue().Call("querySelector", `[data-cell="`+c.String()+`"]`)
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
