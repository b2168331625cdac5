//go:build js

package main

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// The browser has its own main function, so that the wasm does not contain the server.
func main() {
	route()
	app.RunWhenOnBrowser()
}
