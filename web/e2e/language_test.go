//go:build !js

package e2e

import (
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/tictactoe/tictactoe/web/internal/testkit/chrome"
	"github.com/tictactoe/tictactoe/web/internal/testkit/pages"
)

func TestTheBrowsersLanguageWithNoFlashOfEnglishAndOffline(t *testing.T) {
	p := newPlayer(t)
	p.Speak("fi,es-MX,en")
	p.BeforeLoad(`requestAnimationFrame(function frame() {
		window.english ||= /New round/.test(document.body?.innerText);
		requestAnimationFrame(frame);
	})`)
	p.host.Set(pages.Weather{RoundTrip: 150 * time.Millisecond})
	p.open("").tap("5")
	p.sees(view{"lang": "es ltr", "names": "Jugador 1 Jugador 2", "count": "1"})
	p.Until(`!english && document.title === "Tres en raya" && offline.languages === "en es"`)
	for name := range site {
		if strings.HasSuffix(name, ".json") && (p.host.Sent(name) > 0) != strings.HasPrefix(name, "build/es.") {
			t.Errorf("%d bytes of %s were sent", p.host.Sent(name), name)
		}
	}
	p.goOffline()
	p.open("").sees(view{"lang": "es ltr", "count": "1"})
	p.Click(query("[data-do=menu]"))
	p.Click(query("[data-do=settings]"))
	p.pick(query("#language"), "de")
	p.Until(query("dialog [role=alert]") + ` && ` + query("#language") + `.value === "es"`)
	p.pick(query("#language"), "en")
	p.sees(view{"lang": "en ltr", "alert": "", "dialog": "Settings"})
}

func TestALanguagesOwnPagePlaysBeforeTheWasmAndSharesTheSave(t *testing.T) {
	p := newPlayer(t)
	arrive := p.early("es.html")
	p.tap("1 4 2")
	before := view{"marks": "xx.o.....", "names": "Jugador 1 Jugador 2", "headline": p.read("headline")}
	p.sees(before)
	arrive()
	p.ready().sees(before)
	p.open("").sees(view{"lang": "en ltr", "marks": "xx.o....."})
}

func TestEnglishHasAPageOfItsOwn(t *testing.T) {
	p := newPlayer(t)
	p.Speak("fr")
	for range 2 { // The second time, the service worker answers.
		p.open("en.html").cached().sees(view{"lang": "en ltr"})
		p.Until(query("link[rel=manifest]") + `.href.endsWith("/en.webmanifest")`)
	}
	p.open("index.html").sees(view{"lang": "fr ltr"})
}

func TestAChosenLanguageReachesEveryTabAndNeverMirrorsTheBoard(t *testing.T) {
	p := newPlayer(t).open("")
	p.tap("1 2 4 5 7")
	other := p.secondTab()
	other.menu("Settings")
	other.choose("Language", "ar")
	other.sees(view{"lang": "ar rtl"}) // The language is saved only once its file has arrived.
	other.Close()
	p.sees(view{"lang": "ar rtl"})
	p.open("es.html").sees(view{"lang": "ar rtl", "score": "1 0 0"})
	const box = ".getBoundingClientRect()"
	p.Until(query("[data-struck]") + box + ".left <" + tile("a1") + box + ".right &&" + tile("a1") + box + ".left <" + tile("c1") + box + ".left")
}

func TestABrowsersTranslationFollowsTheGame(t *testing.T) {
	p := newPlayer(t).open("")
	// This imitates a browser's page translation, which replaces text nodes with its own elements,
	// both now and as new text appears.
	p.Do(`const swap = () => {
		for (const e of document.querySelectorAll(".page :not(font, option, svg *)"))
			for (const node of e.translate ? [...e.childNodes] : [])
				if (node.data?.trim()) node.replaceWith(Object.assign(document.createElement("font"), {textContent: node.data}));
	};
	swap();
	new MutationObserver(swap).observe(document.body, {subtree: true, childList: true})`)
	p.tap("1 4 2 5 3")
	p.sees(view{"headline": "Player 1 wins!", "score": "1 0 0"})
	p.press("Review")
	p.press("Done")
	p.press("Medium")
	p.sees(view{"headline": "Your turn", "names": "You Computer", "score": "0 0 0"})
	p.Until(query(".ttt-headline font"))
	p.menu("Let the computer start")
}

func TestALanguageChosenAfterAnUpdateOffersToReload(t *testing.T) {
	p := newPlayer(t).open("").cached()
	p.Allow("build/de.")
	p.host.Publish(nextBuild(t))
	p.menu("Settings")
	p.choose("Language", "de")
	p.sees(view{"alert": "The game has been updated…"})
	p.Until(query("#language") + `.value === "en"`)
	p.press("Reload")
	p.sees(view{"version": "next", "lang": "de ltr"})
}

