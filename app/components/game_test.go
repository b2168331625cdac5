package components

import (
	"slices"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/fake"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/must"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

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
	g.table.Clock, g.table.OnMove = &fake.Clock{}, g.moved
	g.table.Open(match.Match{}, play.Unsaved{})
	for _, c := range must.Get(rules.ParseMoves("a1 a2 b1 b2 c1 c2")) {
		g.table.Play(c)
	}
	if html := render(g); !strings.Contains(html, "Ada wins!") || cellsWith(html, "data-win") != "a1 b1 c1" {
		t.Error(html)
	}
	if want := []Result{{Round: 1, Outcome: rules.XWon, WinsX: 1}}; !slices.Equal(results, want) {
		t.Errorf("got %+v, want %+v", results, want)
	}
}
