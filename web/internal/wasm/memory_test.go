//go:build !js

package wasm

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/tictactoe/tictactoe/web/internal/chrome"
)

// memoryHash instantiates a module, with imports that do nothing, and does not run it.
const memoryHash = `(async () => {
	const nothing = new Proxy({}, {get: () => () => {}}), imports = new Proxy({}, {get: () => nothing});
	const {instance} = await WebAssembly.instantiate(await (await fetch(%q)).arrayBuffer(), imports);
	return new Uint8Array(await crypto.subtle.digest("SHA-256", instance.exports.mem.buffer)).join();
})()`

func TestInABrowserMemoryStartsOutTheSame(t *testing.T) {
	built := filepath.Join(t.TempDir(), "app.wasm")
	if _, err := runGo(".", "build", "-o", built, "./client"); err != nil {
		t.Fatal(err)
	}
	linked, err := os.ReadFile(built)
	if err != nil {
		t.Fatal(err)
	}
	joined := joinSegments(linked)
	if len(joined) <= len(linked) {
		t.Fatal("no zeros were written out, so this Go's modules are not understood")
	}
	host := httptest.NewServer(http.FileServerFS(fstest.MapFS{"linked": {Data: linked}, "joined": {Data: joined}, "favicon.ico": {}}))
	defer host.Close()
	browser, err := chrome.Launch()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(browser.Close)
	tab := browser.NewProfile(t)
	tab.Go(host.URL)
	before := chrome.Eval[string](tab, fmt.Sprintf(memoryHash, "linked"))
	if after := chrome.Eval[string](tab, fmt.Sprintf(memoryHash, "joined")); after != before {
		t.Errorf("the memory's hash was %s, and is %s", before, after)
	}
}
