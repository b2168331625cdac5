package components

import (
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
