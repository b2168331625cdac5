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
	// Attr spares the call to fmt that DataSet and Aria make, and a tap renders up to 81 tiles.
	return app.Button().Type("button").Class("ttt", "ttt-tile").TabIndex(tabIndex).
		Attr("aria-label", label).
		Attr("aria-disabled", ui.Flag(!t.Playable)).
		Attr("data-theme", string(t.Theme)).
		Attr("data-cell", t.Cell.String()).
		Attr("data-mark", t.Mark.String()).
		Attr("data-last", ui.Flag(t.Last)).
		Attr("data-fading", ui.Flag(t.Fading)).
		Attr("data-win", ui.Flag(t.OnLine)).
		Attr("data-term", ui.TextIf(summed, strconv.Itoa(t.Term+1))).
		Attr("data-hint", ui.Flag(t.Hinted)).
		Attr("data-wrong", ui.Flag(t.Wrong)).
		Attr("data-area", ui.Flag(t.InArea)).
		Attr("data-life", ui.TextIf(t.Life > 0, strconv.Itoa(t.Life))).
		Attr("data-closed", ui.Flag(t.Closed != rules.Undecided)).
		Attr("data-numbered", ui.Flag(t.ShowNumber || t.Game.Gridless())).
		Attr("data-sends", t.sends()).
		Attr("data-value", t.Value.Result.String()).
		Body(
			// Nine tiles can afford to hold a mark ready, so that a tap draws it sooner.
			ui.When(t.Mark != rules.Nobody || !games.HasSmallBoards(t.Game), ui.MarkArt),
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

// sends names the small board to outline when the tile is pointed at, or "any".
func (t *Tile) sends() string {
	switch {
	case !games.HasSmallBoards(t.Game):
		return ""
	case !t.Playable || t.Sends == rules.NumbersOf(t.Cell.Number()):
		// The stylesheet ignores it on a tile that cannot be played, and so it seldom changes.
		return t.Cell.Place().String()
	default:
		return ui.TextIf(t.Sends != 0, "any")
	}
}
