package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// History is the tab's history. It replaces go-app's navigation, which loses the site's path.
type History struct{}

// Current returns the entry's fragment without the "#", and its state.
func (History) Current() (fragment, state string) {
	return strings.TrimPrefix(location().Get("hash").String(), "#"), Text(history().Get("state"))
}

// Replace changes the current entry. It does nothing if the entry is already the same, because each
// change takes a few milliseconds.
func (h History) Replace(fragment, state string) {
	if oldFragment, oldState := h.Current(); fragment == oldFragment && state == oldState {
		return
	}
	url, _, _ := strings.Cut(location().Get("href").String(), "#")
	if fragment != "" {
		url += "#" + fragment
	}
	// Safari throws an error after 100 changes in 10 seconds. That can be ignored, because the next
	// move writes the address again.
	_ = try(func() { history().Call("replaceState", state, "", url) })
	app.Window().Call("markCanonical") // The function is in web/static/head.js.
}

// Push adds a copy of the current entry.
func (History) Push() {
	_ = try(func() { history().Call("pushState", history().Get("state"), "") })
}

// Back asks the browser to go to the previous entry. That happens later, not at once.
func (History) Back() { history().Call("back") }

func history() app.Value { return app.Window().Get("history") }

func location() app.Value { return app.Window().Get("location") }

// resolve returns the URL object for an address that may be relative to the page.
func resolve(address string) app.Value {
	return app.Window().Get("URL").New(address, location().Get("href"))
}

// Folder returns the path of the site's folder.
func Folder() string { return resolve("./").Get("pathname").String() }

// OnLoopback reports whether the page's host is one such as localhost, which no other device can
// reach.
func OnLoopback() bool {
	host := location().Get("hostname").String()
	return host == "localhost" || host == "[::1]" || host == "0.0.0.0" || strings.HasPrefix(host, "127.")
}

// LinkTo returns the full URL of a fragment at this site. It names index.html, unless the folder's
// own address is known to work, because not every host serves a page for a folder.
func LinkTo(fragment string) string {
	page := "./"
	if location().Get("pathname").String() != Folder() || Root().Call("hasAttribute", "data-no-folder").Bool() {
		page = "index.html"
	}
	return resolve(page).Get("href").String() + "#" + fragment
}

// LinkIn is like [LinkTo], but names the page of a language, such as de.html.
func LinkIn(tag, fragment string) string {
	return resolve(tag+".html").Get("href").String() + "#" + fragment
}

func Reload() { location().Call("reload") }
