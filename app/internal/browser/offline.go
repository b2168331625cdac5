package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// KeepOffline starts the service worker. Then, and whenever the page comes back
// into view or online, it looks for a new build and has the worker mend its cache.
// It reports whether the cache is whole, and whether it holds a newer build.
//
// Call it once the wasm is here, so that the worker finds it in the HTTP cache.
func KeepOffline(report func(cached, newer bool)) {
	var workers app.Value
	if try(func() { workers = app.Window().Get("Reflect").Call("get", navigator(), "serviceWorker") }) != nil || !workers.Truthy() {
		return
	}
	active := func(registration app.Value) bool { return registration.Truthy() && registration.Get("active").Truthy() }
	mend := func(registration app.Value) {
		if active(registration) {
			registration.Get("active").Call("postMessage", "mend")
		}
	}
	check := func() {
		settle(workers.Call("register", "sw.js"), func(registration app.Value) {
			mend(registration)
			if active(registration) {
				settle(registration.Call("update"), ignore, ignore)
			}
		}, ignore)
	}
	Listen(workers, "message", func(event app.Value) {
		answer := event.Get("data")
		cached := answer.Get("cached").Truthy()
		// A page that came past the worker, by a forced reload, may be the newer one.
		served := workers.Get("controller").Truthy()
		report(cached, cached && served && Text(answer.Get("build")) != Text(Root().Call("getAttribute", "data-build")))
	})
	Listen(workers, "controllerchange", func(app.Value) { settle(workers.Call("getRegistration"), mend, ignore) })
	Listen(app.Window(), "online", func(app.Value) { check() })
	WhenVisible(check)
	check()
}
