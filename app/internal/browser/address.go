package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// An Address is what the game keeps in an entry of the browser's history.
// Go-app's own navigation loses the site's path, and panics on a stray "%".
type Address struct {
	Fragment string // without the "#"
	Note     string // survives a reload, but is no part of the link
}

// CurrentAddress returns the entry that the page is at.
func CurrentAddress() Address {
	return Address{
		Fragment: strings.TrimPrefix(app.Window().Get("location").Get("hash").String(), "#"),
		Note:     Text(app.Window().Get("history").Get("state")),
	}
}

// Replace changes the current entry.
func (a Address) Replace() { a.write("replaceState") }

// Push adds an entry, so that Back returns to the current one.
func (a Address) Push() { a.write("pushState") }

func (a Address) write(method string) {
	if a == CurrentAddress() {
		return
	}
	url, _, _ := strings.Cut(app.Window().Get("location").Get("href").String(), "#")
	if a.Fragment != "" {
		url += "#" + a.Fragment
	}
	// Safari throws at over 100 changes in 10 seconds. The next move catches up.
	_ = try(func() { app.Window().Get("history").Call(method, a.Note, "", url) })
}

// SiteURL returns the URL object for the site's folder, with no query or fragment.
func SiteURL() app.Value {
	return app.Window().Get("URL").New("./", app.Window().Get("location").Get("href"))
}

// WatchAddress calls changed whenever the player or the browser moves to another
// entry, and takes that job away from go-app's router.
func WatchAddress(changed func()) {
	app.Window().Set("onpopstate", app.Null())
	app.Window().Set("onclick", app.Null())
	Listen(app.Window(), "hashchange", func(app.Value) { changed() })
}
