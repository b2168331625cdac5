//go:build !js

// Smallwasm compiles a go-app program for the browser, to a smaller wasm than "go build" gives. Run it
// in the program's module:
//
//	go run github.com/tictactoe/tictactoe/web/smallwasm [-o FILE] [-version v] [PACKAGE]
//
// By default it builds the current package into web/app.wasm. It changes no other file. The module
// must require this one and go-app v10.1.11, with no replace of go-app, no workspace and no vendor
// folder.
//
// The program is built on a trimmed copy of go-app. That copy has only the packages app and errors.
// It lacks Handler and its resolvers, the states (SetState and the like), Encrypt, Decrypt,
// DeviceID and RouteWithRegexp. A program that uses one of those fails to build, with an error such
// as "ctx.SetState undefined". So give the browser its own main function, as app/example/browser.go
// does.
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
