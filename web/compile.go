//go:build !js

package web

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// wasmFlags are shared with the Makefile. They trade inlining for a smaller
// download, except in the code that the computer's search runs.
//
//go:embed wasm.flags
var wasmFlags string

// A program is the wasm, and the script of the same Go release that runs it.
type program struct{ wasm, runtime []byte }

// prebuilt finds the two files that "make build" lays over the static folder. They
// are never on disk there, so no other build can pick up stale ones.
func prebuilt() (p program, err error) {
	if p.wasm, err = static.ReadFile("static/app.wasm"); err == nil {
		p.runtime, err = static.ReadFile("static/wasm_exec.js")
	}
	return p, err
}

func compile(source fs.FS, version string) (p program, err error) {
	dir, err := os.MkdirTemp("", "tictactoe-")
	if err != nil {
		return p, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	if err = os.CopyFS(dir, source); err != nil {
		return p, err
	}

	link := fmt.Sprintf("-ldflags=-s -w -X 'main.version=%s'", version)
	if _, err = runGo(dir, slices.Concat([]string{"build"}, strings.Fields(wasmFlags), []string{link, "-o", "app.wasm", "."})...); err != nil {
		return p, err
	}
	root, err := runGo(dir, "env", "GOROOT")
	if err != nil {
		return p, err
	}
	if p.wasm, err = os.ReadFile(filepath.Join(dir, "app.wasm")); err == nil {
		p.runtime, err = os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	}
	return p, err
}

func runGo(dir string, args ...string) (string, error) {
	var stderr bytes.Buffer
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0", "GOWORK=off")
	out, err := cmd.Output()
	if errors.Is(err, exec.ErrNotFound) {
		return "", errors.New(`compiling the wasm needs Go on the PATH: install it, or use a binary from "make build"`)
	}
	if err != nil {
		return "", fmt.Errorf("compiling the wasm: %w: %s", err, bytes.TrimSpace(stderr.Bytes()))
	}
	return strings.TrimSpace(string(out)), nil
}
