//go:build !js

package pages

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/tictactoe/tictactoe/web/internal/wasm"
)

// Module is this project's import path. With it, a test can build the project from any folder.
const Module = "github.com/tictactoe/tictactoe"

// Export builds the program with a version, runs its export command, and returns the files. The
// relay is a URL or "off".
func Export(version, relay string, flags ...string) (files Files, err error) {
	dir, err := os.MkdirTemp("", "tictactoe-export-")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	export := []string{"run", "-ldflags=-X main.version=" + version, Module, "export", "-relay", relay}
	if err := Go(slices.Concat(export, flags, []string{filepath.Join(dir, "site")})...); err != nil {
		return nil, err
	}
	return Load(filepath.Join(dir, "site"))
}

// WithTests adds a package's tests to a site, compiled to wasm in dir with the same flags as the
// game. [RunTests] runs them on the game's page.
func WithTests(site Files, pkg, dir string) (Files, error) {
	err := GoWasm(slices.Concat([]string{"test", "-c", "-trimpath", "-o", filepath.Join(dir, "test.wasm")}, wasm.SiteFlags, []string{Module + "/" + pkg})...)
	files, loadErr := Load(dir)
	maps.Copy(files, site)
	return files, errors.Join(err, loadErr)
}

// RunTests returns a JavaScript expression that runs the tests added by [WithTests], and gives
// their output.
func RunTests(flags string) string {
	return fmt.Sprintf(`(async () => {
		let printed = "";
		console.log = line => printed += line + "\n";
		const go = Object.assign(new Go(), {argv: %q.split(" ")});
		await go.run((await WebAssembly.instantiateStreaming(fetch("test.wasm"), go.importObject)).instance);
		return printed;
	})()`, "test "+flags)
}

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
