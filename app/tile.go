package app

import (
	"fmt"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// A Tile is the button for one cell. It takes values only, so that go-app skips
// it while they stay the same; its [Board] handles the events.
type Tile struct {
	app.Compo

	Game rules.Game // decides how the cell is named
	Cell rules.Cell
	Mark rules.Mark

	Playable   bool
	TabStop    bool
	Last       bool // holds the latest move
	Fading     bool // holds the mark that the next move removes
	OnLine     bool // is part of a line that ended the game
	Hinted     bool
	ShowNumber bool

	Closed rules.Outcome  // how its small board ended, in Ultimate
	Value  computer.Value // what playing here leads to, if that is to be shown
}

// Render implements [app.Composer].
func (t *Tile) Render() app.UI {
	tabIndex := -1
	if t.TabStop {
		tabIndex = 0
	}
	return app.Button().Type("button").Class("ttt-tile").TabIndex(tabIndex).
		Aria("label", t.label()).
		Aria("disabled", flag(!t.Playable)).
		DataSet("cell", t.Cell.String()).
		DataSet("mark", t.Mark.String()).
		DataSet("last", flag(t.Last)).
		DataSet("fading", flag(t.Fading)).
		DataSet("win", flag(t.OnLine)).
		DataSet("hint", flag(t.Hinted)).
		DataSet("closed", flag(t.Closed != rules.Undecided)).
		DataSet("value", t.Value.Result.String()).
		Body(
			markArt(),
			when(t.ShowNumber || t.Game.Gridless(), func() app.UI {
				return app.Span().Class("ttt-number").Aria("hidden", true).Text(t.Cell.Number())
			}),
			when(t.Value.Result != 0, func() app.UI {
				return app.Span().Class("ttt-value").Aria("hidden", true).Body(
					app.Text(" "),
					app.B().Text(say.Coach.Results[t.Value.Result]),
					app.Text(" "),
					app.Span().Textf(say.Coach.In, t.Value.Moves),
				)
			}),
		)
}

// label says in words all that the tile shows. What is written on the tile comes
// in the same order, so that voice control can match it.
func (t *Tile) label() string {
	words, parts := &say.Board, []string{t.place()}
	if t.ShowNumber && !t.Game.Gridless() {
		parts = append(parts, fmt.Sprintf(words.Number, t.Cell.Number()))
	}
	if t.Value.Result != 0 {
		parts = append(parts, fmt.Sprintf(say.Coach.Value, say.Coach.Results[t.Value.Result], t.Value.Moves))
	}
	parts = append(parts, words.Marks[t.Mark])
	if winner := t.Closed.Winner(); winner != rules.Nobody {
		parts = append(parts, fmt.Sprintf(words.WonBy, words.Marks[winner]))
	}
	parts = append(parts,
		textIf(t.Closed == rules.Tie, words.Closed),
		textIf(t.Last, words.Last),
		textIf(t.Fading, words.Fading),
		textIf(t.OnLine, words.OnLine),
		textIf(t.Hinted, words.Hinted),
	)
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}

func (t *Tile) place() string {
	words := &say.Board
	switch {
	case t.Game.Gridless():
		return shortName(t.Game, t.Cell)
	case hasSmallBoards(t.Game):
		return fmt.Sprintf(words.TileOfBoard, t.Cell, words.Places[t.Cell.Place()], words.Places[t.Cell.Board()])
	default:
		return fmt.Sprintf(words.Tile, t.Cell, words.Places[t.Cell.Place()])
	}
}
