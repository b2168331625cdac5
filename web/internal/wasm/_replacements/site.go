// Each declaration here takes the place of go-app's own of that name: see ../trim.go.
// The site shows neither placeholder, and each would link in a kind of element.

package app

type notFound struct{ Compo }

func (*notFound) Render() UI { return Text("Not Found") }

func (*Compo) Render() UI { return Text("This component has no Render.") }
