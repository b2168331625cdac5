package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// History is the tab's entries. Go-app's own navigation loses the site's path, and
// panics on a stray "%".
type History struct{}

// Current returns the entry's fragment without the "#", and its note.
func (History) Current() (fragment, note string) {
	note, _ = readState()
	return strings.TrimPrefix(location().Get("hash").String(), "#"), note
}

// Tag returns the entry's tag.
func (History) Tag() string {
	_, tag := readState()
	return tag
}

// Push adds a copy of the current entry.
func (History) Push() {
	_ = try(func() { history().Call("pushState", history().Get("state"), "") })
}

// Back goes to the entry before, in a while.
func (History) Back() { history().Call("back") }

// Replace changes the current entry.
func (h History) Replace(fragment, note string) {
	if oldFragment, oldNote := h.Current(); fragment == oldFragment && note == oldNote {
		return
	}
	url, _, _ := strings.Cut(location().Get("href").String(), "#")
	if fragment != "" {
		url += "#" + fragment
	}
	writeState(note, h.Tag(), url)
	app.Window().Call("markCanonical") // in web/static/head.js
}

// SetTag changes the entry's tag.
func (History) SetTag(tag string) {
	note, _ := readState()
	writeState(note, tag, location().Get("href").String())
}

func readState() (note, tag string) {
	note, tag, _ = strings.Cut(Text(history().Get("state")), "\n")
	return note, tag
}

func writeState(note, tag, url string) {
	// Safari throws at over 100 changes in 10 seconds. The next move catches up.
	_ = try(func() { history().Call("replaceState", note+"\n"+tag, "", url) })
}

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
