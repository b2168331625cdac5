// Client is the game's wasm.
package main

import "github.com/tictactoe/tictactoe/app"

// version is set by the linker.
var version string

func main() { app.Run(version) }
