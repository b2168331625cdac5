package components

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/games"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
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
	Fading     bool // holds a mark that its player's next move removes
	OnLine     bool // is part of a line that ended the game
	Hinted     bool
	Wrong      bool
	InArea     bool // of a vaguer hint
	ShowNumber bool
	HideSum    bool // leaves its number off when it is OnLine
	Term       int  // its number's place in that line's sum, from 0
	Life       int  // its mark's [rules.Position.Life], if that is to be shown

	Closed rules.Outcome  // how its small board ended, in Ultimate
	Sends  rules.Numbers  // the small boards that playing here leaves open, in Ultimate
	Value  computer.Value // what playing here leads to, if that is to be shown
	Mover  rules.Mark     // if set, the value is this side's, and names the winner

	Language Language
	Theme    Theme
}

// Render implements [app.Composer].
func (t *Tile) Render() app.UI {
	say, tabIndex := t.Language.get(), -1
	if t.TabStop {
		tabIndex = 0
	}
	summed := t.OnLine && !t.HideSum && !games.HasSmallBoards(t.Game)
	label := say.Tile(words.Tile{
		Game: t.Game, Cell: t.Cell, Mark: t.Mark, Closed: t.Closed, Value: t.Value, Mover: t.Mover, Life: t.Life,
		Numbered: t.ShowNumber || summed, Last: t.Last, Fading: t.Fading, OnLine: t.OnLine, Hinted: t.Hinted, InArea: t.InArea, Wrong: t.Wrong,
	})
	sends := ui.TextIf(t.Sends != 0, "any")
	if t.Sends == rules.NumbersOf(t.Cell.Number()) {
		sends = t.Cell.Place().String()
	}
	return app.Button().Type("button").Class("ttt", "ttt-tile").TabIndex(tabIndex).
		Aria("label", label).
		Aria("disabled", ui.Flag(!t.Playable)).
		DataSet("theme", string(t.Theme)).
		DataSet("cell", t.Cell.String()).
		DataSet("mark", t.Mark.String()).
		DataSet("last", ui.Flag(t.Last)).
		DataSet("fading", ui.Flag(t.Fading)).
		DataSet("win", ui.Flag(t.OnLine)).
		DataSet("term", ui.TextIf(summed, strconv.Itoa(t.Term+1))).
		DataSet("hint", ui.Flag(t.Hinted)).
		DataSet("wrong", ui.Flag(t.Wrong)).
		DataSet("area", ui.Flag(t.InArea)).
		DataSet("life", ui.TextIf(t.Life > 0, strconv.Itoa(t.Life))).
		DataSet("closed", ui.Flag(t.Closed != rules.Undecided)).
		DataSet("numbered", ui.Flag(t.ShowNumber || t.Game.Gridless())).
		DataSet("sends", sends).
		DataSet("value", t.Value.Result.String()).
		Body(
			ui.MarkArt(),
			// The stylesheet also shows it in a winning sum.
			ui.When(t.ShowNumber || !games.HasSmallBoards(t.Game), func() app.UI {
				return ui.Number(t.Cell.Number()).Class("ttt-number").Aria("hidden", true)
			}),
			ui.When(t.Value.Result != 0, func() app.UI {
				// The space keeps it apart from the number, for voice control.
				return app.Span().Class("ttt-value").Aria("hidden", true).Body(ui.Text(" " + say.Value(t.Value, t.Mover)))
			}),
		)
}
