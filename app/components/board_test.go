package components

import (
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/testkit/fake"
	"github.com/tictactoe/tictactoe/rules"
)

// render returns a component's HTML. Go-app writes an attribute that is "true" with no value.
func render(component app.UI) string { return app.HTMLString(component) }

// cellsWith returns the cells of the tiles that have an attribute, in the page's order.
func cellsWith(html, attribute string) string {
	var cells []string
	for _, tag := range regexp.MustCompile(`<button[^>]*>`).FindAllString(html, -1) {
		if cell := regexp.MustCompile(`data-cell="(\w+)"`).FindStringSubmatch(tag); cell != nil && strings.Contains(tag, " "+attribute) {
			cells = append(cells, cell[1])
		}
	}
	return strings.Join(cells, " ")
}

// playable gives a board an OnPlay, without which it is a picture.
func playable(b *Board) *Board {
	b.OnPlay = func(app.Context, rules.Cell) {}
	return b
}

func after(game rules.Game, moves string) rules.Position {
	return fake.Must(game.Start(rules.X).Play(fake.Must(rules.ParseMoves(moves))...))
}

func TestABoardHasOneTileForEachCellAndOneTabStop(t *testing.T) {
	for _, game := range rules.Games() {
		html := render(playable(&Board{Position: game.Start(rules.X)}))
		cells := slices.Compact(slices.Sorted(strings.FieldsSeq(cellsWith(html, "data-cell"))))
		if len(cells) != game.Size()*game.Size() || cellsWith(html, `tabindex="0"`) != "a1" {
			t.Errorf("%v has %q, and stops at %q", game, cells, cellsWith(html, `tabindex="0"`))
		}
	}
}

func TestABoardAsksItsPositionWhatToShow(t *testing.T) {
	for name, tc := range map[string]struct {
		board           *Board
		attribute, want string
	}{
		"marks":                 {&Board{Position: after(rules.Classic, "b2a1c3")}, `data-mark="x"`, "b2 c3"},
		"the last move":         {&Board{Position: after(rules.Classic, "b2a1c3")}, "data-last", "c3"},
		"taken cells":           {&Board{Position: after(rules.Classic, "b2a1")}, "aria-disabled", "a1 b2"},
		"no move while waiting": {&Board{Waiting: true}, "aria-disabled", "a1 b1 c1 a2 b2 c2 a3 b3 c3"},
		"two lines at once":     {&Board{Position: after(rules.Classic, "b1b2c1c2a2b3a3c3a1")}, "data-win", "a1 b1 c1 a2 a3"},
		"a line that loses":     {&Board{Position: after(rules.Misere, "a1a2b1b2c1")}, "data-win", "a1 b1 c1"},
		"each side's oldest":    {&Board{Position: after(rules.Vanishing, "a1a2b1b2c3a3")}, "data-fading", "a1 a2"},
		"numbers from 1 to 9":   {&Board{Position: after(rules.Pick15, "")}, "data-cell", "c2 a1 b3 a3 b2 c1 b1 c3 a2"},
		"where a move sends":    {&Board{Position: after(rules.Ultimate, "d4")}, `data-sends="b2"`, "b2 e2 h2 b5 e5 h5 b8 e8 h8"},
		"a free choice next":    {&Board{Position: after(rules.Ultimate, "a2a4a3a7a1e5")}, `data-sends="any"`, "d4"},
		"hints":                 {&Board{Hints: []rules.Cell{rules.CellOf(5)}}, "data-hint", "b2"},
	} {
		if got := cellsWith(render(playable(tc.board)), tc.attribute); got != tc.want {
			t.Errorf("%s: %s is on %q, want %q", name, tc.attribute, got, tc.want)
		}
	}
}

func TestADigitMeansAPlaceOrANumber(t *testing.T) {
	for want, board := range map[string]*Board{
		"b1": {},
		"a1": {ShowNumbers: true},
		"e4": {Position: after(rules.Ultimate, "b2")}, // The digit plays in the one open board.
	} {
		if got := board.cellFor(2).String(); got != want {
			t.Errorf("2 is %s, want %s", got, want)
		}
	}
}

func TestUltimateDrawsAMarkOnlyWhereThereIsOne(t *testing.T) {
	if got := strings.Count(render(&Board{Position: after(rules.Ultimate, "e8d4c2")}), `class="ttt-mark"`); got != 3 {
		t.Errorf("got %d marks", got)
	}
}

func TestABoardAndATileHaveAtMostTenFieldsToRead(t *testing.T) {
	for _, component := range []reflect.Type{reflect.TypeFor[Board](), reflect.TypeFor[Tile]()} {
		var names []string
		for field := range component.Fields() {
			if field.IsExported() && !field.Anonymous {
				names = append(names, field.Name)
			}
		}
		if len(names) > 10 {
			t.Errorf("%v has %q", component, names)
		}
	}
}

