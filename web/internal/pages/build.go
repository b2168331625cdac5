//go:build !js

package pages

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// Module is this project's import path, by which any of its folders can build it.
const Module = "github.com/tictactoe/tictactoe"

// Export builds the program at a version, and returns what it exports with a relay's URL or "off".
func Export(version, relay string) (files Files, err error) {
	dir, err := os.MkdirTemp("", "tictactoe-export-")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	if err := Go("run", "-ldflags=-X main.version="+version, Module, "export", "-relay", relay, filepath.Join(dir, "site")); err != nil {
		return nil, err
	}
	return Load(filepath.Join(dir, "site"))
}

// Go runs the go command.
func Go(args ...string) error { return runGo(nil, args) }

// GoWasm runs the go command for js/wasm.
func GoWasm(args ...string) error { return runGo([]string{"GOOS=js", "GOARCH=wasm"}, args) }

func runGo(env, args []string) error {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), env...)
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("go %v: %w\n%s", args, err, out)
	}
	return nil
}
