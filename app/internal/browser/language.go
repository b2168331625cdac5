package browser

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/words"
)

// The other side of these is web/static/language.js.

// Languages returns those that the export wrote into the page.
func Languages() (all []words.Named) {
	list := app.Window().Call("languages")
	for i := range list.Length() {
		all = append(all, words.Named{Tag: list.Index(i).Get("tag").String(), Name: list.Index(i).Get("name").String()})
	}
	return all
}

// LanguageFile returns the file of the page's language, or none for English.
func LanguageFile() []byte { return []byte(app.Window().Call("languageFile").String()) }

// WhenLanguageComes calls late if the player's language was too slow for the page, and comes after all.
func WhenLanguageComes(late func(file []byte)) {
	settle(app.Window().Call("lateLanguage"), func(file app.Value) {
		if file.Truthy() {
			late([]byte(file.String()))
		}
	}, ignore)
}

// LoadLanguage fetches a language's file. If that fails, outdated is whether the host has a newer build.
func (d Dispatch) LoadLanguage(tag string, done func(file []byte, outdated bool)) {
	loaded := func(file app.Value) { d(func() { done([]byte(Text(file)), false) }) }
	failed := func(err app.Value) { d(func() { done(nil, errorName(err) == "OutdatedError") }) }
	settle(app.Window().Call("loadLanguage", tag), loaded, failed)
}

// SetLanguage tells the document around the page its language.
func SetLanguage(tag, direction string) { app.Window().Call("setLanguage", tag, direction) }

// Characters counts text as a reader does.
func Characters(text string) int {
	segmenter := app.Window().Get("Intl").Get("Segmenter").New("en")
	return app.Window().Get("Array").Call("from", segmenter.Call("segment", text)).Length()
}
