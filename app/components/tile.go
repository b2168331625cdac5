package components

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
)

// A Tile is the button for one cell. Its fields are plain values with no callback, so go-app skips
// rendering a tile that has not changed. The [Board] around it handles its clicks and keys.
// Outside a board it is 4rem square, unless your CSS sizes the class ttt-tile.
//
//	&components.Tile{Cell: rules.CellAt(0, 0), Mark: rules.O, Last: true}
type Tile struct {
	app.Compo

	Game rules.Game // Game decides how the cell is named to a screen reader.
	Cell rules.Cell
	Mark rules.Mark

	// Playable is true if a tap here would make a move. Only such a tile lights up under the
	// pointer, and a screen reader calls any other disabled.
	Playable bool

	Last    bool // Last is true if the tile's Mark is the latest move.
	TabStop bool // TabStop is true for the one tile of a board that the Tab key stops at.

	Facts TileFacts
	Coach TileCoach

	Language Language
	Theme    Theme
}

// TileFacts is what the rest of a position means for one [Tile].
type TileFacts struct {
	Fading bool // Fading is true if the tile's mark vanishes with its owner's next move.
	OnLine bool // OnLine is true if the tile's mark is part of a line that ended the game.

	// Term, from 1 to 3, shows a marked tile's number as that term of a sum that makes 15.
	Term int

	// Closed is how the tile's small board ended, in Ultimate.
	Closed rules.Outcome

	// Sends is the small boards of Ultimate where the opponent could play after a move here.
	Sends rules.Numbers
}

func (t *Tile) Render() app.UI {
	tabIndex := -1
	if t.TabStop {
		tabIndex = 0
	}
	numbered := t.Coach.ShowNumber || t.Game.Gridless()
	summed := t.Facts.Term > 0
	// Attr is faster than DataSet and Aria, which call fmt.
	button := app.Button().Attr("type", "button").Attr("class", "ttt ttt-tile").TabIndex(tabIndex).
		Attr("aria-label", t.label(t.Coach.ShowNumber || summed)).
		Attr("aria-disabled", ui.Flag(!t.Playable)).
		Attr("data-theme", string(t.Theme)).
		Attr("data-cell", t.Cell.String()).
		Attr("data-closed", ui.Flag(t.Facts.Closed != rules.Undecided)).
		Attr("data-numbered", ui.Flag(numbered)).
		Attr("data-sends", t.sends())
	if t.Mark != rules.Nobody {
		button.Attr("data-mark", t.Mark.String()).
			Attr("data-last", ui.Flag(t.Last)).
			Attr("data-fading", ui.Flag(t.Facts.Fading)).
			Attr("data-win", ui.Flag(t.Facts.OnLine)).
			Attr("data-term", ui.TextIf(summed, strconv.Itoa(t.Facts.Term)))
	}
	if coach := t.Coach; coach != (TileCoach{}) {
		button.Attr("data-hint", ui.Flag(coach.Hinted || coach.Better)).
			Attr("data-better", ui.Flag(coach.Better)).
			Attr("data-wrong", ui.Flag(coach.Wrong)).
			Attr("data-area", ui.Flag(coach.InArea)).
			Attr("data-threat", ui.Flag(coach.Threat)).
			Attr("data-life", ui.TextIf(coach.Life > 0, strconv.Itoa(coach.Life))).
			Attr("data-value", coach.Value.Result.String())
	}
	return button.Body(t.content(numbered || summed)...)
}

func (t *Tile) content(numbered bool) (content []app.UI) {
	// On a board of nine tiles, even an empty tile holds an invisible mark, so that a tap can draw
	// it sooner.
	if t.Mark != rules.Nobody || !t.Game.HasSmallBoards() {
		content = append(content, ui.MarkArt())
	}
	if numbered {
		content = append(content, ui.Number(t.Cell.Number()).Class("ttt-number").Aria("hidden", true))
	}
	if t.Coach.Value.Result != 0 {
		// The leading space keeps the value apart from the tile's number, so that voice control can
		// match each.
		value := ui.Text(" " + t.Language.get().Value(t.Coach.Value, t.Coach.Mover))
		content = append(content, app.Span().Class("ttt-value").Aria("hidden", true).Body(value))
	}
	return content
}

// label returns what a screen reader says for the tile: a list of facts with commas between. Text
// that is visible on the tile comes in the same order, so that voice control can match it.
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
	facts = append(facts, strings.ReplaceAll(say.Value(t.Coach.Value, t.Coach.Mover), "\n", " "), words.Mark(t.Mark))
	add(t.Mark == rules.Nobody, "tile.free")
	add(t.Facts.Closed.Winner() != rules.Nobody, "tile.wonBy", "mark", words.Mark(t.Facts.Closed.Winner()))
	add(t.Facts.Closed == rules.Tie, "tile.full")
	add(t.Last, "tile.last")
	add(t.Facts.Fading, "tile.fading")
	add(t.Coach.Life > 0, "tile.life", "number", strconv.Itoa(t.Coach.Life))
	add(t.Facts.OnLine, "tile.onLine")
	add(t.Coach.Hinted || t.Coach.Better, "tile.hinted")
	add(t.Coach.Threat, "tile.threat")
	add(t.Coach.Wrong, "tile.wrong")
	add(t.Coach.InArea, "tile.inArea")
	return strings.Join(slices.DeleteFunc(facts, func(fact string) bool { return fact == "" }), ", ")
}

// sends names the small board to outline while the player points at the tile, or returns "any" for
// a free choice.
func (t *Tile) sends() string {
	switch {
	case !t.Game.HasSmallBoards():
		return ""
	case !t.Playable || t.Facts.Sends == rules.NumbersOf(t.Cell.Number()):
		// A tile that cannot be played gets this value too, and the stylesheet ignores it there. So
		// the attribute seldom changes between renders.
		return t.Cell.Place().String()
	default:
		return ui.TextIf(t.Facts.Sends != 0, "any")
	}
}
