//go:build js

package main

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// The browser has a main of its own, so that the wasm holds no server.
func main() {
	route()
	app.RunWhenOnBrowser()
}
