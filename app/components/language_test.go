package components

import (
	"strings"
	"testing"
)

func TestALanguageThatIsNotThereIsAnError(t *testing.T) {
	for _, tag := range []string{"", "xx", "../en"} {
		if _, err := LanguageOf(tag); err == nil {
			t.Errorf("%q is a language", tag)
		}
	}
}

func TestALanguageFileFallsBackOnEnglish(t *testing.T) {
	language, err := ParseLanguage([]byte(`{"language.tag": "nl", "name.x": "Ik"}`))
	if html := render(&ScoreBoard{Language: language}); err != nil || !strings.Contains(html, "Ik") || !strings.Contains(html, "Player 2") {
		t.Errorf("%v: %s", err, html)
	}
}
