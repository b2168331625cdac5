//go:build !js

// Write compiles the wasm for "make build". In the module's root: write VERSION DIR
package main

import (
	"errors"
	"log"
	"os"
	"path/filepath"

	"github.com/tictactoe/tictactoe/web/internal/wasm"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: write VERSION DIR")
	}
	p, err := wasm.Compile(os.DirFS("."), os.Args[1])
	if dir := os.Args[2]; err == nil {
		err = errors.Join(
			os.MkdirAll(dir, 0o755),
			os.WriteFile(filepath.Join(dir, "app.wasm"), p.Wasm, 0o644),
			os.WriteFile(filepath.Join(dir, "wasm_exec.js"), p.Runtime, 0o644),
		)
	}
	if err != nil {
		log.Fatal(err)
	}
}
