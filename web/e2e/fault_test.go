//go:build !js

package e2e

import (
	"net/http"
	"strconv"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"github.com/tictactoe/tictactoe/web/internal/chrome"
	"github.com/tictactoe/tictactoe/web/internal/pages"
)

var missingWasm = pages.Weather{Wasm: func(w http.ResponseWriter, _ *http.Request, _ []byte) bool {
	w.Header().Del("Content-Encoding")
	w.WriteHeader(http.StatusNotFound)
	return true
}}

func TestAWasmThatDoesNotArriveCanBeTriedAgain(t *testing.T) {
	for name, weather := range map[string]pages.Weather{
		"missing": missingWasm,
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
			p.Allow(".wasm")
			p.host.Set(weather)
			p.Go(p.host.URL)
			p.sees(view{"alert": "The full game could not be loaded.…"})
			p.tap("5")
			p.host.Set(pages.Weather{})
			p.press("Try again")
			p.ready().sees(view{"marks": "....x....", "alert": ""})
		})
	}
}

func TestABrowserWithoutWebAssemblyIsTold(t *testing.T) {
	p := newPlayer(t)
	p.BeforeLoad(`delete window.WebAssembly`)
	p.Go(p.host.URL + "#moves=b2")
	p.sees(view{"alert": "This browser has no WebAssembly…", "headline": "Your game did not load"})
	p.Until(named("Try again"))
}

func TestACrashIsExplainedAndTheMatchSurvives(t *testing.T) {
	for name, sabotage := range map[string]string{
		"a panic":      `document.createElement = (make => tag => { if (tag === "li") throw new Error("sabotage"); return make(tag) })(document.createElement.bind(document))`,
		"an exception": `void Object.defineProperty(Node.prototype, "nodeValue", {set() { throw new Error("sabotage") }})`,
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t).open("")
			p.Allow("sabotage")
			p.tap("5")
			p.sees(view{"count": "1"})
			p.Do(sabotage)
			p.tap("1")
			p.sees(view{"alert": "Something went wrong…", "focus": "button"})
			p.keys("9")
			p.press("Try again")
			p.sees(view{"alert": "", "marks": "o...x...."})
		})
	}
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
