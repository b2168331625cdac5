package components

import (
	"regexp"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

func TestScoreBoardShowsNamesAsText(t *testing.T) {
	html := app.HTMLString(&ScoreBoard{NameX: `"><img src=x>`})
	if strings.Contains(html, "<img") || !strings.Contains(html, "&lt;img") || !strings.Contains(html, "Player 2") {
		t.Error(html)
	}
}

func TestScoreBoardPutsEachNumberUnderItsHook(t *testing.T) {
	html := render(&ScoreBoard{WinsX: 3, WinsO: 2, Ties: 1, Round: 7})
	for hook, want := range map[string]string{`data-score="x"`: "3", `data-score="o"`: "2", `data-score="tie"`: "1", "data-round": "7"} {
		if !regexp.MustCompile(hook + `[^>]*>\s*` + want + `\s*<`).MatchString(html) {
			t.Errorf("%s is not %s in %s", hook, want, html)
		}
	}
}

func TestTheComputersCardHasItsFaceInTheRightMood(t *testing.T) {
	face := regexp.MustCompile(`(?s)data-side="(.)"[^<]*<svg class="ttt-face ([^"]*)"`)
	for want, score := range map[string]*ScoreBoard{
		"":                  {Turn: rules.O},
		"o medium calm":     {Computer: computer.Medium, Turn: rules.X},
		"o medium thinking": {Computer: computer.Medium, Turn: rules.O},
		"o easy lost":       {Computer: computer.Easy, Outcome: rules.XWon},
		"x expert won":      {Computer: computer.Expert, ComputerPlays: rules.X, Outcome: rules.XWon},
		"o expert calm":     {Computer: computer.Expert + 1, Outcome: rules.Tie},
	} {
		var got string
		for _, found := range face.FindAllStringSubmatch(render(score), -1) {
			got += found[1] + " " + found[2]
		}
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