// holdBack delays every request whose path contains part, until the test calls release.
func holdBack(part string) (quirk func(http.ResponseWriter, *http.Request) bool, release func()) {
	gate := make(chan struct{})
	return func(_ http.ResponseWriter, r *http.Request) bool {
		if strings.Contains(r.URL.Path, part) {
			select {
			case <-gate:
			case <-r.Context().Done():
			}
		}
		return false
	}, sync.OnceFunc(func() { close(gate) })
}

func TestALanguageThatHangsLeavesEnglishUntilItComes(t *testing.T) {
	for name, wasmFirst := range map[string]bool{"before the wasm": false, "after the wasm": true} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t)
			p.Speak("es")
			quirk, release := holdBack("build/es.")
			p.host.Set(pages.Weather{Quirk: quirk})
			p.BeforeLoad(holdTheWasm)
			p.Go(p.host.URL)
			p.reads("New round")
			p.tap("5")
			if wasmFirst {
				p.Do(`arrive()`)
				p.ready()
			}
			release()
			spanish := view{"lang": "es ltr", "names": "Jugador 1 Jugador 2", "marks": "....x....", "focus": "b2"}
			p.sees(spanish)
			p.Do(`arrive()`)
			p.ready().sees(spanish)
		})
	}
}

func TestALanguageThatFailsIsTriedAgain(t *testing.T) {
	for name, status := range map[string]int{"an error": http.StatusServiceUnavailable, "an error that claims success": http.StatusOK} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t)
			p.Speak("es")
			p.Allow("build/es.")
			p.host.Set(pages.Weather{Quirk: func(w http.ResponseWriter, r *http.Request) bool {
				fails := strings.Contains(r.URL.Path, "build/es.")
				if fails {
					w.Header().Set("Content-Type", "application/json")
					w.Header().Set("Cache-Control", "max-age=600")
					w.WriteHeader(status)
					_, _ = io.WriteString(w, `{"error": "busy"}`)
				}
				return fails
			}})
			p.open("").cached().tap("5")
			p.sees(view{"lang": "en ltr", "count": "1"})
			p.host.Set(pages.Weather{})
			p.sees(view{"lang": "es ltr", "count": "1"})
		})
	}
}

func TestReadyToPlayOfflineWaitsForTheLanguage(t *testing.T) {
	const readyInSpanish = "sin conexión"
	p := newPlayer(t).open("").cached()
	// The worker caches this manifest together with the language.
	quirk, release := holdBack("es.webmanifest")
	p.host.Set(pages.Weather{Quirk: quirk})
	p.menu("Settings")
	p.choose("Language", "es")
	p.sees(view{"lang": "es ltr"})
	p.Click(query("[data-do=close]"))
	p.Click(query("[data-do=menu]"))
	p.Until(query(".menu"))
	if strings.Contains(chrome.Eval[string](p.Tab, `document.body.innerText`), readyInSpanish) {
		t.Error("it is said too soon")
	}
	release()
	p.reads(readyInSpanish)
	p.goOffline()
	p.open("").sees(view{"lang": "es ltr"})
}

func TestScriptsAreMatchedAndNotOnlyLanguages(t *testing.T) {
	for accepted, want := range map[string]string{
		"zh-TW,zh,en-US,en": "en", "zh-HK,ja": "ja", "zh-Hant,zh-CN,en": "zh", "zh-SG,en": "zh", "zh,en": "zh", "zh-TW,zh": "zh", "pt-PT,en": "pt",
	} {
		t.Run(accepted, func(t *testing.T) {
			p := newPlayer(t)
			p.Speak(accepted)
			p.open("").sees(view{"lang": want + " ltr"})
		})
	}
}

func TestAChosenLanguageNeedsNoNewWorkerAndOutlastsGoingOfflineAtOnce(t *testing.T) {
	p := newPlayer(t).open("").cached()
	p.Do(`window.worker = navigator.serviceWorker.controller`)
	quirk, _ := holdBack("de.webmanifest")
	p.host.Set(pages.Weather{Quirk: quirk})
	p.menu("Settings")
	p.choose("Language", "de")
	p.sees(view{"lang": "de ltr"})
	p.Until(`(r => r.active === worker && !r.installing && !r.waiting)(await navigator.serviceWorker.ready)`)
	p.goOffline()
	p.open("").sees(view{"lang": "de ltr"})
}

func TestTheFirstWorkerInstallsWithThePagesLanguage(t *testing.T) {
	p := newPlayer(t)
	p.Speak("es")
	// The network may go before the page can ask the worker for anything more.
	p.BeforeLoad(`if (window.ServiceWorker) ServiceWorker.prototype.postMessage = () => {}`)
	p.open("").Until(`navigator.serviceWorker.controller`)
	p.goOffline()
	p.open("").sees(view{"lang": "es ltr"})
}

func TestAnUpdateBringsTheLanguageAlong(t *testing.T) {
	p := newPlayer(t).open("es.html")
	p.Until(`offline.languages === "en es"`)
	p.open("").cached()
	p.host.Publish(nextBuild(t))
	p.Do(comeBack)
	p.reads("A new version is ready.")
	p.goOffline()
	p.open("es.html").sees(view{"version": "next", "lang": "es ltr"})
}
