package components

import (
	"strings"
	"testing"

	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

func TestATilesLabelSaysAllThatItShows(t *testing.T) {
	centre := rules.CellOf(5)
	for want, tile := range map[string]*Tile{
		"a1, top left, free":         {},
		"b2, centre, O, last move":   {Cell: centre, Mark: rules.O, Last: true},
		"b2, centre, number 5, free": {Cell: centre, Coach: TileCoach{ShowNumber: true}},
		"5, X":                       {Game: rules.Pick15, Cell: centre, Mark: rules.X},
		"e5, centre of the centre board, X, last move": {Game: rules.Ultimate, Cell: centre.In(centre), Mark: rules.X, Last: true},
	} {
		if html := render(tile); !strings.Contains(html, `aria-label="`+want+`"`) {
			t.Errorf("want the label %q in %s", want, html)
		}
	}
}

func TestATileHasItsHooksOnlyWhenTheyHold(t *testing.T) {
	plain := render(&Tile{Playable: true})
	full := render(&Tile{Mark: rules.X, Facts: TileFacts{OnLine: true}, Coach: TileCoach{Hinted: true, Value: computer.Value{Result: computer.Win, Moves: 1}}})
	for _, hook := range []string{`data-mark="x"`, "data-win", "data-hint", `data-value="win"`, "aria-disabled"} {
		if strings.Contains(plain, hook) || !strings.Contains(full, hook) {
			t.Errorf("%s:\n%s\n%s", hook, plain, full)
		}
	}
}

func TestATileOnALineHasItsNumberUnlessThatIsHidden(t *testing.T) {
	for _, hidden := range []bool{false, true} {
		html := render(&Board{Position: after(rules.Classic, "a1a2b1b2c1"), HideSums: hidden})
		if strings.Contains(html, "number 2") == hidden || strings.Contains(html, `data-term="3"`) == hidden {
			t.Errorf("with HideSums %v: %s", hidden, html)
		}
	}
}
