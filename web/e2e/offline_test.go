//go:build !js

package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"

	"github.com/tictactoe/tictactoe/web/internal/testkit/chrome"
	"github.com/tictactoe/tictactoe/web/internal/testkit/pages"
)

const comeBack = `document.dispatchEvent(new Event("visibilitychange"))`

var exportNext = sync.OnceValues(func() (pages.Files, error) { return pages.Export("next", "off") })

// nextBuild is the site at another version.
func nextBuild(t *testing.T) pages.Files {
	t.Helper()
	files, err := exportNext()
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func (p player) cached() player {
	p.TB.Helper()
	p.Until(`offline.languages`)
	return p
}

func TestReadyToPlayOfflineIsSaidOnce(t *testing.T) {
	p := newPlayer(t).open("")
	p.menu()
	p.reads("Ready to play offline")
	p.reload().cached().drawn()
	p.menu()
	if chrome.Eval[bool](p.Tab, `document.body.innerText.includes("Ready to play offline")`) {
		t.Error("it is said again")
	}
}

func (p player) goOffline() {
	p.TB.Helper()
	p.Allow("net::ERR_", "when fetching the script")
	chrome.Call(p.Tab, network.ClearBrowserCache, cdp.Empty{})
	p.host.Set(pages.Weather{Down: true})
}

func TestOneVisitIsEnoughToPlayOfflineAtAnyPath(t *testing.T) {
	for name, path := range map[string]string{"root": "/", "deep": "/a/b c/"} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t)
			p.host = pages.Serve(t, site, path)
			p.open("index.html").cached()
			p.Until(`!` + named("Reload"))
			for name, file := range site {
				if sent := p.host.Sent(name); len(file) > 1e6 && sent != len(file) {
					t.Errorf("%s has %d bytes, but %d were sent", name, len(file), sent)
				}
			}
			p.goOffline()
			p.open("").open("index.html").open("?from=chat#vs=expert&moves=").tap("1")
			p.sees(view{"marks": "x...o...."})
		})
	}
}

func TestAReturnVisitShowsThePreRenderedPageOnlyIfItMustWait(t *testing.T) {
	p := newPlayer(t).open("").cached()
	p.BeforeLoad(holdTheWasm)
	p.Reload()
	p.Until(`!` + query(".page") + `.checkVisibility()`)

	p.Do(`caches.keys().then(names => Promise.all(names.map(name => caches.delete(name))))`)
	p.Reload()
	p.reads("New round")

	p.BeforeLoad(`delete window.WebAssembly`)
	p.Reload()
	p.reads("The game needs WebAssembly")
}

func TestTheWasmIsCachedUnpackedAndDownloadedPacked(t *testing.T) {
	p := newPlayer(t).open("").cached().reload()
	p.Until(`(await (await caches.match(wasmURL)).text()).startsWith("\0asm")`)

	// A cached wasm that does not start is downloaded again, past the service worker.
	p.Do(`caches.keys().then(([name]) => caches.open(name)).then(cache => cache.put(wasmURL, new Response("spoilt")))`)
	p.Until(`await (await caches.match(wasmURL)).text() === "spoilt"`)
	p.Allow("CompileError")
	p.Reload()
	p.press("Try again")
	p.Until(`document.documentElement.hasAttribute("data-ready")`)
}

func TestAWipedCacheIsMended(t *testing.T) {
	p := newPlayer(t).open("").cached()
	p.Do(`caches.keys().then(names => Promise.all(names.map(name => caches.delete(name))))`)
	p.reload().cached().goOffline()
	p.open("").sees(view{"version": "test"})
}

func TestAHostThatCompressesNothingSendsLittleMore(t *testing.T) {
	usual := newPlayer(t).open("").cached()
	plain := playerIn(browser.NewProfile(t), pages.Serve(t, site, base))
	plain.host.Set(pages.Weather{Uncompressed: true})
	plain.open("").cached()
	if got, want := plain.host.Sent(""), usual.host.Sent(""); got <= want || got > want*11/10 {
		t.Errorf("it sent %d bytes, and a host that compresses sent %d", got, want)
	}
}

