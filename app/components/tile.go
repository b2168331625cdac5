package components

import (
	"slices"
	"strconv"
	"strings"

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
	// Attr spares the call to fmt that DataSet and Aria make, and a tap renders up to 81 tiles.
	return app.Button().Type("button").Class("ttt", "ttt-tile").TabIndex(tabIndex).
		Attr("aria-label", t.label(t.ShowNumber || summed)).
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

// label is no sentence, but one fact after another. What is written on the tile comes in the
// same order, so that voice control can match it.
func (t *Tile) label(numbered bool) string {
	say, facts := t.Language.get(), []string{words.Cell(t.Game, t.Cell)}
	add := func(holds bool, key string, blanks ...string) {
		if holds {
			facts = append(facts, say.Say(key, blanks...))
		}
	}
	if !t.Game.Gridless() {
		facts = append(facts, say.Place(t.Game, t.Cell))
		add(numbered, "tile.number", "number", strconv.Itoa(t.Cell.Number()))
	}
	facts = append(facts, strings.ReplaceAll(say.Value(t.Value, t.Mover), "\n", " "), words.Mark(t.Mark))
	add(t.Mark == rules.Nobody, "tile.free")
	add(t.Closed.Winner() != rules.Nobody, "tile.wonBy", "mark", words.Mark(t.Closed.Winner()))
	add(t.Closed == rules.Tie, "tile.full")
	add(t.Last, "tile.last")
	add(t.Fading, "tile.fading")
	add(t.Life > 0, "tile.life", "number", strconv.Itoa(t.Life))
	add(t.OnLine, "tile.onLine")
	add(t.Hinted, "tile.hinted")
	add(t.Wrong, "tile.wrong")
	add(t.InArea, "tile.inArea")
	return strings.Join(slices.DeleteFunc(facts, func(fact string) bool { return fact == "" }), ", ")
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
