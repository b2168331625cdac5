// Client is the main package of the game's wasm. Build it with smallwasm, as "make build" does,
// because the site relies on the trimmed go-app.
package main

import "github.com/tictactoe/tictactoe/app"

// version is set by the linker.
var version string

func main() { app.Run(version) }
