package save

import (
	"strings"
	"testing"
)

func TestNamesOfAnyScriptGet24Characters(t *testing.T) {
	for _, character := range []string{"a", "é", "e\u0301", "桜", "ش", "कि", "😀", "👍🏽", "🇳🇿", "👩\u200d👩\u200d👧\u200d👦"} {
		name := strings.Repeat(character, MaxName)
		if got, fits := CleanName(name); got != name || !fits {
			t.Errorf("24 of %q: got %q, %v", character, got, fits)
		}
		if _, fits := CleanName(name + character); fits {
			t.Errorf("25 of %q fit", character)
		}
	}
}

func TestCleanName(t *testing.T) {
	if got, _ := CleanName(" <b>Ann\u202e\x00\n\t Lee "); got != "<b>Ann Lee" {
		t.Errorf("got %q", got)
	}
	if _, fits := CleanName("a" + strings.Repeat("\u0301", 10_000)); fits {
		t.Error("a tower of accents fits")
	}
}
