package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// installOffer is where head.js keeps the browser's beforeinstallprompt event,
// which often fires before the wasm is here.
const installOffer = "installOffer"

// CanInstall reports whether the game can be installed, by the browser's prompt or by hand.
func CanInstall() bool { return app.Window().Get(installOffer).Truthy() || installsByHand() }

// Install shows the browser's prompt, if it has one to offer. That uses the offer up.
func Install() (prompted bool) {
	offer := app.Window().Get(installOffer)
	if offer.Truthy() {
		app.Window().Delete(installOffer)
		settle(app.Window().Get("Promise").Call("resolve", offer.Call("prompt")), ignore, ignore)
	}
	return offer.Truthy()
}

// WatchInstall calls changed when CanInstall may have a new answer.
func WatchInstall(changed func()) {
	Listen(app.Window(), "beforeinstallprompt", func(app.Value) { changed() })
	Listen(app.Window(), "appinstalled", func(app.Value) {
		app.Window().Delete(installOffer)
		KeepStorage()
		changed()
	})
	if isInstalled() {
		KeepStorage()
	}
}

// isInstalled reports whether this is the installed app. An iPhone has its own way to say so.
func isInstalled() bool {
	return navigator().Get("standalone").Truthy() || app.Window().Call("matchMedia", "(display-mode: standalone)").Get("matches").Bool()
}

// KeepStorage asks the browser not to evict the save. In a mere tab, it might prompt.
func KeepStorage() {
	_ = try(func() { settle(navigator().Get("storage").Call("persist"), ignore, ignore) })
}

// installsByHand reports whether this is a browser tab on an iPhone or iPad, which
// makes no offer. An iPad calls itself a Macintosh, but has a touch screen.
func installsByHand() bool {
	agent := Text(navigator().Get("userAgent"))
	apple := strings.Contains(agent, "iPhone") || strings.Contains(agent, "iPad") ||
		strings.Contains(agent, "Macintosh") && navigator().Get("maxTouchPoints").Truthy()
	return apple && !isInstalled()
}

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
