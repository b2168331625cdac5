// Each declaration here takes the place of go-app's own of that name: see ../trim.go.

package app

import "net/url"

// The site shows neither placeholder, and each would link in a kind of element.
type notFound struct{ Compo }

func (*notFound) Render() UI { return Text("Not Found") }

func (*Compo) Render() UI { return Text("This component has no Render.") }

// The site listens to the window by itself.
func (*browser) HandleEvents(Context, func(any)) {}

// The site has one route, so the path is enough, and no parser of URLs is linked in.
func (w *browserWindow) URL() *url.URL {
	return &url.URL{Path: w.Get("location").Get("pathname").String()}
}
