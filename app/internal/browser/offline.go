package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Offline is how the site's copy on this device stands.
type Offline struct {
	Languages []string // the tags of those in which it is whole
	First     bool     // it is being made on this visit, and so is news
	Newer     bool     // than this page
	Moved     bool     // the site is at another address now, so no update will come
}

// KeepOffline has the site cached in the page's language, and reports any news of
// it: see web/static/offline.js. Call it again when the language changes.
//
// Call it once the wasm is here, so that the service worker finds it in the HTTP cache.
func KeepOffline(report func(Offline)) {
	app.Window().Call("keepOffline", callback(func(news app.Value) {
		report(Offline{
			Languages: strings.Fields(Text(news.Get("languages"))),
			First:     news.Get("first").Truthy(), Newer: news.Get("newer").Truthy(), Moved: news.Get("moved").Truthy(),
		})
	}))
}

// FollowMove opens a fragment at wherever the site's address now leads.
func FollowMove(fragment string) { app.Window().Call("followMove", fragment) }

// ReloadNewBuild opens the host's build, without waiting for it to be cached.
func ReloadNewBuild() { app.Window().Call("reloadNewBuild") }
