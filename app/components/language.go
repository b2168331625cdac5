package components

import (
	"fmt"

	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
)

// A Language is the words that a component uses. The zero value is English.
type Language ui.Language

// LanguageOf returns one of the built-in languages: "en", "es", "pt", "fr", "de", "zh", "ja" or
// "ar". A program that calls it has all eight compiled in.
func LanguageOf(tag string) (Language, error) {
	file, err := words.File(tag)
	if err != nil {
		return Language{}, fmt.Errorf("the game has no language %q", tag)
	}
	return ParseLanguage(file)
}

// ParseLanguage reads a language file like those in app/internal/words/languages. Any sentence that
// the file lacks is shown in English.
func ParseLanguage(file []byte) (Language, error) {
	parsed, err := words.Parse(file, ui.Intl{})
	return Language(ui.LanguageOf(parsed)), err
}

func (l Language) get() *words.Language { return ui.Language(l).Words() }
