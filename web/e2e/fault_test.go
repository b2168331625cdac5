//go:build !js

package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"github.com/tictactoe/tictactoe/web/internal/testkit/chrome"
	"github.com/tictactoe/tictactoe/web/internal/testkit/pages"
)

var missingWasm = pages.Weather{Wasm: func(w http.ResponseWriter, _ *http.Request, _ []byte) bool {
	w.Header().Del("Content-Encoding")
	w.WriteHeader(http.StatusNotFound)
	return true
}}

// noRetryTimer leaves it to the test to try the download again.
const noRetryTimer = `const later = setTimeout; window.setTimeout = (f, ms) => f.name === "downloadAgain" ? 0 : later(f, ms)`

func TestAFailedDownloadGoesOnByItself(t *testing.T) {
	for name, tc := range map[string]struct{ setUp, signal string }{
		"back online":   {noRetryTimer, `dispatchEvent(new Event("online"))`},
		"after a while": {"", ""},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t)
			p.Allow(".wasm")
			p.BeforeLoad(tc.setUp)
			p.host.Set(missingWasm)
			p.Go(p.host.URL)
			p.sees(view{"alert": "The game didn’t load.…"})
			p.tap("5")
			p.host.Set(pages.Weather{})
			p.Do(tc.signal)
			p.ready().sees(view{"count": "1", "alert": ""})
		})
	}
}

func TestAWasmThatDoesNotArriveCanBeTriedAgain(t *testing.T) {
	for name, weather := range map[string]pages.Weather{
		"missing": missingWasm,
		"a portal's page, cached": {Wasm: func(w http.ResponseWriter, _ *http.Request, _ []byte) bool {
			w.Header().Del("Content-Encoding")
			w.Header().Set("Cache-Control", "max-age=600")
			_, _ = w.Write([]byte("<p>Sign in"))
			return true
		}},
		"cut off": {Wasm: func(w http.ResponseWriter, _ *http.Request, wasm []byte) bool {
			w.Header().Set("Content-Length", strconv.Itoa(len(wasm)))
			_, _ = w.Write(wasm[:len(wasm)/2])
			return true
		}},
		"cut off, and cached": {Wasm: func(w http.ResponseWriter, _ *http.Request, wasm []byte) bool {
			w.Header().Set("Cache-Control", "max-age=600")
			_, _ = w.Write(wasm[:len(wasm)/2])
			return true
		}},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t)
			p.Allow(".wasm", "net::ERR_")
			p.BeforeLoad(noRetryTimer)
			p.host.Set(weather)
			p.Go(p.host.URL)
			p.sees(view{"alert": "The game didn’t load.…"})
			p.Until(pastFirstFrame)
			p.press("Medium")
			p.tap("5")
			p.host.Set(pages.Weather{Down: true})
			p.press("Try again")
			p.sees(view{"count": "1", "alert": "The game didn’t load.…"})
			p.host.Set(pages.Weather{})
			p.press("Try again")
			p.ready().sees(view{"count": "2", "pairing": "classic medium", "alert": ""})
		})
	}
}

func TestACrashIsExplainedAndTheMatchSurvives(t *testing.T) {
	for name, sabotage := range map[string]string{
		"a panic":      `document.createElement = (make => tag => { if (tag === "span") throw new Error("sabotage"); return make(tag) })(document.createElement.bind(document))`,
		"an exception": `void Object.defineProperty(Node.prototype, "isConnected", {get() { throw new Error("sabotage") }})`,
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t).open("#vs=expert&moves=")
			p.Allow("sabotage")
			p.tap("1")
			p.sees(view{"count": "2"})
			// The crash happens while the computer's answer still has timers pending.
			p.Do(sabotage + ";" + tile("b1") + ".click()")
			p.restsAt(view{"alert": "Something went wrong…", "focus": "button"})
			p.keys("9")
			p.press("Try again")
			p.sees(view{"alert": "", "marks": "x...o...."})
		})
	}
}

// No real browser grants a lock inside the call that asks for it. This one does, to stand for any
// answer that comes before the page is mounted.
func TestAnAnswerThatComesAtOnceWaitsForThePage(t *testing.T) {
	p := newPlayer(t)
	p.BeforeLoad(`Object.defineProperty(navigator, "locks", {value: {request: async (name, options, hold) => hold()}})`)
	p.open("#vs=expert").tap("1")
	p.sees(view{"marks": "x...o....", "alert": ""})
}

func TestAPhoneWithBotInItsNamePlays(t *testing.T) {
	p := newPlayer(t)
	chrome.Call(p.Tab, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "Mozilla/5.0 (Linux; Android 13; CUBOT P80)"})
	p.open("#moves=b2").sees(view{"count": "1"})
}

func TestAWrongAddressLeadsBackToTheGame(t *testing.T) {
	p := newPlayer(t)
	p.Allow("404")
	p.Go(p.host.URL + "no/such/page")
	p.Until(`document.links[0].pathname === "` + base + `"`)
}

func TestADownloadThatStallsIsToldOnlyWhileItDoes(t *testing.T) {
	p := newPlayer(t)
	p.BeforeLoad(`const later = setTimeout; window.setTimeout = (f, ms) => later(f, ms === 20000 ? 500 : ms)`)
	arrive := p.early("")
	p.sees(view{"alert": "The game didn’t load.…"})
	// The wasm never starts, so it cannot clear the notice.
	p.Do(`WebAssembly.instantiate = () => new Promise(() => {})`)
	arrive()
	p.sees(view{"alert": ""})

	p.early("")
	p.sees(view{"alert": "The game didn’t load.…"})
	p.host.Set(pages.Weather{})
	p.press("Try again")
	p.ready()
}

func TestABrowserThatCannotRunTheWasmIsToldWhy(t *testing.T) {
	for script, want := range map[string]string{
		`delete window.WebAssembly`:         "The game needs WebAssembly…",
		`delete Intl.Segmenter`:             "This browser is too old…",
		`delete window.DecompressionStream`: "This browser is too old…",
	} {
		t.Run(script, func(t *testing.T) {
			p := newPlayer(t)
			p.BeforeLoad(script)
			p.Go(p.host.URL)
			p.sees(view{"alert": want})
			p.Until(`!document.body.innerText.includes("Loading")`)
			if offered := p.offered(); len(offered) > 0 {
				t.Errorf("the page offers %q, which can never work", offered)
			}
		})
	}
}

func TestAnExportOpenedAsAFileSaysSo(t *testing.T) {
	p := newPlayer(t)
	p.Allow("file://")
	page := filepath.Join(t.TempDir(), "index.html")
	p.Go(p.host.URL + "404.html")
	html := chrome.Eval[string](p.Tab, `fetch("index.html").then(response => response.text())`)
	if err := os.WriteFile(page, []byte(html), 0o600); err != nil {
		t.Fatal(err)
	}
	p.Go("file://" + page)
	p.sees(view{"alert": "The game can’t run from a file.…"})
}

func TestAnElementPutFirstInTheBodyLeavesOneGame(t *testing.T) {
	p := newPlayer(t)
	p.BeforeLoad(`addEventListener("DOMContentLoaded", () => document.body.prepend(document.createElement("aside")))`)
	p.open("").sees(view{"marks": "........."})
	p.Until(query("aside"))
}
