package components

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/games"
	"github.com/tictactoe/tictactoe/app/internal/ui"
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
	HideSums    bool // leaves the numbers off a winning line
	ShowLives   bool // in Vanishing, gives each mark a dot for each move that it has left
	Revealed    bool // arranges the numbers of a gridless game as the magic square
	Reviewing   bool // names the rows and columns, and shows a hint as better than the last move
	HintsAhead  bool // in a review, shows a hint as the next move after all

	// Alternatives are cells that can be chosen in place of the last move. If there are
	// any, the board offers them, and not the next move.
	Alternatives []rules.Cell

	Hints   []rules.Cell
	Area    []rules.Cell  // a vaguer hint: the move is one of these
	Wrong   []rules.Cell  // whose marks get a question mark
	Pointed rules.Numbers // in Ultimate, the small boards that an explanation is about
	Values  map[rules.Cell]computer.Value

	Language Language
	Theme    Theme

	cursor      rules.Cell // the tile that was last tapped or reached by keys
	cursorSetIn rules.Position
	endingHeld  bool
	drawn       [81]*Tile // by cell
}

// Render implements [app.Composer].
func (b *Board) Render() app.UI {
	p := b.Position
	layout, body := "grid", b.grid
	if p.Game().Gridless() {
		layout, body = "row", b.row
	}
	end, lines := endOf(p), p.Lines()
	if b.endingHeld {
		end, lines = "", nil
	}
	return widget("ttt-board", b.Language, b.Theme).
		DataSet("layout", layout).
		DataSet("size", p.Game().Size()).
		DataSet("turn", games.Mover(p).String()).
		DataSet("end", end).
		DataSet("held", ui.Flag(b.endingHeld)).
		DataSet("winner", p.Outcome().Winner().String()).
		DataSet("revealed", ui.Flag(b.Revealed)).
		DataSet("numbered", ui.Flag(b.ShowNumbers)).
		DataSet("reviewing", ui.Flag(b.Reviewing)).
		DataSet("corrected", ui.Flag(b.Reviewing && !b.HintsAhead && b.Hints != nil)).
		DataSet("instead", ui.Flag(b.Alternatives != nil)).
		On("refocus", b.onRefocus).
		OnClick(b.onClick).
		OnKeyDown(b.onKeyDown).
		Body(
			&backdrop{Boards: smallBoardsOf(p, b.choices(), b.Pointed)},
			body(),
			ui.When(p.Game().Gridless(), b.hands),
			&strikes{Game: p.Game(), Lines: lines, Sums: b.showsSums()},
			ui.When(games.HasSmallBoards(p.Game()) && p.Played() == 0 && !b.Waiting && !b.Reviewing && b.Hints == nil, sendsArt),
			ui.When(b.Reviewing && !p.Game().Gridless(), func() app.UI { return coordinates(p.Game().Size()) }),
		)
}

// showsSums reports whether a winning line is spelt out in numbers.
func (b *Board) showsSums() bool {
	return b.ShowNumbers || !b.HideSums && games.Of(b.Position.Game()).Sums
}

// choices returns the cells that the board offers.
func (b *Board) choices() []rules.Cell {
	if b.Alternatives != nil {
		return b.Alternatives
	}
	return b.Position.Legal()
}

// looksBack reports whether a tap may do something other than make the next move.
func (b *Board) looksBack() bool { return b.Reviewing || b.Alternatives != nil }

func (b *Board) grid() app.UI {
	tile, size := b.tiles(), b.Position.Game().Size()
	rows := make([]app.UI, size)
	for row := range rows {
		cells := make([]app.UI, size)
		for column := range cells {
			cells[column] = b.gridCell(tile(rules.CellAt(column, row)))
		}
		rows[row] = app.Div().Role("row").Body(cells...)
	}
	return app.Div().Class("ttt-tiles").Role("grid").Aria("label", b.Language.get().Say("board.label")).Body(rows...)
}

// gridCell hands go-app the same pointer again for a tile that has not changed.
func (b *Board) gridCell(tile Tile) app.UI {
	if drawn := b.drawn[tile.Cell]; drawn == nil || *drawn != tile {
		b.drawn[tile.Cell] = new(tile)
	}
	return &gridCell{Tile: b.drawn[tile.Cell]}
}

// A gridCell spares go-app comparing all of a tile's fields, by reflection, at every tap.
type gridCell struct {
	app.Compo
	Tile *Tile
}

func (c *gridCell) Render() app.UI { return app.Div().Role("gridcell").Body(new(*c.Tile)) }

// tiles asks the position once for what all tiles share, and returns their maker.
func (b *Board) tiles() func(rules.Cell) Tile {
	p, tabStop := b.Position, b.tabStop()
	choices, over := b.choices(), p.Over()
	offered := !b.Waiting || b.Alternatives != nil
	last, moved := p.Last()
	oldestX, fadesX := p.Oldest(rules.X)
	oldestO, fadesO := p.Oldest(rules.O)
	return func(c rules.Cell) Tile {
		hinted := slices.Contains(b.Hints, c)
		tile := Tile{
			Game:       p.Game(),
			Cell:       c,
			Mark:       p.At(c),
			Playable:   offered && slices.Contains(choices, c) || hinted && b.looksBack(),
			TabStop:    c == tabStop,
			Last:       moved && c == last,
			Fading:     fadesX && c == oldestX || fadesO && c == oldestO,
			OnLine:     over && p.OnLine(c),
			Hinted:     hinted,
			Wrong:      slices.Contains(b.Wrong, c),
			InArea:     slices.Contains(b.Area, c),
			ShowNumber: b.ShowNumbers,
			Value:      b.Values[c],
			Language:   b.Language,
		}
		if tile.OnLine {
			tile.HideSum, tile.Term = !b.showsSums() || b.endingHeld, termOf(p, c)
		}
		if b.ShowLives && !over {
			tile.Life = p.Life(c)
		}
		if tile.Value.Result != 0 && (b.Waiting || b.Reviewing) {
			tile.Mover = p.Turn()
		}
		if games.HasSmallBoards(p.Game()) {
			tile.Closed = p.BoardOutcome(c.Board())
		}
		if games.HasSmallBoards(p.Game()) && tile.Playable && !b.looksBack() {
			tile.Sends = games.OpenBoards(ui.Must(p.Play(c)))
		}
		return tile
	}
}

// termOf returns where in the sum of a winning line a cell's number comes.
func termOf(p rules.Position, c rules.Cell) int {
	for _, line := range p.Lines() {
		if i := slices.Index(games.CellsOf(line), c); i >= 0 {
			return i
		}
	}
	return 0
}

// endOf tells the stylesheet whether a line has won the game for its maker.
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
