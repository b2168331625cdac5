package components

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// A Board shows a position of any game, and reports each cell that the player chooses. The board
// never changes the position. The component that owns the board does that. To feel quick, a legal
// tap starts to draw its mark at once, and the next render keeps or removes it.
//
// A board is square, and as wide as its parent. In a flex row, give that parent a width.
//
//	&components.Board{Position: d.position, OnPlay: d.onPlay}
type Board struct {
	app.Compo

	// Position is what the board shows. The zero value is an empty board of Classic.
	Position rules.Position

	// OnPlay is called for every cell that is tapped or typed, even if the move is illegal. The
	// owner must check the move against its own position, because the board can be one frame
	// behind. Without OnPlay the board is a picture: no tile is playable, and Tab skips it.
	OnPlay func(app.Context, rules.Cell)

	// Waiting makes no tile playable, as when the computer is to move: see [Tile.Playable].
	Waiting bool

	// ShowNumbers puts the magic square's numbers on the tiles. A digit key then plays the tile
	// with that number.
	ShowNumbers bool

	// HideSums stops a winning line from showing its three numbers, unless ShowNumbers is set.
	HideSums bool

	// Hints lists the cells to highlight as suggested moves.
	Hints []rules.Cell

	// Values labels each of its cells with the result of playing there, such as a win in 2.
	// [computer.Engine.Values] returns such a map.
	Values map[rules.Cell]computer.Value

	// Coach is all else that can be drawn on a position, as in a review or a puzzle.
	Coach Coach

	Language Language
	Theme    Theme

	// cursor is the tile that the player last tapped or reached with the keyboard.
	cursor rules.Cell

	// cursorSetIn is the position that the board showed when the cursor last moved.
	cursorSetIn rules.Position

	// endingHeld is true while holdEnding delays a finished game's strokes and confetti.
	endingHeld bool
}

func (b *Board) Render() app.UI {
	p := b.Position
	layout, body := "grid", b.grid
	if p.Game().Gridless() {
		layout, body = "row", b.row
	}
	end, drawn := "", &strikes{ThreatsX: b.dashed(rules.X), ThreatsO: b.dashed(rules.O)}
	if !b.endingHeld {
		end, drawn.Lines = endOf(p), p.Lines()
	}
	if !b.endingHeld && b.showsSums() {
		drawn.Sums = words.Sums(p, b.Coach.Revealed)
	}
	return widget("ttt-board", b.Language, b.Theme).
		DataSet("layout", layout).
		DataSet("size", p.Game().Size()).
		DataSet("turn", p.Mover().String()).
		DataSet("end", end).
		DataSet("held", ui.Flag(b.endingHeld)).
		DataSet("winner", p.Outcome().Winner().String()).
		DataSet("revealed", ui.Flag(b.Coach.Revealed)).
		DataSet("numbered", ui.Flag(b.ShowNumbers)).
		DataSet("reviewing", ui.Flag(b.Coach.Reviewing)).
		DataSet("corrected", ui.Flag(len(b.Coach.Better) > 0)).
		DataSet("instead", ui.Flag(len(b.Coach.Alternatives) > 0)).
		OnClick(b.onClick).
		OnKeyDown(b.onKeyDown).
		Body(
			b.backdrop(),
			body(),
			ui.When(p.Game().Gridless(), b.hands),
			drawn,
			ui.When(b.teachesSending(), ui.SendsArt),
			ui.When(b.Coach.Reviewing && !p.Game().Gridless(), func() app.UI { return coordinates(p.Game().Size()) }),
		)
}

// teachesSending reports whether the board waits for Ultimate's first move, and has room for the
// picture of its rule.
func (b *Board) teachesSending() bool {
	awaitsTap := b.OnPlay != nil && !b.Waiting && !b.looksBack()
	return b.Position.Game().HasSmallBoards() && b.Position.Played() == 0 && awaitsTap && len(b.Hints) == 0
}

