package components

import (
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/games"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/rules"
)

// OnMount implements [app.Mounter]. The board has nothing to do then, and so no need to render again.
func (b *Board) OnMount(ctx app.Context) { ctx.PreventUpdate() }

// onRefocus hears that the site has put the focus back on a tile. The browser's own focusin
// will not do: it comes with every press, and would start go-app's timer so early that
// the whole render ran ahead of the tap's first paint.
func (b *Board) onRefocus(_ app.Context, e app.Event) { b.follow(e.Get("target")) }

func (b *Board) onClick(ctx app.Context, e app.Event) {
	if b.follow(e.Get("target")) {
		b.choose(ctx, b.cursor)
	}
}

// follow moves the cursor to the tile that an element is in, if it is in one.
func (b *Board) follow(element app.Value) bool {
	tile := element.Call("closest", ".ttt-tile")
	if !tile.Truthy() {
		return false
	}
	b.cursor = ui.Must(rules.ParseCell(tile.Call("getAttribute", "data-cell").String()))
	b.cursorSetIn = b.Position
	return true
}

// onKeyDown leaves Enter and Space to the tile, which is a real button.
func (b *Board) onKeyDown(ctx app.Context, e app.Event) {
	if !b.follow(e.Get("target")) {
		return
	}
	press, game := ui.PressOf(e), b.Position.Game()
	target, moves := press.Move(b.tabStop(), game.Size(), game.Gridless() && !b.Revealed)
	digit, plays := press.Digit()
	if plays {
		target = b.cellFor(digit)
		b.choose(ctx, target)
	}
	if moves || plays {
		e.PreventDefault()
		b.cursor = target
		b.tileNode(target).Call("focus")
	}
}

func (b *Board) choose(ctx app.Context, c rules.Cell) {
	if b.OnPlay == nil {
		return
	}
	// Go-app renders on a timer, a frame or two from now. Until then an attribute
	// that it does not manage lights the tile in the very next frame, and starts
	// drawing the mark if the tile holds one ready.
	if next, err := b.Position.Play(c); err == nil && !b.Waiting && !b.looksBack() {
		tile := b.tileNode(c)
		tile.Call("setAttribute", "data-drawing", b.Position.Turn().String())
		ctx.Defer(func(app.Context) { tile.Call("removeAttribute", "data-drawing") })
		if next.Over() {
			b.holdEnding(ctx)
		}
	}
	b.OnPlay(ctx, c)
}

// holdEnding lets the last mark and the result be painted ahead of the strokes, sums and
// confetti. Those begin to move only after 200 ms, so nobody sees them come late.
func (b *Board) holdEnding(ctx app.Context) {
	b.endingHeld = true
	ctx.Defer(func(ctx app.Context) {
		ctx.After(40*time.Millisecond, func(app.Context) { b.endingHeld = false })
	})
}

func (b *Board) tileNode(c rules.Cell) app.Value {
	return b.JSValue().Call("querySelector", `[data-cell="`+c.String()+`"]`)
}

// tabStop is the one tile that the Tab key stops at. It is the cursor, but on small boards
// each move takes it to where the next can be played.
func (b *Board) tabStop() rules.Cell {
	if !games.HasSmallBoards(b.Position.Game()) {
		return b.cursor.Place()
	}
	choices := b.choices()
	if b.cursorSetIn == b.Position || b.Waiting || len(choices) == 0 || slices.Contains(choices, b.cursor) {
		return b.cursor
	}
	return choices[0]
}

// cellFor returns the cell that a digit stands for: in the one open board, or
// with a choice of boards, in the cursor's.
func (b *Board) cellFor(digit int) rules.Cell {
	place := rules.Cell(digit - 1)
	if b.ShowNumbers || b.Position.Game().Gridless() {
		place = rules.CellOf(digit)
	}
	board, only := games.OnlyBoard(b.choices())
	if !only {
		board = b.tabStop().Board()
	}
	return place.In(board)
}
