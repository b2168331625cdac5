// Client is the game's wasm. The module's own main builds for a browser too, but
// brings the imports of the server with it.
package main

import "github.com/tictactoe/tictactoe/app"

// version is set by the linker.
var version string

func main() { app.Run(version) }
