//go:build !js

package wasm

import (
	"bytes"
	"embed"
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// Go-app's server and client are one package, and Go links in the start-up code of
// every import. These are the imports that the trimmed copy must do without.
var unwanted = []string{"net/http", "crypto/aes", "crypto/cipher", "crypto/rand", "crypto/sha1", "regexp", "html", "github.com/google/uuid"}

// leftOut is the files and declarations that each of go-app's packages loses. A type
// takes its methods with it. They are deleted, so a program that uses one does not compile.
var leftOut = map[string][]string{
	"app": {
		// The server.
		"http.go", "cache.go", "wasm.go",
		"LocalDir", "localResourceResolver", "GitHubPages", "PrefixedLocation", "prefixedResourceResolver",
		// Encryption, and the device's id that is its key.
		"crypto.go", "Context.Encrypt", "Context.Decrypt", "Context.cryptoKey", "Context.DeviceID",
		// The store of states.
		"state.go", "Context.ObserveState", "Context.GetState", "Context.SetState", "Context.DelState",
		// Routing by patterns.
		"RouteWithRegexp", "router.routeWithRegexp",
		// What a component with no Render of its own shows.
		"Compo.Render",
	},
	// Errors as JSON.
	"errors": {"init", "Encoder", "SetInlineEncoder", "SetIndentEncoder", "Error.MarshalJSON"},
}

// replacements has a file for each package, with what the rest of it still needs.
//
//go:embed _replacements/*.go
var replacements embed.FS

// trimGoApp returns what a wasm needs of go-app's module, by file name.
func trimGoApp(module fs.FS) (map[string][]byte, error) {
	trimmed := map[string][]byte{}
	for _, pkg := range []string{"app", "errors"} {
		if err := trimPackage(trimmed, module, pkg); err != nil {
			return nil, err
		}
	}
	var err error
	trimmed["go.mod"], err = fs.ReadFile(module, "go.mod")
	return trimmed, err
}

func trimPackage(trimmed map[string][]byte, module fs.FS, pkg string) error {
	replacement, err := replacements.ReadFile("_replacements/" + pkg + ".go")
	if err != nil {
		return err
	}
	replaced, err := declaredIn(replacement)
	if err != nil {
		return err
	}
	names, err := fs.Glob(module, "pkg/"+pkg+"/*.go")
	if err != nil {
		return err
	}
	t := trimmer{names: slices.Concat(leftOut[pkg], replaced), found: map[string]bool{}}
	for _, name := range names {
		source, err := fs.ReadFile(module, name)
		if err != nil {
			return err
		}
		if strings.HasSuffix(name, "_test.go") || bytes.Contains(source, []byte("//go:build !wasm")) || t.meet(path.Base(name)) {
			continue
		}
		trimmed[name], err = t.trim(source)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	for _, name := range leftOut[pkg] {
		if !t.found[name] {
			return fmt.Errorf("this version has no %s", name)
		}
	}
	trimmed["pkg/"+pkg+"/replacements.go"] = replacement
	return nil
}

// A trimmer deletes what has one of its names, and notes which it found.
type trimmer struct {
	names []string
	found map[string]bool
}

// meet notes that a file or a declaration is there, and reports whether to delete it.
func (t trimmer) meet(name string) (drop bool) {
	t.found[name] = true
	receiver, _, _ := strings.Cut(name, ".")
	isMethodOfDropped := path.Ext(name) != ".go" && slices.Contains(t.names, receiver)
	return isMethodOfDropped || slices.Contains(t.names, name)
}

func (t trimmer) trim(source []byte) ([]byte, error) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "", source, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	file.Decls = slices.DeleteFunc(file.Decls, func(d ast.Decl) bool { return t.meet(nameOf(d)) })
	deleteSpecs(file, func(spec ast.Spec) bool { return t.meet(nameOf(spec)) })
	deleteSpecs(file, func(spec ast.Spec) bool { return importOf(spec) != "" && !uses(file, importOf(spec)) })
	for _, imported := range unwanted {
		if uses(file, imported) {
			return nil, fmt.Errorf("%s is used by a declaration that is not listed", imported)
		}
	}
	var out bytes.Buffer
	err = format.Node(&out, files, file)
	return out.Bytes(), err
}
