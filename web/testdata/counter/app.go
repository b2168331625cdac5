// Package app is a counter. It is the smallest program that can be built, exported and installed in
// the same way as the game. See "As a template" in web/README.md.
package app

import "github.com/maxence-charriere/go-app/v10/pkg/app"

type counter struct {
	app.Compo
	count int
}

func (c *counter) Render() app.UI {
	return app.Main().Class("page").Body(
		app.P().Text(c.count),
		app.Button().Text("Add one").OnClick(func(app.Context, app.Event) { c.count++ }),
	)
}

// OnMount starts the service worker, now that the wasm has downloaded.
func (c *counter) OnMount(app.Context) { app.Window().Call("keepOffline") }

// Run starts the program in a browser. It works in whichever folder the site is published.
func Run(string) {
	app.Route(app.Window().URL().Path, func() app.Composer { return &counter{} })
	app.RunWhenOnBrowser()
}

// Shells returns the page as it shows before the wasm runs, in each language.
func Shells(string) []Shell {
	return []Shell{{
		Body: app.HTMLString(&counter{}),
		CSS:  "body { font: 2rem system-ui; text-align: center } button { font: inherit }",
		Words: Words{
			Tag: "en", Name: "English", Direction: "ltr", Title: "Counter", Description: "It counts.",
			NoScript: "This needs JavaScript.", NotFound: "There is no such page.", BackToGame: "Back",
			NotLoaded: "The download failed.", Retry: "Try again", Crashed: "Something went wrong.",
			NoWasm: "This needs WebAssembly.", Unsupported: "This browser is too old.", FromFile: "This needs a web server.",
		},
	}}
}
