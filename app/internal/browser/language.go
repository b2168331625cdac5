package browser

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/words"
)

// The JavaScript functions that this file calls are in web/static/language.js.

// Languages returns the languages that the site offers, from the list that the export wrote into
// the page.
func Languages() (all []words.Named) {
	list := app.Window().Call("languages")
	for i := range list.Length() {
		all = append(all, words.Named{Tag: list.Index(i).Get("tag").String(), Name: list.Index(i).Get("name").String()})
	}
	return all
}

// LanguageFile returns the file of the page's language. It is empty for English.
func LanguageFile() []byte { return []byte(app.Window().Call("languageFile").String()) }

// WhenLanguageComes passes on the file of the player's language, if that file arrives after the
// page has given up waiting for it.
func WhenLanguageComes(late func(file []byte)) {
	settle(app.Window().Call("lateLanguage"), func(file app.Value) {
		if file.Truthy() {
			late([]byte(file.String()))
		}
	}, ignore)
}

// LoadLanguage fetches a language's file. If that fails, outdated says whether the host now has a
// newer build.
func (d Dispatch) LoadLanguage(tag string, done func(file []byte, outdated bool)) {
	loaded := func(file app.Value) { d(func() { done([]byte(Text(file)), false) }) }
	failed := func(err app.Value) { d(func() { done(nil, errorName(err) == "OutdatedError") }) }
	settle(app.Window().Call("loadLanguage", tag), loaded, failed)
}

// SetLanguage sets the document's language, writing direction and manifest.
func SetLanguage(tag, direction string) { app.Window().Call("setLanguage", tag, direction) }

// Characters counts the characters of a text as a person sees them, so that an emoji counts as one.
func Characters(text string) int {
	segmenter := app.Window().Get("Intl").Get("Segmenter").New("en")
	return app.Window().Get("Array").Call("from", segmenter.Call("segment", text)).Length()
}
