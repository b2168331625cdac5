package ui

import (
	"sync"

	"github.com/tictactoe/tictactoe/app/internal/words"
)

// A Language is the words of a component. Package components gives this type a public name, and the
// page converts to that. So the site passes its own words to a component, and no other program sees
// package words.
type Language struct{ words *words.Language }

func LanguageOf(say *words.Language) Language { return Language{say} }

var english = sync.OnceValue(func() *words.Language { return words.English(Intl{}) })

// Words returns English for the zero value.
func (l Language) Words() *words.Language {
	if l.words == nil {
		return english()
	}
	return l.words
}
