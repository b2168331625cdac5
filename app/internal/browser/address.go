package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// History is the tab's entries. Go-app's own navigation loses the site's path, and
// panics on a stray "%".
type History struct{}

// Current returns the entry's fragment without the "#", and its state.
func (History) Current() (fragment, state string) {
	return strings.TrimPrefix(location().Get("hash").String(), "#"), Text(history().Get("state"))
}

// Replace changes the current entry. It skips a change that is none, because each takes some milliseconds.
func (h History) Replace(fragment, state string) {
	if oldFragment, oldState := h.Current(); fragment == oldFragment && state == oldState {
		return
	}
	url, _, _ := strings.Cut(location().Get("href").String(), "#")
	if fragment != "" {
		url += "#" + fragment
	}
	// Safari throws at over 100 changes in 10 seconds. The next move catches up.
	_ = try(func() { history().Call("replaceState", state, "", url) })
	app.Window().Call("markCanonical") // in web/static/head.js
}

// Push adds a copy of the current entry.
func (History) Push() {
	_ = try(func() { history().Call("pushState", history().Get("state"), "") })
}

// Back goes to the entry before, in a while.
func (History) Back() { history().Call("back") }

func history() app.Value { return app.Window().Get("history") }

func location() app.Value { return app.Window().Get("location") }

// resolve returns the URL object for an address that may be relative to the page.
func resolve(address string) app.Value {
	return app.Window().Get("URL").New(address, location().Get("href"))
}

// Folder returns the path of the site's folder.
func Folder() string { return resolve("./").Get("pathname").String() }

// OnLoopback reports whether the page's host is a name that each device has for itself.
func OnLoopback() bool {
	host := location().Get("hostname").String()
	return host == "localhost" || host == "[::1]" || host == "0.0.0.0" || strings.HasPrefix(host, "127.")
}

// LinkTo returns the address of a fragment at this site. Not every host has a
// page for a folder, so the folder is used only where it is known to work.
func LinkTo(fragment string) string {
	page := "./"
	if location().Get("pathname").String() != Folder() || Root().Call("hasAttribute", "data-no-folder").Bool() {
		page = "index.html"
	}
	return resolve(page).Get("href").String() + "#" + fragment
}

// StopRouter keeps go-app from following links and the browser's Back.
func StopRouter() {
	app.Window().Set("onpopstate", app.Null())
	app.Window().Set("onclick", app.Null())
}

// Reload loads the page again.
func Reload() { location().Call("reload") }