func TestAnUpdateArrivesWholeOrNotAtAll(t *testing.T) {
	p := newPlayer(t).open("").cached()
	p.tap("5")
	p.Do(`caches.open("another site")`)

	p.host.Publish(nextBuild(t))
	p.host.Set(missingWasm)
	p.Do(`navigator.serviceWorker.ready.then(r => r.addEventListener("updatefound", () => window.trial = r.installing));` + comeBack)
	p.Until(`window.trial?.state === "redundant"`)
	p.goOffline()
	p.open("").sees(view{"version": "test"})
	// Check again, because the browser may have merged the first check with an earlier one that was
	// failing.
	p.Do(`checkOffline()`)

	p.host.Set(pages.Weather{})
	p.Do(comeBack)
	p.reads("A new version is ready.")
	p.goOffline()
	p.press("Reload")
	p.sees(view{"version": "next", "marks": "....x...."})
	p.cached().Until(`(await caches.keys()).length === 2 && await caches.has("another site") && !` + named("Reload"))
}

func TestAPageThatOpensDuringAnUpdateLeavesTheOldWorkerAlone(t *testing.T) {
	p := newPlayer(t).open("").cached()
	quirk, release := holdBack(".wasm.bin")
	p.host.Publish(nextBuild(t))
	p.host.Set(pages.Weather{Quirk: quirk})
	p.Do(comeBack)
	p.Until(`(await navigator.serviceWorker.ready).installing`)
	p.BeforeLoad(`{
		const old = navigator.serviceWorker.controller, post = ServiceWorker.prototype.postMessage;
		ServiceWorker.prototype.postMessage = function (data) { window.disturbed ||= this === old; post.call(this, data) };
	}`)
	p.reload()
	release()
	p.reads("A new version is ready.")
	if chrome.Eval[bool](p.Tab, `disturbed`) {
		t.Error("the old worker got a message, which holds the update up")
	}
}

func TestInstallUsesAnOfferMadeBeforeTheWasmArrived(t *testing.T) {
	p := newPlayer(t)
	arrive := p.early("")
	p.Do(`dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {prompt: async () => { window.prompted = true }}))`)
	arrive()
	p.ready().menu("Install")
	p.Until(`window.prompted && !` + named("Install") + ` && document.activeElement !== document.body`)
}

func TestAnIPhoneIsShownTheSteps(t *testing.T) {
	p := newPlayer(t)
	chrome.Call(p.Tab, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)"})
	p.open("").menu("Install")
	p.reads("Add to Home Screen")
	p.reads("seven days")
}

func TestHostsOfEveryHabit(t *testing.T) {
	for name, tc := range map[string]struct {
		// first is the address that is opened, and link is how a shared link must then start.
		first, link string
		quirk       func(http.ResponseWriter, *http.Request) bool
	}{
		"redirects the folder": {"/", "/#", func(w http.ResponseWriter, r *http.Request) bool {
			if r.URL.Path == base {
				http.Redirect(w, r, base+"index.html", http.StatusFound)
			}
			return r.URL.Path == base
		}},
		"serves it without a slash": {"", "/#", func(_ http.ResponseWriter, r *http.Request) bool {
			if r.URL.Path+"/" == base {
				r.URL.Path = base
			}
			return false
		}},
		"has no page for a folder": {"/index.html", "/index.html#", func(w http.ResponseWriter, r *http.Request) bool {
			if r.URL.Path == base {
				w.WriteHeader(http.StatusForbidden)
			}
			return r.URL.Path == base
		}},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t)
			p.Allow("403")
			p.BeforeLoad(`navigator.share = async data => { window.sent = data.url }`)
			p.host.Set(pages.Weather{Quirk: tc.quirk})
			folder := strings.TrimSuffix(p.host.URL, "/")
			p.Go(folder + tc.first)
			p.cached().goOffline()
			p.open("").cached().menu("Share", "Send the link")
			p.Until(fmt.Sprintf(`sent.startsWith(%q)`, folder+tc.link))
		})
	}
}

