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
			p.host.Set(weather)
			p.Go(p.host.URL)
			p.sees(view{"alert": "The full game could not be loaded.…"})
			p.press("Play the computer")
			p.tap("5")
			p.host.Set(pages.Weather{Down: true})
			p.press("Try again")
			p.sees(view{"count": "2", "alert": "The full game could not be loaded.…"})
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
			p := newPlayer(t).open("#vs=expert")
			p.Allow("sabotage")
			p.tap("1")
			p.sees(view{"count": "2"})
			p.Do(sabotage + ";" + tile("b1") + ".click()") // which leaves the answer's timers pending
			p.stillSees(longerThanAnAnswer, view{"alert": "Something went wrong…", "focus": "button"})
			p.keys("9")
			p.press("Try again")
			p.sees(view{"alert": "", "marks": "x...o...."})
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

func TestADownloadThatStallsIsToldOnlyWhileItDoes(t *testing.T) {
	p := newPlayer(t)
	p.BeforeLoad(`const later = setTimeout; window.setTimeout = (f, ms) => later(f, ms === 20000 ? 500 : ms)`)
	arrive := p.early("")
	p.sees(view{"alert": "The full game could not be loaded.…"})
	p.Do(`WebAssembly.instantiate = () => new Promise(() => {})`) // so that the wasm clears nothing
	arrive()
	p.sees(view{"alert": ""})

	p.early("")
	p.sees(view{"alert": "The full game could not be loaded.…"})
	p.host.Set(pages.Weather{})
	p.press("Try again")
	p.ready()
}

func TestABrowserThatIsTooOldIsTold(t *testing.T) {
	for name, script := range map[string]string{
		"no WebAssembly":  `delete window.WebAssembly`,
		"an older policy": `WebAssembly.Module = function () { throw new EvalError("refused") }`,
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t)
			p.BeforeLoad(script)
			p.Go(p.host.URL + "#moves=b2")
			p.sees(view{"alert": "This browser is too old…", "headline": "Your game did not load"})
		})
	}
}

func TestAnElementPutFirstInTheBodyLeavesOneGame(t *testing.T) {
	p := newPlayer(t)
	p.BeforeLoad(`addEventListener("DOMContentLoaded", () => document.body.prepend(document.createElement("aside")))`)
	p.open("").sees(view{"marks": "........."})
	p.Until(query("aside"))
}
