package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// StandingIn reports whether the player may be in mid-round with the page's script.
func StandingIn() bool { return app.Window().Call("standingIn").Bool() }

// HandOver ends the page's stand-in as soon as no tap is under way, and returns the
// entries of its log that storage refused: see web/static/standin/handover.js.
func HandOver() (unstored string) {
	for app.Window().Call("inMidGesture").Bool() {
		time.Sleep(50 * time.Millisecond)
	}
	return app.Window().Call("handOver").String()
}

// TakenOver tells the stand-in that the wasm's page has replaced its own.
func TakenOver() { app.Window().Call("takenOver") }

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

// LoadLanguage fetches a language's file, and calls done with it or with nil.
func LoadLanguage(tag string, done func(file []byte)) {
	settle(app.Window().Call("loadLanguage", tag),
		func(pack app.Value) { done([]byte(Text(pack.Get("file")))) },
		func(app.Value) { done(nil) })
}

// SetLanguage tells the document around the page its language.
func SetLanguage(tag, direction string) { app.Window().Call("setLanguage", tag, direction) }