// showsSums reports whether a winning line shows its three numbers and their sum.
func (b *Board) showsSums() bool {
	game := b.Position.Game()
	return b.ShowNumbers || !b.HideSums && (game == rules.Classic || game.Gridless())
}

// choices returns the cells that the player can choose now.
func (b *Board) choices() []rules.Cell {
	if len(b.Coach.Alternatives) > 0 {
		return b.Coach.Alternatives
	}
	return b.Position.Legal()
}

// offered returns the cells that look playable.
func (b *Board) offered() []rules.Cell {
	if b.OnPlay == nil {
		return nil
	}
	var cells []rules.Cell
	if !b.Waiting || len(b.Coach.Alternatives) > 0 {
		cells = b.choices()
	}
	if b.looksBack() {
		return slices.Concat(cells, b.Hints, b.Coach.Better)
	}
	return cells
}

// looksBack reports whether the board shows a past move. A tap may then replace a move, and not add
// one.
func (b *Board) looksBack() bool {
	return b.Coach.Reviewing || len(b.Coach.Alternatives)+len(b.Coach.Better) > 0
}

func (b *Board) grid() app.UI {
	tile, size := b.tiles(), b.Position.Game().Size()
	rows := make([]app.UI, size)
	for row := range rows {
		cells := make([]app.UI, size)
		for column := range cells {
			cells[column] = &gridCell{Tile: tile(rules.CellAt(column, row))}
		}
		rows[row] = app.Div().Role("row").Body(cells...)
	}
	return app.Div().Class("ttt-tiles").Role("grid").Aria("label", b.Language.get().Say("board.label")).Body(rows...)
}

// A gridCell is a component, so that go-app skips the whole cell while its tile stays the same.
type gridCell struct {
	app.Compo
	Tile Tile
}

func (c *gridCell) Render() app.UI { return app.Div().Role("gridcell").Body(c.Tile.Render()) }

// tiles returns a function that builds the tile for a cell. What all the tiles need from the
// position is worked out only once.
func (b *Board) tiles() func(rules.Cell) Tile {
	p, tabStop, offered := b.Position, b.tabStop(), b.offered()
	nine, over := p.Game().HasSmallBoards(), p.Over()
	last, moved := p.Last()
	oldestX, fadesX := p.Oldest(rules.X)
	oldestO, fadesO := p.Oldest(rules.O)
	return func(c rules.Cell) Tile {
		tile := Tile{
			Game:     p.Game(),
			Cell:     c,
			Mark:     p.At(c),
			Last:     moved && c == last,
			Playable: slices.Contains(offered, c),
			TabStop:  c == tabStop && b.OnPlay != nil,
			Facts:    TileFacts{Fading: fadesX && c == oldestX || fadesO && c == oldestO, OnLine: over && p.OnLine(c)},
			Coach:    b.coachOf(c),
			Language: b.Language,
		}
		if nine {
			tile.Facts.Closed = b.outcomeOf(c.Board())
		}
		if nine && tile.Playable && !b.looksBack() {
			tile.Facts.Sends = ui.Must(p.Play(c)).OpenBoards()
		}
		if !nine && tile.Facts.OnLine && b.showsSums() && !b.endingHeld {
			tile.Facts.Term = termOf(p, c)
		}
		return tile
	}
}

// termOf returns the place of a cell's number in the sum of its winning line: 1, 2 or 3.
func termOf(p rules.Position, c rules.Cell) int {
	for _, line := range p.Lines() {
		if i := slices.Index(line.Cells(), c); i >= 0 {
			return i + 1
		}
	}
	return 0
}

// endOf returns how the game ended, for the stylesheet: "won" if a line won it, "lost" if a line
// lost it as in Misère, or "tied".
func endOf(p rules.Position) string {
	switch outcome := p.Outcome(); {
	case outcome == rules.Tie:
		return "tied"
	case outcome.Winner() == p.Turn().Other():
		return "won"
	default:
		return ui.TextIf(outcome != rules.Undecided, "lost")
	}
}
