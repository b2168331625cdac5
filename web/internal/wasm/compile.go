//go:build !js

// Package wasm compiles the game for the browser, a third smaller than a plain
// "go build" would. It works on a temporary copy, and changes nothing else.
package wasm

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const goApp = "github.com/maxence-charriere/go-app/v10"

// Flags trade inlining for a smaller download, except in the code that the
// computer's search runs.
var Flags = []string{
	"-trimpath", "-buildvcs=false",
	"-gcflags=all=-l", "-gcflags=math/...=", "-gcflags=github.com/tictactoe/tictactoe/rules=",
	"-gcflags=github.com/tictactoe/tictactoe/rules/computer=",
}

// A Program is the wasm, and the script of the same Go release that runs it.
type Program struct{ Wasm, Runtime []byte }

// Compile builds the program from the root of this module.
func Compile(source fs.FS, version string) (p Program, err error) {
	dir, err := os.MkdirTemp("", "tictactoe-")
	if err != nil {
		return p, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	if err = copySource(dir, source); err != nil {
		return p, err
	}
	paths, err := runGo(dir, "list", "-f", "{{.Module.Dir}}\n{{context.GOROOT}}", goApp+"/pkg/app")
	if err != nil {
		return p, err
	}
	original, goRoot, _ := strings.Cut(paths, "\n")
	if err = trimGoApp(filepath.Join(dir, "go-app"), os.DirFS(original)); err != nil {
		return p, fmt.Errorf("trimming go-app: %w", err)
	}
	// The path is relative, as it ends up in the wasm, which must be the same every time.
	if _, err = runGo(dir, "mod", "edit", "-replace", goApp+"=./go-app"); err != nil {
		return p, err
	}
	link := fmt.Sprintf("-ldflags=-s -w -X 'main.version=%s'", version)
	if _, err = runGo(dir, slices.Concat([]string{"build"}, Flags, []string{link, "-o", "app.wasm", "./web/internal/wasm/client"})...); err != nil {
		return p, err
	}
	p.Wasm, err = os.ReadFile(filepath.Join(dir, "app.wasm"))
	if err != nil {
		return p, err
	}
	p.Wasm = joinSegments(p.Wasm)
	p.Runtime, err = os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	return p, err
}

func copySource(dir string, source fs.FS) error {
	for _, folder := range []string{"app", "rules", "web/internal/wasm/client"} {
		sub, err := fs.Sub(source, folder)
		if err == nil {
			err = os.CopyFS(filepath.Join(dir, folder), sub)
		}
		if err != nil {
			return err
		}
	}
	return errors.Join(copyFile(dir, source, "go.mod"), copyFile(dir, source, "go.sum"))
}

func copyFile(dir string, source fs.FS, name string) error {
	content, err := fs.ReadFile(source, name)
	if err != nil {
		return err
	}
	return write(dir, name, content)
}

func write(dir, name string, content []byte) error {
	name = filepath.Join(dir, name)
	return errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, content, 0o644))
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
