//go:build !js

package wasm

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
)

// Go-app's server and client are one package, and Go links in the start-up code of
// every import. These are the imports that this game never runs in a browser.
var unwanted = []string{"net/http", "crypto/aes", "crypto/cipher", "crypto/rand", "crypto/sha1", "regexp", "github.com/google/uuid"}

// leftOut is declarations of go-app's package app.
var leftOut = []string{
	// Those that use one of these imports.
	"Handler.initVersion", "Handler.ServeHTTP", "Handler.serveCachedItem", "Handler.serveProxyResource",
	"Handler.servePage", "Handler.serveLibrary", "LocalDir", "localResourceResolver",
	"encrypt", "decrypt", "Context.DeviceID", "stateManager.initBroadcast",
	"router.routeWithRegexp", "regexpRoute",
	// Those that this site never calls: the store of states, actions, and two stand-by pages.
	"stateManager.Observe", "stateManager.Get", "stateManager.Set", "stateManager.Delete",
	"actionManager.Post", "Context.Encrypt", "Context.Decrypt", "notFound.Render", "Compo.Render",
}

// stub takes the place of their types, and has the one method that other code calls on them.
const stub = `package app

type leftOutType struct{}

func (leftOutType) MatchString(string) bool { panic(leftOut("regexp")) }

func leftOut(name string) string { return "go-app's " + name + " was left out of this wasm: see web/internal/wasm/trim.go" }
`

// trimGoApp copies into dir what the wasm needs of go-app's module, without what is left out.
func trimGoApp(dir string, module fs.FS) error {
	names, err := fs.Glob(module, "pkg/*/*.go")
	if err != nil {
		return err
	}
	missing := slices.Clone(leftOut)
	for _, name := range names {
		if folder := path.Dir(name); folder != "pkg/app" && folder != "pkg/errors" || strings.HasSuffix(name, "_test.go") {
			continue
		}
		source, err := fs.ReadFile(module, name)
		if err == nil && !bytes.Contains(source, []byte("//go:build !wasm")) {
			source, err = trimFile(source, func(found string) { missing = slices.DeleteFunc(missing, func(d string) bool { return d == found }) })
		}
		if err == nil {
			err = write(dir, name, source)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	if len(missing) > 0 {
		return fmt.Errorf("this version has no %s", strings.Join(missing, ", "))
	}
	if err := write(dir, "pkg/app/left_out.go", []byte(stub)); err != nil {
		return err
	}
	return copyFile(dir, module, "go.mod")
}

func trimFile(source []byte, found func(declaration string)) ([]byte, error) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "", source, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	changed := false
	for node := range ast.Preorder(file) {
		if name := nameOf(node); slices.Contains(leftOut, name) {
			leaveOut(node, name)
			found(name)
			changed = true
		}
	}
	if err := dropImports(file); err != nil || !changed {
		return source, err
	}
	var out bytes.Buffer
	err = format.Node(&out, files, file)
	return out.Bytes(), err
}

// nameOf returns the name of a type, a function or a method, and otherwise "".
func nameOf(node ast.Node) string {
	switch d := node.(type) {
	case *ast.TypeSpec:
		return d.Name.Name
	case *ast.FuncDecl:
		if d.Recv == nil {
			return d.Name.Name
		}
		for part := range ast.Preorder(d.Recv.List[0].Type) {
			if receiver, ok := part.(*ast.Ident); ok {
				return receiver.Name + "." + d.Name.Name
			}
		}
	}
	return ""
}

// leaveOut makes a function panic, and gives the stub's type to each parameter or
// field that has an unwanted one.
func leaveOut(declaration ast.Node, name string) {
	if f, ok := declaration.(*ast.FuncDecl); ok {
		f.Body.List = []ast.Stmt{&ast.ExprStmt{X: ast.NewIdent(fmt.Sprintf("panic(leftOut(%q))", name))}}
	}
	for node := range ast.Preorder(declaration) {
		field, ok := node.(*ast.Field)
		if ok && slices.ContainsFunc(unwanted, func(imported string) bool { return uses(field.Type, imported) }) {
			field.Type = ast.NewIdent("leftOutType")
		}
	}
}

// dropImports removes the imports that nothing uses now, and fails on an unwanted one that stays.
func dropImports(file *ast.File) (err error) {
	for _, declaration := range file.Decls {
		if d, ok := declaration.(*ast.GenDecl); ok && d.Tok == token.IMPORT {
			d.Specs = slices.DeleteFunc(d.Specs, func(spec ast.Spec) bool {
				imported, _ := strconv.Unquote(spec.(*ast.ImportSpec).Path.Value) // it has been parsed
				used := uses(file, imported)
				if used && slices.Contains(unwanted, imported) {
					err = fmt.Errorf("%s is used by a declaration that is not listed", imported)
				}
				return !used
			})
		}
	}
	return err
}

func uses(root ast.Node, imported string) bool {
	for node := range ast.Preorder(root) {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			if pkg, ok := selector.X.(*ast.Ident); ok && pkg.Name == path.Base(imported) && selector.Sel.IsExported() {
				return true
			}
		}
	}
	return false
}
