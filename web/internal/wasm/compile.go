//go:build !js

// Package wasm compiles a go-app program for the browser, to a smaller download than a plain "go
// build" gives. It changes none of the program's files. Start with compile.go. Then trim.go cuts
// go-app down, and segments.go repacks the module's data.
package wasm

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	goApp = "github.com/maxence-charriere/go-app/v10"

	// goAppVersion is the only version of go-app that trim.go was written and tested for.
	goAppVersion = "v10.1.11"

	// site is the main package of this module's own wasm.
	site = "github.com/tictactoe/tictactoe/web/internal/wasm/client"

	// From Go 1.27, encoding/json rests on its second version, which adds 200 kB to the download.
	// Other programs do not get this setting, because they may import that version.
	firstJSON = "GOEXPERIMENT=nojsonv2"
)

// SiteFlags turn inlining off to make the wasm smaller, except in the code that the computer's
// search runs. Other programs do not get these flags. Go-app tells event handlers apart by their
// code's address, and without inlining, closures from one helper share an address. The site works
// around that by giving its buttons' handlers an EventScope.
var SiteFlags = []string{
	"-gcflags=all=-l",
	"-gcflags=math/...=",
	"-gcflags=github.com/tictactoe/tictactoe/rules=",
	"-gcflags=github.com/tictactoe/tictactoe/rules/computer=",
}

// A Program is a wasm module, and the wasm_exec.js of the Go release that built it.
type Program struct{ Wasm, Runtime []byte }

// Compile builds the site's program from a copy of this module's files.
func Compile(source fs.FS, version string) (p Program, err error) {
	dir, err := os.MkdirTemp("", "wasm-source-")
	if err != nil {
		return p, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	if err = os.CopyFS(dir, source); err != nil {
		return p, err
	}
	p.Wasm, err = Build(dir, site, version)
	if err != nil {
		return p, err
	}
	goRoot, err := runGo(dir, "env", "GOROOT")
	if err != nil {
		return p, err
	}
	p.Runtime, err = os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	return p, err
}

// Build compiles a main package to wasm. The folder dir must be inside the package's module. If
// version is not empty, it sets the variable main.version.
func Build(dir, pkg, version string) ([]byte, error) {
	link := "-ldflags=-s -w"
	if version != "" {
		link += fmt.Sprintf(" -X 'main.version=%s'", version)
	}
	return build(dir, pkg, link)
}

func build(dir, pkg, link string) (module []byte, err error) {
	scratch, err := os.MkdirTemp("", "wasm-")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	importPath, err := runGo(dir, "list", pkg)
	if err != nil {
		return nil, err
	}
	args, cuts := []string{"build", "-trimpath", "-buildvcs=false", link}, []cut{serverHalf}
	var env []string
	if importPath == site {
		args, cuts, env = append(args, SiteFlags...), append(cuts, siteOnly), []string{firstJSON}
	}
	overlay, err := layOverGoApp(dir, scratch, cuts)
	if err != nil {
		return nil, err
	}
	built := filepath.Join(scratch, "app.wasm")
	if _, err = runGoWith(env, dir, append(args, "-overlay", overlay, "-o", built, pkg)...); err != nil {
		return nil, err
	}
	module, err = os.ReadFile(built)
	return joinSegments(module), err
}

// layOverGoApp writes an overlay that makes the go command see a trimmed copy of go-app inside the
// module, and a go.mod that uses that copy. The copy cannot replace the original directly, because
// Go forbids an overlay on its module cache.
func layOverGoApp(dir, scratch string, cuts []cut) (overlay string, err error) {
	listed, err := runGo(dir, "list", "-f", "{{.Module}}\n{{.Module.Dir}}", goApp+"/pkg/app")
	if err != nil {
		return "", err
	}
	module, original, _ := strings.Cut(listed, "\n")
	if module != goApp+" "+goAppVersion {
		return "", fmt.Errorf(`only go-app %s can be trimmed, and this module uses %s: use "go build"`, goAppVersion, module)
	}
	trimmed, err := trimGoApp(os.DirFS(original), cuts)
	if err != nil {
		return "", fmt.Errorf("trimming go-app: %w", err)
	}
	goMod, err := runGo(dir, "env", "GOMOD")
	if err != nil {
		return "", err
	}
	// The folder's path is relative, because it ends up in the wasm, and every build must give the
	// same bytes.
	const folder = "trimmed-go-app"
	edited, err := runGo(dir, "mod", "edit", "-print", "-replace", goApp+"=./"+folder)
	if err != nil {
		return "", err
	}
	contents := map[string][]byte{goMod: []byte(edited + "\n")}
	for name, content := range trimmed {
		contents[filepath.Join(filepath.Dir(goMod), folder, name)] = content
	}
	return writeOverlay(scratch, contents)
}

// writeOverlay writes a file for the go command's -overlay flag, which makes the given paths seem
// to have the given contents.
func writeOverlay(scratch string, contents map[string][]byte) (string, error) {
	replace := map[string]string{}
	for name, content := range contents {
		replace[name] = filepath.Join(scratch, fmt.Sprint(len(replace)))
		if err := os.WriteFile(replace[name], content, 0o644); err != nil {
			return "", err
		}
	}
	list, err := json.Marshal(struct{ Replace map[string]string }{replace})
	if err != nil {
		return "", err
	}
	overlay := filepath.Join(scratch, "overlay.json")
	return overlay, os.WriteFile(overlay, list, 0o644)
}

func runGo(dir string, args ...string) (string, error) { return runGoWith(nil, dir, args...) }

func runGoWith(env []string, dir string, args ...string) (string, error) {
	var stderr bytes.Buffer
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	cmd.Env = append(append(os.Environ(), env...), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0", "GOWORK=off")
	out, err := cmd.Output()
	if errors.Is(err, exec.ErrNotFound) {
		return "", errors.New(`compiling the wasm needs Go on the PATH: install it, or use a binary from "make build"`)
	}
	if err != nil {
		return "", fmt.Errorf("compiling the wasm: %w: %s", err, bytes.TrimSpace(stderr.Bytes()))
	}
	return strings.TrimSpace(string(out)), nil
}
