package browser

import (
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// The other side of these is web/static/language.js.

// A Language is one that the site comes in.
type Language struct{ Tag, Name string }

// Languages returns those that the export wrote into the page.
func Languages() (all []Language) {
	list := app.Window().Call("languages")
	for i := range list.Length() {
		all = append(all, Language{list.Index(i).Get("tag").String(), list.Index(i).Get("name").String()})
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

// The errors of LoadLanguage.
var (
	ErrUnreachable = errors.New("the host did not send the file")
	ErrOutdated    = errors.New("the host has a newer build, and no longer the file")
)

// LoadLanguage fetches a language's file.
func LoadLanguage(tag string, done func(file []byte, err error)) {
	loaded := func(file app.Value) { done([]byte(Text(file)), nil) }
	settle(app.Window().Call("loadLanguage", tag), loaded, func(err app.Value) {
		if errorName(err) == "OutdatedError" {
			done(nil, ErrOutdated)
		} else {
			done(nil, ErrUnreachable)
		}
	})
}

// SetLanguage tells the document around the page its language.
func SetLanguage(tag, direction string) { app.Window().Call("setLanguage", tag, direction) }

// Characters counts text as a reader does.
func Characters(text string) int {
	segmenter := app.Window().Get("Intl").Get("Segmenter").New("en")
	return app.Window().Get("Array").Call("from", segmenter.Call("segment", text)).Length()
}
