// Empty exports an empty go-app page, in the way that go-app itself does it. The benchmark compares
// the game's size and start-up with that page. The argument is the folder to write. It is all in
// main.go.
package main

import (
	"log"
	"os"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

type nothing struct{ app.Compo }

func (*nothing) Render() app.UI { return app.Div() }

func (*nothing) OnMount(app.Context) {
	app.Window().Get("document").Get("documentElement").Get("dataset").Set("ready", "")
}

func main() {
	app.Route("/", app.NewZeroComponentFactory(&nothing{}))
	if app.IsClient {
		app.RunWhenOnBrowser()
		return
	}
	// The icons are replaced, because go-app's default icons are on another host, and would break
	// the service worker.
	blank := "/web/blank.png"
	site := app.Handler{Icon: app.Icon{SVG: blank, Default: blank, Large: blank, Maskable: blank}}
	if err := app.GenerateStaticWebsite(os.Args[1], &site); err != nil {
		log.Fatal(err)
	}
}
