//go:build !js

package web

import (
	"bytes"
	"maps"
	"regexp"
	"strings"
	"testing"

	"github.com/tictactoe/tictactoe/app"
)

// siteOf builds a site around a wasm that is only text, which is quick.
func siteOf(t *testing.T, wasm string) *Site {
	t.Helper()
	s, err := assemble(program{wasm: bytes.Repeat([]byte(wasm), 1000), runtime: []byte("runtime")}, "v1")
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestABuildIsTheSameEveryTime(t *testing.T) {
	if !maps.EqualFunc(siteOf(t, "a").files, siteOf(t, "a").files, bytes.Equal) {
		t.Error("two builds of the same source differ")
	}
}

func TestTheWorkerAndThePageNameTheSameBuild(t *testing.T) {
	build := func(s *Site) string {
		name := regexp.MustCompile(`data-build="(\w+)"`).FindSubmatch(s.files["index.html"])[1]
		if !bytes.Contains(s.files["sw.js"], name) {
			t.Errorf("the worker does not name build %s", name)
		}
		return string(name)
	}
	if build(siteOf(t, "a")) == build(siteOf(t, "b")) {
		t.Error("two builds have one name")
	}
}

func TestEveryURLIsRelativeAndExists(t *testing.T) {
	s := siteOf(t, "a")
	text := string(s.files["index.html"]) + string(s.files["manifest.webmanifest"])
	urls := regexp.MustCompile(`(?:href=|src=|data-wasm=|"src": )"([^"]*)"`).FindAllStringSubmatch(text, -1)
	if len(urls) != 8 {
		t.Errorf("found only %q", urls)
	}
	for _, url := range urls {
		if s.files[url[1]] == nil || !bytes.Contains(s.files["sw.js"], []byte(url[1])) {
			t.Errorf("%s is not in the site, or not cached", url[1])
		}
	}
}

func TestThePageIsWholeWithoutTheWasm(t *testing.T) {
	page := string(siteOf(t, "a").files["index.html"])
	for want, times := range map[string]int{
		"<button aria-label=":     10, // nine tiles, and the settings
		`selected=""`:             2,
		`aria-atomic="true"`:      1,
		` hidden=`:                0,
		"<noscript>":              1,
		`name="description"`:      1,
		`data-version="true">v1<`: 1,
	} {
		if got := strings.Count(page, want); got != times {
			t.Errorf("%s is there %d times, want %d", want, got, times)
		}
	}
	if policy := strings.Index(page, "Content-Security-Policy"); policy < 0 || policy > strings.Index(page, "<script") {
		t.Error("the policy does not come ahead of the scripts")
	}
}

func TestTheBarsHaveThePagesColours(t *testing.T) {
	for _, colour := range []string{lightColour, darkColour} {
		if !strings.Contains(app.Stylesheet(), "--ttt-page: "+colour) {
			t.Errorf("%s is not a page colour", colour)
		}
	}
}

func TestTrimmedDropsOnlyComments(t *testing.T) {
	code := "// why\n  a(\"http://b\"); // stays\n\n/**\n * doc\n */\nf(/** @type {T} */ (x), a / b * c);\n"
	if got, want := trimmed(code), "a(\"http://b\"); // stays\nf((x), a / b * c);"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
