// Client is the main package of the game's wasm. It only calls [app.Run], in main.go.
package main

import "github.com/tictactoe/tictactoe/app"

// version is set by the linker.
var version string

func main() { app.Run(version) }
