// Each declaration in this file replaces the one with the same name in go-app: see ../trim.go.

package app

import "net/url"

// The site never shows go-app's not-found page or its default Render. Plain text replaces both,
// because their elements would add to the wasm.
type notFound struct{ Compo }

func (*notFound) Render() UI { return Text("Not Found") }

func (*Compo) Render() UI { return Text("This component has no Render.") }

// Go-app does not listen to the window's events, because the site does that itself.
func (*browser) HandleEvents(Context, func(any)) {}

// This version fills in only the path, because url.go has no parser.
func (w *browserWindow) URL() *url.URL {
	return &url.URL{Path: w.Get("location").Get("pathname").String()}
}

// Go-app looks the document up again for every node that it makes, and each lookup is a call into
// JavaScript.
var jsDocument = Window().Get("document")

func (*browserWindow) createTextNode(text string) Value {
	return jsDocument.Call("createTextNode", text)
}

func (*browserWindow) createElement(tag, namespace string) (Value, error) {
	if namespace != "" {
		return jsDocument.Call("createElementNS", namespace, tag), nil
	}
	return jsDocument.Call("createElement", tag), nil
}