// Cloudflare Pages is such a host.
func TestAHostThatDropsHTMLFromNames(t *testing.T) {
	for page, lang := range map[string]string{"de": "de ltr", "en": "en ltr", "index": "fr ltr"} {
		t.Run(page, func(t *testing.T) {
			p := newPlayer(t)
			p.Speak("fr")
			p.host.Set(pages.Weather{Quirk: func(w http.ResponseWriter, r *http.Request) bool {
				short, hasEnding := strings.CutSuffix(r.URL.Path, ".html")
				if hasEnding {
					http.Redirect(w, r, short, http.StatusPermanentRedirect)
				} else if r.URL.Path == base+page {
					r.URL.Path += ".html"
				}
				return hasEnding
			}})
			p.open(page + ".html").cached().tap("5")
			p.goOffline()
			p.reload().sees(view{"lang": lang, "count": "1"})
			p.Until(fmt.Sprintf(`location.pathname === %q`, base+page))
		})
	}
}

func TestAFolderNamedLikeALanguageGetsItsSlash(t *testing.T) {
	p := newPlayer(t)
	p.Speak("fr")
	p.host = pages.Serve(t, site, "/en/")
	p.host.Set(pages.Weather{Quirk: func(_ http.ResponseWriter, r *http.Request) bool {
		if r.URL.Path == "/en" {
			r.URL.Path += "/"
		}
		return false
	}})
	p.Go(strings.TrimSuffix(p.host.URL, "/"))
	p.ready().Until(`location.pathname === "/en/"`)
	p.sees(view{"lang": "fr ltr"})
}

func TestASiteThatHasMovedCanBeFollowed(t *testing.T) {
	p := newPlayer(t).onMonday().open("#puzzle=today").cached()
	p.solve()
	p.open("").tap("5")
	p.Allow("redirect")
	moved := pages.Serve(t, site, "/")
	p.host.Set(pages.Weather{Quirk: func(w http.ResponseWriter, r *http.Request) bool {
		http.Redirect(w, r, moved.URL+strings.TrimPrefix(r.RequestURI, base), http.StatusMovedPermanently)
		return true
	}})
	p.open("").sees(view{"alert": "The game has moved…"})
	p.press("Go there")
	p.Until(fmt.Sprintf(`location.href.startsWith(%q)`, moved.URL+"#progress="))
	p.ready().press("Add")
	p.sees(view{"streak": "1"})
	p.open("").sees(view{"marks": "....x....", "alert": "The game has moved…"})
}

// GitHub Pages answers like this once a repository has been renamed.
func TestASiteThatIsGoneSaysSoAndHandsOverTheProgress(t *testing.T) {
	p := newPlayer(t).onMonday().open("#puzzle=today").cached()
	p.solve()
	p.Allow("404")
	p.host.Publish(nil)
	p.open("").sees(view{"alert": "The game is no longer at this address…"})
	p.press("Move my progress")
	p.reads("At the game’s new address")
	p.Until("!" + query("[data-qr]"))
	link := chrome.Eval[string](p.Tab, query("[data-progress]")+".textContent")

	// The alert goes again if the host was only empty for a moment.
	p.host.Publish(site)
	p.Do(comeBack)
	p.sees(view{"alert": ""})

	p.host = pages.Serve(t, site, "/renamed/")
	p.open("").menu("Settings", "Move my progress", "Open a link")
	p.paste(link)
	p.press("Open")
	p.press("Add")
	p.sees(view{"streak": "1"})
}

func TestAnIPhonesInstalledAppKeepsItsStorageAndOffersNoInstall(t *testing.T) {
	p := newPlayer(t)
	p.BeforeLoad(`Object.defineProperties(navigator, {userAgent: {value: "iPhone"}, standalone: {value: true}});
		Object.defineProperty(navigator, "storage", {value: {persist: async () => window.kept = true}})`)
	p.open("").menu()
	p.Until(`window.kept && !` + named("Install"))
}

// A goodbye to a friend is a POST. Losing one is a race that a test cannot force, so this test
// checks the request's route instead.
func TestAPostGoesPastTheWorker(t *testing.T) {
	p := newPlayer(t).open("").cached().reload()
	p.Do(`fetch("404.html", {method: "POST"}).then(response => response.text())`)
	const entry = `performance.getEntriesByType("resource").find(r => r.name.endsWith("404.html"))`
	p.Until(entry)
	if route := chrome.Eval[string](p.Tab, entry+".workerMatchedSourceType"); route != "network" {
		t.Errorf("the route is %q, want network", route)
	}
}
