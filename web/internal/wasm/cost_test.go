//go:build !js

package wasm

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
)

const (
	customSection = 0
	codeSection   = 10
	functionNames = 1 // This is the id of the function names within the custom section "name".
)

// BenchmarkCost lists the packages with 5 kB of code or more, each gzipped by itself.
func BenchmarkCost(b *testing.B) {
	// Without -s, the linker keeps the functions' names.
	module, err := build(".", "./client", "-ldflags=-w")
	if err != nil {
		b.Fatal(err)
	}
	sections := map[byte][]byte{}
	for r := (reader{rest: module[len(preamble):]}); len(r.rest) > 0 && !r.failed; {
		id := r.byte()
		sections[id] = r.bytes() // The last custom section wins, and that one holds the names.
	}
	costs := map[string]int{"(data)": gzipped(sections[dataSection])}
	for pkg, code := range codeByPackage(b, sections[codeSection], sections[customSection]) {
		costs[pkg] = gzipped(code)
	}
	for _, pkg := range slices.SortedFunc(maps.Keys(costs), func(a, b string) int { return costs[b] - costs[a] }) {
		if costs[pkg] >= 5000 {
			fmt.Printf("%5d kB  %s\n", costs[pkg]/1000, pkg)
		}
	}
}

func codeByPackage(b *testing.B, codeContent, nameContent []byte) map[string][]byte {
	code, names := reader{rest: codeContent}, reader{rest: nameContent}
	names.expect(string(names.bytes()) == "name" && names.byte() == functionNames)
	names = reader{rest: names.bytes()}
	code.expect(code.number() == names.number())
	byPackage := map[string][]byte{}
	for len(code.rest) > 0 && !code.failed && !names.failed {
		names.number() // Skip the function's index.
		// The linker writes "/" as "_". Once the host's name is removed, the first dot ends the
		// package's path.
		name := strings.NewReplacer("github.com_", "", "rsc.io_", "").Replace(string(names.bytes()))
		pkg, _, _ := strings.Cut(name, ".")
		byPackage[pkg] = append(byPackage[pkg], code.bytes()...)
	}
	if code.failed || names.failed {
		b.Fatal("the module's names do not match its code")
	}
	return byPackage
}

func gzipped(content []byte) int {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(content) // Writing to memory cannot fail.
	_ = w.Close()
	return packed.Len()
}
