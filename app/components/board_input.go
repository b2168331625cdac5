package components

import (
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/rules"
)

// OnMount tells go-app not to render the board a second time, because mounting changes nothing.
func (b *Board) OnMount(ctx app.Context) { ctx.PreventUpdate() }

// onClick is the board's only handler for a tap. Listening to focusin too would start go-app's render
// timer when the finger lands, and so delay the tap's first paint.
func (b *Board) onClick(ctx app.Context, e app.Event) {
	if b.follow(e.Get("target")) {
		b.choose(ctx, b.cursor)
	}
}

// follow moves the cursor to the tile that contains an element, and reports whether a tile does.
func (b *Board) follow(element app.Value) bool {
	tile := element.Call("closest", ".ttt-tile")
	if !tile.Truthy() {
		return false
	}
	b.cursor = ui.Must(rules.ParseCell(tile.Call("getAttribute", "data-cell").String()))
	b.cursorSetIn = b.Position
	return true
}

// onKeyDown handles the arrow keys and the digits. Enter and Space need no code, because each tile
// is a real button.
func (b *Board) onKeyDown(ctx app.Context, e app.Event) {
	if !b.follow(e.Get("target")) {
		return
	}
	press, game := ui.PressOf(e), b.Position.Game()
	var target rules.Cell
	var moves bool
	if game.Gridless() && !b.Coach.Revealed {
		target, moves = press.MoveByNumber(b.tabStop())
	} else {
		target, moves = press.Move(b.tabStop(), game.Size())
	}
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
	// Go-app renders on a timer, a frame or two from now. To react in the very next frame, set an
	// attribute that go-app does not manage. The stylesheet then lights the tile and starts to draw
	// the mark.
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

// holdEnding delays the strokes, sums and confetti of a finished game by 40 ms, so that the last
// mark and the result are painted first. Nobody sees the delay, because those animations start only
// after 200 ms.
func (b *Board) holdEnding(ctx app.Context) {
	b.endingHeld = true
	ctx.Defer(func(ctx app.Context) {
		ctx.After(40*time.Millisecond, func(app.Context) { b.endingHeld = false })
	})
}

func (b *Board) tileNode(c rules.Cell) app.Value {
	return b.JSValue().Call("querySelector", `[data-cell="`+c.String()+`"]`)
}

// tabStop returns the one tile that the Tab key stops at. That is the cursor, except that in
// Ultimate each move sends it to a tile where the next move can be played.
func (b *Board) tabStop() rules.Cell {
	if !b.Position.Game().HasSmallBoards() {
		return b.cursor.Place()
	}
	choices := b.choices()
	if b.cursorSetIn == b.Position || b.Waiting || len(choices) == 0 || slices.Contains(choices, b.cursor) {
		return b.cursor
	}
	return choices[0]
}

// cellFor returns the cell that a digit key plays. In Ultimate the cell is in the open board or, if
// several are open, in the board that has the cursor.
func (b *Board) cellFor(digit int) rules.Cell {
	place := rules.Cell(digit - 1)
	if b.ShowNumbers || b.Position.Game().Gridless() {
		place = rules.CellOf(digit)
	}
	if choices := b.choices(); len(choices) > 0 && choices[0].Board() == choices[len(choices)-1].Board() {
		return place.In(choices[0].Board())
	}
	return place.In(b.tabStop().Board())
}
