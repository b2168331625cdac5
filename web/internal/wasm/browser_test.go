//go:build !js

package wasm

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/tictactoe/tictactoe/web/internal/testkit/chrome"
)

// memoryHash instantiates a module, with imports that do nothing, and does not run it.
const memoryHash = `(async () => {
	const nothing = new Proxy({}, {get: () => () => {}}), imports = new Proxy({}, {get: () => nothing});
	const {instance} = await WebAssembly.instantiate(await (await fetch(%q)).arrayBuffer(), imports);
	return new Uint8Array(await crypto.subtle.digest("SHA-256", instance.exports.mem.buffer)).join();
})()`

// output runs a module, and gives what it prints.
const output = `(async () => {
	await import("./wasm_exec.js");
	let printed = "";
	console.log = line => printed += line + "\n";
	const go = new Go();
	await go.run((await WebAssembly.instantiate(await (await fetch(%q)).arrayBuffer(), go.importObject)).instance);
	return printed;
})()`

// tabAt opens a browser at a host that has some files.
func tabAt(t *testing.T, files fstest.MapFS) *chrome.Tab {
	files["favicon.ico"] = &fstest.MapFile{}
	host := httptest.NewServer(http.FileServerFS(files))
	t.Cleanup(host.Close)
	browser, err := chrome.Launch()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(browser.Close)
	tab := browser.NewProfile(t)
	tab.Go(host.URL)
	return tab
}

func plainBuild(t *testing.T, pkg string) []byte {
	built := filepath.Join(t.TempDir(), "app.wasm")
	_, err := runGo(".", "build", "-trimpath", "-o", built, pkg)
	module, readErr := os.ReadFile(built)
	if err := errors.Join(err, readErr); err != nil {
		t.Fatal(err)
	}
	return module
}

func TestAProgramBehavesAsWithGoBuild(t *testing.T) {
	if testing.Short() {
		t.Skip("it needs a browser")
	}
	small, err := Build(".", "./testdata/probe", "")
	goRoot, rootErr := runGo(".", "env", "GOROOT")
	script, readErr := os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	if err := errors.Join(err, rootErr, readErr); err != nil {
		t.Fatal(err)
	}
	tab := tabAt(t, fstest.MapFS{"plain": {Data: plainBuild(t, "./testdata/probe")}, "small": {Data: small}, "wasm_exec.js": {Data: script}})
	want := chrome.Eval[string](tab, fmt.Sprintf(output, "plain"))
	if got := chrome.Eval[string](tab, fmt.Sprintf(output, "small")); got != want || !strings.Contains(got, "recovered: runtime error") {
		t.Errorf("it prints\n%s\nand with go build\n%s", got, want)
	}
	t.Log(want)
}

func TestInABrowserMemoryStartsOutTheSame(t *testing.T) {
	if testing.Short() {
		t.Skip("it needs a browser")
	}
	linked := plainBuild(t, "./client")
	joined := joinSegments(linked)
	if len(joined) <= len(linked) {
		t.Fatal("no zeros were written out, so this Go's modules are not understood")
	}
	tab := tabAt(t, fstest.MapFS{"linked": {Data: linked}, "joined": {Data: joined}})
	before := chrome.Eval[string](tab, fmt.Sprintf(memoryHash, "linked"))
	if after := chrome.Eval[string](tab, fmt.Sprintf(memoryHash, "joined")); after != before {
		t.Errorf("the memory's hash was %s, and is %s", before, after)
	}
}