func TestAHintAndACorrectionKeepTheirOwnMeanings(t *testing.T) {
	for _, reviewing := range []bool{false, true} {
		coach := Coach{Better: fake.Cells("b2"), Reviewing: reviewing}
		html := render(&Board{Position: after(rules.Classic, "b1"), Hints: fake.Cells("c3"), Coach: coach})
		if hints, ticks := cellsWith(html, "data-hint"), cellsWith(html, "data-better"); hints != "b2 c3" || ticks != "b2" {
			t.Errorf("reviewing %v: %q are suggested, and %q have a tick", reviewing, hints, ticks)
		}
	}
}

func TestABoardWithoutOnPlayIsAPicture(t *testing.T) {
	for _, game := range rules.Games() {
		html := render(&Board{Position: game.Start(rules.X), Hints: fake.Cells("a1"), Coach: Coach{Reviewing: true}})
		if dead, stop := cellsWith(html, "aria-disabled"), cellsWith(html, `tabindex="0"`); dead != cellsWith(html, "data-cell") || stop != "" {
			t.Errorf("%v: only %q look unplayable, and Tab stops at %q", game, dead, stop)
		}
	}
}

func TestAnEmptyListIsAsNone(t *testing.T) {
	// Go-app writes attributes in random order.
	sorted := func(b *Board) []string {
		return slices.Sorted(strings.FieldsSeq(strings.ReplaceAll(render(playable(b)), ">", " ")))
	}
	none := []rules.Cell{}
	for _, game := range rules.Games() {
		p := game.Start(rules.X)
		empty := &Board{Position: p, Hints: none, Coach: Coach{Area: none, Wrong: none, Better: none, Alternatives: none}}
		if !slices.Equal(sorted(empty), sorted(&Board{Position: p})) {
			t.Errorf("empty lists make %v look like this: %s", game, render(empty))
		}
	}
}

func TestThreatsAreRingedAndDrawnAsLines(t *testing.T) {
	for _, tc := range []struct {
		game                rules.Game
		moves, cells, lines string
	}{
		{rules.Classic, "a1b1b2c3a2", "c2 a3", "xx"},
		{rules.Classic, "a1a2b1b2", "c1 c2", "ox"},
		{rules.Misere, "a1a2b1", "c1", "x"},
		{rules.Vanishing, "c1c3b1a3a2b2", "c1", "o"},
		{rules.Classic, "a1a2b1b2c1", "", ""},
		{rules.Ultimate, "e8d4c2i4g3a9c7g1a2a4b2f6h9e9f9i7i3h8e4f3h7e3d7c5g6a7h3a6c9g9c8g4f2g5b6i5h6h5f5e5e1d3c4", "", ""},
	} {
		p := after(tc.game, tc.moves)
		html, lines := render(&Board{Position: p, Coach: Coach{ShowThreats: true}}), ""
		for _, found := range regexp.MustCompile(`data-threat-by="(\w+)"`).FindAllStringSubmatch(html, -1) {
			lines += found[1]
		}
		if cells := cellsWith(html, "data-threat"); cells != tc.cells || lines != tc.lines {
			t.Errorf("%v %s: the threats are at %q, with lines for %q", tc.game, tc.moves, cells, lines)
		}
		if unasked := render(&Board{Position: p}); strings.Contains(unasked, "data-threat") {
			t.Errorf("%v %s: threats are drawn unasked", tc.game, tc.moves)
		}
	}
}

func TestTheSecretHasSumsAfterATieToo(t *testing.T) {
	tied := after(rules.Pick15, "a1b1c1b2a2c2b3a3c3")
	for revealed, want := range map[bool]string{true: "2 + 7 + 6 = 15, 9 + 5 + 1 = 15, 4 + 3 + 8 = 15", false: ""} {
		html := render(&Board{Position: tied, Coach: Coach{Revealed: revealed}})
		if got := strings.Join(regexp.MustCompile(`[\d +]+= 15`).FindAllString(html, -1), ", "); got != want {
			t.Errorf("revealed %t: got %q", revealed, got)
		}
	}
}

func TestABetterMoveIsNeverUnderAWonBoardsMark(t *testing.T) {
	won := after(rules.Ultimate, "d4c3g7c2g4c1")
	for better, wantClosed := range map[string]bool{"b2": false, "e5": true} {
		html := render(&Board{Position: won, Coach: Coach{Better: fake.Cells(better)}})
		if closed := strings.Contains(html, "data-closed") || strings.Contains(html, `data-of="o"`); closed != wantClosed {
			t.Errorf("with a better move at %s, the board is drawn as closed: %t", better, closed)
		}
	}
}
