//go:build !js

package wasm

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"slices"
	"strings"
)

// declaredIn returns the names of a Go file's types, variables, functions and methods.
func declaredIn(source []byte) (names []string, err error) {
	file, err := parser.ParseFile(token.NewFileSet(), "", source, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	for node := range ast.Preorder(file) {
		if name := nameOf(node); name != "" {
			names = append(names, name)
		}
	}
	return names, nil
}

// nameOf returns the name that a node declares, such as "Context.Encrypt", or else "".
func nameOf(node ast.Node) string {
	switch d := node.(type) {
	case *ast.TypeSpec:
		return d.Name.Name
	case *ast.ValueSpec:
		return d.Names[0].Name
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

// deleteSpecs deletes the chosen imports, types, variables and constants from a file.
func deleteSpecs(file *ast.File, chosen func(ast.Spec) bool) {
	for _, declaration := range file.Decls {
		if group, ok := declaration.(*ast.GenDecl); ok {
			group.Specs = slices.DeleteFunc(group.Specs, chosen)
		}
	}
	file.Decls = slices.DeleteFunc(file.Decls, func(declaration ast.Decl) bool {
		group, ok := declaration.(*ast.GenDecl)
		return ok && len(group.Specs) == 0
	})
}

// importOf returns the path of an import, or else "".
func importOf(spec ast.Spec) string {
	if imported, ok := spec.(*ast.ImportSpec); ok {
		return strings.Trim(imported.Path.Value, `"`)
	}
	return ""
}

func uses(file *ast.File, imported string) bool {
	for node := range ast.Preorder(file) {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			if pkg, ok := selector.X.(*ast.Ident); ok && pkg.Name == path.Base(imported) && selector.Sel.IsExported() {
				return true
			}
		}
	}
	return false
}
