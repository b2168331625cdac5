// Empty is a go-app page with nothing on it, as go-app itself would export it: the
// benchmark's baseline for size and start-up. Its argument is the folder to write.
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
	// The default icons are on another host, which would break the service worker.
	blank := "/web/blank.png"
	site := app.Handler{Icon: app.Icon{SVG: blank, Default: blank, Large: blank, Maskable: blank}}
	if err := app.GenerateStaticWebsite(os.Args[1], &site); err != nil {
		log.Fatal(err)
	}
}
