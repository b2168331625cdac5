//go:build !js

package web

import (
	"bytes"
	"regexp"
	"strings"
	"testing"

	"github.com/tictactoe/tictactoe/app"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/web/internal/wasm"
)

// The tests in this file are about this game. The package's other tests hold for any program that
// uses the project as a template.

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
