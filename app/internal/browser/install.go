package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/mode"
)

// installOffer names the property of window in which head.js keeps the beforeinstallprompt event.
// That event often fires before the wasm has started.
const installOffer = "installOffer"

// CanInstall reports whether the game can be installed, by the browser's prompt or by hand.
func CanInstall() bool { return app.Window().Get(installOffer).Truthy() || installsByHand() }

// Install shows the browser's install prompt, and reports whether there was one. Each prompt can be
// shown only once.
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
		PersistStorage()
		changed()
	})
	// Safari has no event for installing, and never asks the player about storage.
	if isSafarisApp() {
		PersistStorage()
	}
}

// isSafarisApp reports whether the page is running as an app that Safari has installed.
func isSafarisApp() bool { return navigator().Get("standalone").Truthy() }

// PersistStorage asks the browser never to evict the save. Firefox asks the player at each call.
func PersistStorage() {
	_ = try(func() { settle(navigator().Get("storage").Call("persist"), ignore, ignore) })
}

// installsByHand reports whether this is a browser tab on an iPhone or iPad, where there is no
// install prompt. An iPad calls itself a Macintosh, so it is recognised by its touch screen.
func installsByHand() bool {
	agent := Text(navigator().Get("userAgent"))
	apple := strings.Contains(agent, "iPhone") || strings.Contains(agent, "iPad") ||
		strings.Contains(agent, "Macintosh") && navigator().Get("maxTouchPoints").Truthy()
	return apple && !isSafarisApp()
}

// KeepOffline has the service worker cache the site in the page's language, and reports each change
// to that copy. The script is web/static/offline.js.
//
// Call it after the wasm has downloaded, so that the worker finds the wasm in the HTTP cache. Call
// it again when the language changes.
func KeepOffline(report func(mode.OfflineCopy)) {
	app.Window().Call("keepOffline", callback(func(news app.Value) {
		report(mode.OfflineCopy{
			Languages: strings.Fields(Text(news.Get("languages"))),
			First:     news.Get("first").Truthy(), Newer: news.Get("newer").Truthy(),
			Moved: news.Get("moved").Truthy(), Gone: news.Get("gone").Truthy(),
		})
	}))
}

// FollowMove opens a fragment at the new address that the site now redirects to.
func FollowMove(fragment string) { app.Window().Call("followMove", fragment) }

// ReloadNewBuild reloads into the host's latest build, without waiting for the service worker to
// cache it.
func ReloadNewBuild() { app.Window().Call("reloadNewBuild") }
