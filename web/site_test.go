//go:build !js

package web

import (
	"bytes"
	"compress/gzip"
	"io"
	"maps"
	"regexp"
	"strings"
	"testing"

	"github.com/tictactoe/tictactoe/app"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/web/internal/wasm"
)

// siteOf builds a site with some text in place of the wasm, so that the test needs no compiling.
func siteOf(text string) *Site {
	return &Site{program: wasm.Program{Wasm: bytes.Repeat([]byte(text), 1000), Runtime: []byte("runtime")}, version: "v1"}
}

func filesOf(t *testing.T, s *Site) files {
	t.Helper()
	f, err := s.assemble(publicRelay)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestABuildIsTheSameEveryTime(t *testing.T) {
	if !maps.EqualFunc(filesOf(t, siteOf("a")), filesOf(t, siteOf("a")), bytes.Equal) {
		t.Error("two builds of the same source differ")
	}
}

func TestTheWorkerAndThePageNameTheSameBuild(t *testing.T) {
	build := func(s files) string {
		name := regexp.MustCompile(`data-build="(\w+)"`).FindSubmatch(s["index.html"])[1]
		if !bytes.Contains(s["sw.js"], name) {
			t.Errorf("the worker does not name build %s", name)
		}
		return string(name)
	}
	if build(filesOf(t, siteOf("a"))) == build(filesOf(t, siteOf("b"))) {
		t.Error("two builds have one name")
	}
}

func TestEveryURLIsRelativeAndExists(t *testing.T) {
	s := filesOf(t, siteOf("a"))
	text := string(s["index.html"]) + string(s["manifest.webmanifest"])
	urls := regexp.MustCompile(`(?:href=|src=|data-wasm=|"src":)"([^"]*)"`).FindAllStringSubmatch(text, -1)
	if len(urls) < 7 {
		t.Errorf("found only %q", urls)
	}
	for _, url := range urls {
		if s[url[1]] == nil || !bytes.Contains(s["sw.js"], []byte(url[1])) {
			t.Errorf("%s is not in the site, or not cached", url[1])
		}
	}
}

func TestTheWasmIsPackedUnderANameThatNoHostTakesForAnEncoding(t *testing.T) {
	s := siteOf("a")
	all := filesOf(t, s)
	name := string(regexp.MustCompile(`data-wasm="([^"]+)"`).FindSubmatch(all["index.html"])[1])
	if !strings.HasSuffix(name, ".wasm.bin") {
		t.Errorf("its name is %s", name)
	}
	unpacker, err := gzip.NewReader(bytes.NewReader(all[name]))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := io.ReadAll(unpacker); err != nil || !bytes.Equal(got, s.program.Wasm) {
		t.Errorf("it unpacks to %.20q: %v", got, err)
	}
}

func TestThePolicyAllowsTheOneRelay(t *testing.T) {
	for typed, want := range map[string][2]string{
		"":                              {"https://ntfy.sh", " https://ntfy.sh"},
		"HTTPS://relay.example:8443/n/": {"https://relay.example:8443/n", " https://relay.example:8443"},
		"Off":                           {"", ""},
	} {
		s := siteOf("a")
		var err error
		s.Relay, err = ParseRelay(typed)
		page := strings.ReplaceAll(string(filesOf(t, s)["index.html"]), "&#39;", "'")
		if err != nil || !strings.Contains(page, `data-relay="`+want[0]+`"`) || !strings.Contains(page, "connect-src 'self'"+want[1]+";") {
			t.Errorf("%q: %v, %.900s", typed, err, page)
		}
	}
	for _, bad := range []string{"ntfy.sh", "ftp://a", "https://", "https://a;script-src", "https://me:pw@a", "https://a?b", "http://[::1]",
		"https://...", "https://-", "https://a..b", "https://a:99999", "https://a:0", "https://a:", "https://https://a", "https://a/b c", "https://a/https://b"} {
		if _, err := ParseRelay(bad); err == nil {
			t.Errorf("%q is a relay", bad)
		}
	}
	if _, err := ParseRelay("of"); err == nil || !strings.Contains(err.Error(), `"off"`) {
		t.Errorf(`"of" gives %v, which does not lead to "off"`, err)
	}
}

func TestThePageIsWholeWithoutTheWasm(t *testing.T) {
	page := string(filesOf(t, siteOf("a"))["index.html"])
	for want, times := range map[string]int{
		" data-cell=\"":      9,
		" data-game=\"":      len(rules.Games()),
		`selected=""`:        1,
		`aria-atomic="true"`: 1,
		` hidden=`:           2, // The streak and the version are hidden.
		"<noscript>":         1,
		`name="description"`: 1,
		`hidden="">v1<`:      1,
	} {
		if got := strings.Count(page, want); got != times {
			t.Errorf("%s is there %d times, want %d", want, got, times)
		}
	}
	if policy := strings.Index(page, "Content-Security-Policy"); policy < 0 || policy > strings.Index(page, "<script") {
		t.Error("the policy does not come ahead of the scripts")
	}
	if strings.Index(page, ".sheet{") < strings.Index(page, "const PACK=") {
		t.Error("the first move waits for the dialog's styles")
	}
}

func TestTheBarsHaveThePagesColours(t *testing.T) {
	for _, colour := range []string{lightColour, darkColour} {
		if !regexp.MustCompile(`--ttt-page,[^;]*` + colour).MatchString(app.Shells("v1")[0].CSS) {
			t.Errorf("%s is not a page colour", colour)
		}
	}
}

func TestEachLanguageHasAPage(t *testing.T) {
	site := filesOf(t, siteOf("a"))
	alternates := regexp.MustCompile(`hreflang="(\w+)" href="([^"]+)"`).FindAllSubmatch(site["index.html"], -1)
	if len(alternates) < 8 {
		t.Errorf("found only %q", alternates)
	}
	for _, alternate := range alternates {
		tag, page := string(alternate[1]), string(site[string(alternate[2])])
		if string(alternate[2]) != tag+".html" || !strings.Contains(page, `lang="`+tag+`" dir=`) || strings.Contains(page, "Get three in a row.") != (tag == "en") {
			t.Errorf("%s is not in its language", alternate[2])
		}
	}
}

func TestAnInstalledAppStartsInItsLanguage(t *testing.T) {
	site := filesOf(t, siteOf("a"))
	for name, want := range map[string]string{"manifest.webmanifest": "./", "en.webmanifest": "./en.html", "es.webmanifest": "./es.html"} {
		if !bytes.Contains(site[name], []byte(`"start_url":"`+want+`"`)) {
			t.Errorf("%s does not start at %s: %s", name, want, site[name])
		}
		if !bytes.Contains(site[name], []byte(`"url":"`+want+`#puzzle=today"`)) {
			t.Errorf("%s has no shortcut to today's puzzles: %s", name, site[name])
		}
	}
}

func TestTheWasmHoldsNoStylesNoOtherLanguageAndNoSecondJSON(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles a wasm")
	}
	t.Setenv("GOEXPERIMENT", "jsonv2") // This is the default from Go 1.27.
	module, err := wasm.Build(".", "./internal/wasm/client", "test")
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]bool{
		"Get three in a row.": true, "Tres en raya": false, "--_gold": false, "encoding/json.": true, "encoding/json/v2.": false,
	} {
		if bytes.Contains(module, []byte(text)) != want {
			t.Errorf("%q is in the wasm: %v", text, !want)
		}
	}
}
