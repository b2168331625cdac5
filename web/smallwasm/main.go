//go:build !js

// Smallwasm compiles a go-app program for the browser, without go-app's server half.
// A program that uses what is left out fails to compile: web/README.md has the list.
//
// In the program's module:
//
//	go run github.com/tictactoe/tictactoe/web/smallwasm [-o FILE] [-version v] [PACKAGE]
package main

import (
	"cmp"
	"flag"
	"log"
	"os"
	"path/filepath"

	"github.com/tictactoe/tictactoe/web/internal/wasm"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("smallwasm: ")
	file := flag.String("o", "web/app.wasm", "the `file` to write")
	version := flag.String("version", "", "the value of the main package's variable \"version\"")
	flag.Parse()
	if flag.NArg() > 1 {
		log.Fatal("name one package at most, after any flags")
	}
	module, err := wasm.Build(".", cmp.Or(flag.Arg(0), "."), *version)
	if err != nil {
		log.Fatal(err)
	}
	if err := os.MkdirAll(filepath.Dir(*file), 0o755); err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(*file, module, 0o644); err != nil {
		log.Fatal(err)
	}
}
