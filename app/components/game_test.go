package components

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/testkit/fake"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// mount sets a game up as a browser would. It returns a function that taps cells or presses
// buttons, and lets the computer answer each.
func mount(g *Game) (do func(steps string)) {
	clock := &fake.Clock{}
	render(g)
	g.table.Clock, g.table.Thinker = clock, fake.Thinker{Clock: clock}
	g.table.Resume()
	g.change(func() { clock.Pass(time.Second) })
	return func(steps string) {
		for step := range strings.FieldsSeq(steps) {
			if press := map[string]play.Press{"undo": play.Undo, "redo": play.Redo, "new": play.NewRound}[step]; press != "" {
				g.do(press)
			} else {
				g.do(play.Tap(fake.Must(rules.ParseCell(step))))
			}
			g.change(func() { clock.Pass(time.Second) })
		}
	}
}

func TestALevelAboveExpertIsExpert(t *testing.T) {
	g := &Game{Computer: computer.Expert + 1}
	render(g)
	if g.table.State().Match.Opponent != match.Expert {
		t.Errorf("got %+v", g.table.State().Match)
	}
}

func TestAGameKeepsScoreAndTellsOfEachRound(t *testing.T) {
	var results []Result
	g := &Game{NameX: "Ada", OnRoundEnd: func(_ app.Context, r Result) { results = append(results, r) }}
	do := mount(g)
	do("a1 a2 b1 b2 c1 c2")
	if html := render(g); !strings.Contains(html, "Ada wins!") || cellsWith(html, "data-win") != "a1 b1 c1" {
		t.Error(html)
	}
	do("undo redo new b2 a1 b1 c1 b3")
	first := Result{Round: 1, Outcome: rules.XWon, WinsX: 1, First: rules.X, Moves: "a1a2b1b2c1"}
	second := Result{Round: 2, Outcome: rules.OWon, WinsX: 1, WinsO: 1, First: rules.O, Moves: "b2a1b1c1b3"}
	if want := []Result{first, first, second}; !slices.Equal(results, want) {
		t.Errorf("got %+v, want %+v", results, want)
	}
}

func TestAGameTellsOfEachMoveThatComesOntoTheBoard(t *testing.T) {
	var told []string
	g := &Game{Computer: computer.Easy, Start: "b2", OnMove: func(_ app.Context, m Move) {
		told = append(told, fmt.Sprintf("%d.%d:%v@%v", m.Round, m.Number, m.Mark, m.Cell))
		if m.Position.At(m.Cell) != m.Mark || m.Position.Played() != m.Number {
			t.Errorf("%+v", m)
		}
	}}
	mount(g)("c3 c3 undo redo")
	if got, want := strings.Join(told, " "), "1.2:o@a1 1.3:x@c3 1.4:o@b1 1.3:x@c3 1.4:o@b1"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestEveryRoundBeginsAtTheStartPosition(t *testing.T) {
	for steps, want := range map[string]string{
		"":                   "a1b1a2b2",
		"undo":               "a1b1a2b2",
		"c3 undo undo":       "a1b1a2b2",
		"c3 new":             "a1b1a2b2",
		"c3 new undo":        "a1b1a2b2c3",
		"a3 new":             "a1b1a2b2",
		"a3 new undo c3 new": "a1b1a2b2",
	} {
		g := &Game{First: rules.O, Start: " A1, b1 a2-b2 "}
		mount(g)(steps)
		m := g.table.State().Match
		if got := rules.FormatMoves(m.Round.Moves()); got != want || m.Position().At(0) != rules.O {
			t.Errorf("after %q: got %s, want %s", steps, got, want)
		}
	}
}

func TestAStartInPick15MayBeInNumbers(t *testing.T) {
	if got := cellsWith(render(&Game{Rules: rules.Pick15, Start: "5, 2"}), "data-mark"); got != "a1 b2" {
		t.Errorf("got %q", got)
	}
}

func TestABadPositionIsAnErrorThatIsShown(t *testing.T) {
	for want, g := range map[string]*Game{
		"Game(9)":                          {Rules: 9},
		"neither rules.X nor rules.O":      {First: 7},
		"move 2, b2: the cell is taken":    {Start: "b2b2"},
		"the cell is not on this board":    {Start: "e5"},
		"another small board":              {Rules: rules.Ultimate, Start: "a1 e5"},
		"start position: the game is over": {Start: "a1a2b1b2c1"},
		"bad start position":               {Start: "<b>centre"},
		"move 6, c2: the game is over":     {Computer: computer.Easy, First: rules.O, Start: "a1a2b1b2c1c2"},
	} {
		mount(g)
		if html := render(g); g.Err() == nil || !strings.Contains(html, want) || !strings.Contains(html, `role="alert"`) || strings.Contains(html, "<b") {
			t.Errorf("want %q: got %v, and %s", want, g.Err(), html)
		}
	}
	if err := (&Game{Start: "b2b2"}).Err(); !errors.Is(err, rules.ErrTaken) {
		t.Errorf("got %v", err)
	}
}

func TestHideSumsKeepsTheSecret(t *testing.T) {
	for game, clues := range map[rules.Game][]string{rules.Classic: {"= 15", "secret", "number 2"}, rules.Pick15: {"secret"}} {
		for _, hidden := range []bool{false, true} {
			g := &Game{Rules: game, HideSums: hidden}
			mount(g)("a1 a2 b1 b2 c1")
			for _, clue := range clues {
				if html := render(g); strings.Contains(html, clue) == hidden {
					t.Errorf("%v with HideSums %v is wrong about %q: %s", game, hidden, clue, html)
				}
			}
		}
	}
}
