package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// HandOver ends the page's stand-in, and returns a reader of what it left: see
// handOver in web/static/standin.js.
func HandOver() (read func(name string) string, forget func()) {
	early := app.Window().Call("handOver")
	return func(name string) string { return Text(early.Get(name)) }, func() { early.Call("forget") }
}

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

// LoadLanguage fetches a language's file, and calls done with it or with nil.
func LoadLanguage(tag string, done func(file []byte)) {
	settle(app.Window().Call("loadLanguage", tag),
		func(pack app.Value) { done([]byte(Text(pack.Get("file")))) },
		func(app.Value) { done(nil) })
}

// SetLanguage tells the document around the page its language.
func SetLanguage(tag, direction string) { app.Window().Call("setLanguage", tag, direction) }
