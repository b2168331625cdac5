package app

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules/computer"
)

func TestScoreBoardShowsNamesAsText(t *testing.T) {
	html := app.HTMLString(&ScoreBoard{NameX: `"><img src=x>`})
	if strings.Contains(html, "<img") || !strings.Contains(html, "&lt;img") || !strings.Contains(html, "Player 2") {
		t.Error(html)
	}
}

func TestPrerenderIsTheEnglishShell(t *testing.T) {
	if shell := Prerender("v1"); shell.Words.Tag != "en" || shell.Language != "" || !strings.Contains(shell.Body, "Three in a line wins.") {
		t.Errorf("got %+v", shell.Words)
	}
}

func TestALevelAboveExpertIsExpert(t *testing.T) {
	g := &Game{Computer: computer.Expert + 1}
	if app.HTMLString(g); g.table.State().Match.Opponent != match.Expert {
		t.Errorf("got %+v", g.table.State().Match)
	}
}

func TestALanguageThatIsNotThereIsAnError(t *testing.T) {
	for _, tag := range []string{"", "xx", "../en"} {
		if _, err := LanguageOf(tag); err == nil {
			t.Errorf("%q is a language", tag)
		}
	}
}

// The rest of the folder decides things, and so must be testable without a browser.
func TestOnlyAppAndBrowserImportGoApp(t *testing.T) {
	out, err := exec.Command("go", "list", "-f", "{{.Name}} {{.Deps}}", ".", "./internal/...", "../rules/...").Output()
	var importers []string
	for line := range strings.Lines(string(out)) {
		if name, deps, _ := strings.Cut(line, " "); strings.Contains(deps, "/go-app/") {
			importers = append(importers, name)
		}
	}
	if err != nil || !slices.Equal(importers, []string{"app", "browser", "ui"}) {
		t.Errorf("got %v, %v", importers, err)
	}
}
