package components

import (
	"regexp"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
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
