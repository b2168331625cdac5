package save

import (
	"strings"
	"testing"
	"unicode/utf8"
)

// This test counts characters with a fake. The browser's own counting is tested in web/e2e.
func TestCleanName(t *testing.T) {
	for typed, want := range map[string]string{
		" <b>Ann\u202e\x00\n\t Lee ": "<b>Ann Lee",
		strings.Repeat("桜", MaxName): strings.Repeat("桜", MaxName),
		"\u200b":                     "",
		" \u3164\u200d\u2800 ":       "",
	} {
		if got, fits := CleanName(typed, utf8.RuneCountInString); got != want || !fits {
			t.Errorf("%+q: got %+q, %v", typed, got, fits)
		}
	}
	if _, fits := CleanName(strings.Repeat("a", MaxName+1), utf8.RuneCountInString); fits {
		t.Error("25 characters fit")
	}
	if _, fits := CleanName("a"+strings.Repeat("\u0301", 10_000), func(string) int { return 1 }); fits {
		t.Error("a tower of accents fits")
	}
}

func TestANameThatVersion1AcceptedStillOpens(t *testing.T) {
	name := strings.Repeat("W\u200d", 200)
	if s, err := Decode(strings.Replace(version1, "Zoë", name, 1)); err != nil || s.Settings.NameX != name {
		t.Errorf("got %+q, %v", s.Settings.NameX, err)
	}
}
