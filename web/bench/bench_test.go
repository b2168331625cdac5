//go:build !js

package bench

import (
	_ "embed"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/memory"
	"github.com/chromedp/cdproto/runtime"

	"github.com/tictactoe/tictactoe/web/internal/testkit/chrome"
	"github.com/tictactoe/tictactoe/web/internal/testkit/pages"
)

//go:embed probes.js
var probes string

type lab struct {
	browser            *chrome.Browser
	game, plain, empty pages.Files
}

func BenchmarkSite(b *testing.B) {
	var l lab
	var errs [4]error
	carrier, err := pages.StartRelay("")
	if err != nil {
		b.Fatal(err)
	}
	defer carrier.Close()
	l.game, errs[0] = pages.Export("bench", carrier.URL)
	l.plain, errs[1] = pages.Load("plain")
	l.empty, errs[2] = emptyGoApp(b.TempDir())
	l.browser, errs[3] = chrome.Launch()
	if err := errors.Join(errs[:]...); err != nil {
		b.Fatal(err)
	}
	defer l.browser.Close()

	b.Run("FirstMove", func(b *testing.B) { l.firstMove(b, 1, "en", 1) })
	b.Run("FirstMoveSlowed", func(b *testing.B) { l.firstMove(b, slowed, "en", 1) })
	b.Run("FirstMoveInSpanish", func(b *testing.B) { l.firstMove(b, 1, "es", 0) })
	b.Run("FirstAnswer", l.firstAnswer)
	b.Run("Ways", l.ways)
	b.Run("Bytes", func(b *testing.B) {
		compare(b, 1, 50, "kB", 0.83, l.bytes(b, l.game, false), l.bytes(b, l.empty, false))
	})
	b.Run("BytesUncompressed", func(b *testing.B) {
		compare(b, 1, 50, "kB", 1.1, l.bytes(b, l.game, true), l.bytes(b, l.game, false))
	})
	b.Run("ReturnVisit", l.returnVisit)
	b.Run("VanishingAnswer", func(b *testing.B) { l.vanishingAnswer(b, 1, "medium") })
	b.Run("VanishingAnswerSlowed", func(b *testing.B) { l.vanishingAnswer(b, slowed, "medium") })
	b.Run("VanishingExpertSlowed", func(b *testing.B) { l.vanishingAnswer(b, slowed, "expert") })
	b.Run("TapToMark", func(b *testing.B) {
		compare(b, 180, 95, "ms", 2, l.taps(b, l.game, "classic", markStarts), l.taps(b, l.plain, "classic", markStarts))
	})
	b.Run("TapToWholePage", func(b *testing.B) {
		compare(b, 180, 95, "ms", 2.5, l.taps(b, l.game, "classic", allFollows), l.taps(b, l.plain, "classic", allFollows))
	})
	b.Run("TapInUltimate", func(b *testing.B) {
		compare(b, 90, 50, "ms", 1.5, l.taps(b, l.game, "ultimate", allFollows), l.taps(b, l.game, "classic", allFollows))
	})
	b.Run("TapToFriend", l.tapToFriend)
	b.Run("Memory", l.memory)
	b.Run("Review", l.review)
	b.Run("ReviewMemory", l.reviewMemory)
	b.Run("Puzzles", l.puzzles)
	b.Run("Playouts", l.playouts)
	b.Run("Lighthouse", l.lighthouse)
}

func emptyGoApp(dir string) (pages.Files, error) {
	if err := errors.Join(
		pages.Go("run", "./empty", dir),
		pages.GoWasm("build", "-trimpath", "-ldflags=-s -w", "-o", filepath.Join(dir, "web", "app.wasm"), "./empty"),
		os.WriteFile(filepath.Join(dir, "web", "blank.png"), nil, 0o644),
	); err != nil {
		return nil, err
	}
	return pages.Load(dir)
}

// visit opens a site in a new profile, with a script run ahead of each page.
func (l *lab) visit(b *testing.B, site pages.Files, weather pages.Weather, script string) (*chrome.Tab, *pages.Host) {
	tab, host := l.prepare(b, site, weather, script)
	tab.Go(host.URL)
	return tab, host
}

func (l *lab) prepare(b *testing.B, site pages.Files, weather pages.Weather, script string) (*chrome.Tab, *pages.Host) {
	host, tab := pages.Serve(b, site, "/"), l.browser.NewProfile(b)
	host.Set(weather)
	tab.Allow("favicon.ico", "blank.png") // The baselines have no icons.
	tab.BeforeLoad("{" + probes + "}" + script)
	return tab, host
}

func installed(tab *chrome.Tab) {
	tab.Until(`"ready" in document.documentElement.dataset && (await navigator.serviceWorker.getRegistration())?.active?.state === "activated"`)
	time.Sleep(time.Second)
}

// compare takes many measurements of the game and of a baseline, in turn. It reports one percentile
// of each set, and the ratio of the two.
func compare(b *testing.B, runs, percentile int, unit string, goal float64, game, baseline func() float64) {
	var samples [2][]float64
	for range runs {
		samples[0], samples[1] = append(samples[0], game()), append(samples[1], baseline())
	}
	ours, theirs := percentileOf(samples[0], percentile), percentileOf(samples[1], percentile)
	report(b, map[string]float64{unit + "-game": ours, unit + "-baseline": theirs, "x": ours / theirs})
	if goal > 0 {
		b.ReportMetric(goal, "x-goal")
	}
}

func percentileOf(samples []float64, percentile int) float64 {
	return slices.Sorted(slices.Values(samples))[len(samples)*percentile/100]
}

func report(b *testing.B, metrics map[string]float64) {
	// This hides the usual ns/op, which would only say how long the benchmark itself ran.
	b.ReportMetric(0, "ns/op")
	for unit, value := range metrics {
		b.ReportMetric(value, unit)
	}
}

// firstVisit returns a measure of a time that a script gives, on a first visit on slow 4G.
func (l *lab) firstVisit(b *testing.B, site pages.Files, slowdown float64, script string) func() float64 {
	return func() float64 {
		tab, host := l.prepare(b, site, pages.Slow4G, script)
		defer tab.Close()
		slow(tab, slowdown)
		tab.Go(host.URL)
		return chrome.Eval[float64](tab, `result`)
	}
}

func (l *lab) firstMove(b *testing.B, slowdown float64, language string, goal float64) {
	script := fmt.Sprintf(`Object.defineProperty(navigator, "languages", {value: [%q]}); window.result = probes.firstMark()`, language)
	compare(b, 15, 50, "ms", goal, l.firstVisit(b, l.game, slowdown, script), l.firstVisit(b, l.plain, slowdown, script))
}

// firstAnswer compares the computer's first answer with the start of an empty go-app page.
func (l *lab) firstAnswer(b *testing.B) {
	game := l.firstVisit(b, l.game, 1, `window.result = probes.firstAnswer()`)
	compare(b, 3, 50, "ms", 0.95, game, l.firstVisit(b, l.empty, 1, `window.result = probes.takeOver()`))
}

// slowed is how many times slower Chromium makes the CPU, to stand for a phone's.
const slowed = 4

func slow(tab *chrome.Tab, times float64) {
	chrome.Call(tab, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: times})
}

// vanishingAnswer taps half a second after the game is chosen, and waits for the answer.
func (l *lab) vanishingAnswer(b *testing.B, slowdown float64, level string) {
	measure := func(game string) func() float64 {
		return func() float64 {
			tab, _ := l.visit(b, l.game, pages.Weather{}, "")
			defer tab.Close()
			installed(tab)
			slow(tab, slowdown)
			tab.Do(`location.hash = "moves=&vs=` + level + `&game=` + game + `"`)
			time.Sleep(500 * time.Millisecond)
			return chrome.Eval[float64](tab, `(async start => await probes.firstAnswer() - start)(performance.now())`)
		}
	}
	compare(b, 5, 50, "ms", 1.5, measure("vanishing"), measure("classic"))
}

// bytes returns a measure of the kilobytes that a first visit downloads.
func (l *lab) bytes(b *testing.B, site pages.Files, uncompressed bool) func() float64 {
	return func() float64 {
		weather := pages.Slow4G
		weather.Uncompressed = uncompressed
		tab, host := l.visit(b, site, weather, "")
		defer tab.Close()
		installed(tab)
		return float64(host.Sent("")) / 1000
	}
}

func (l *lab) returnVisit(b *testing.B) {
	game, _ := l.visit(b, l.game, pages.Weather{}, `window.result = probes.takeOver()`)
	empty, _ := l.visit(b, l.empty, pages.Weather{}, `window.result = probes.takeOver()`)
	installed(game)
	installed(empty)
	game.Do(`probes.playRounds(3)`) // A returning player has a save, which the page must read.
	measure := func(tab *chrome.Tab) func() float64 {
		return func() float64 {
			time.Sleep(300 * time.Millisecond)
			tab.Reload()
			return chrome.Eval[float64](tab, `result`)
		}
	}
	compare(b, 31, 50, "ms", 1.25, measure(game), measure(empty))
}

// The game starts drawing a mark with data-drawing, and sets data-mark as it updates the rest of
// the page.
const (
	markStarts = `"data-drawing", "data-mark"`
	allFollows = `"data-mark"`
)

// taps returns a measure of the time from a tap to the paint of a change to any of some attributes.
func (l *lab) taps(b *testing.B, site pages.Files, game, attributes string) func() float64 {
	tab, _ := l.visit(b, site, pages.Weather{}, "")
	tab.Until(`"ready" in document.documentElement.dataset`)
	tab.Do(`document.querySelector("[data-game=` + game + `]")?.click()`)
	time.Sleep(2 * time.Second)
	next := rounds(game, tab, tab)
	return func() float64 {
		// Slowing a tab keeps a core busy, so only the tab that is being measured is slowed.
		slow(tab, slowed)
		defer slow(tab, 1)
		_, _, tap := next()
		tab.Do(`void (window.result = probes.tapToPaint(` + attributes + `))`)
		tap()
		return chrome.Eval[float64](tab, `result`)
	}
}

// rounds plays the same nine moves over and over. The tabs x and o may be the same tab. Each call
// of the result returns the tab to move, the other tab, and the tap that makes the move.
func rounds(game string, x, o *chrome.Tab) func() (mover, other *chrome.Tab, tap func()) {
	moves := strings.Fields(map[string]string{"classic": "a1 b1 c1 a2 b2 c2 b3 a3 c3", "ultimate": "d4 c3 g7 c2 g4 c1 g1 e5 f4"}[game])
	random, taps := rand.New(rand.NewPCG(1, 5)), 0
	return func() (mover, other *chrome.Tab, tap func()) {
		// Nine is odd, so the next to tap also starts the next round.
		mover, other = []*chrome.Tab{x, o}[taps%2], []*chrome.Tab{o, x}[taps%2]
		if taps > 0 && taps%len(moves) == 0 {
			mover.Click(`document.querySelector("[data-do=new-round]")`)
			other.Until(`!document.querySelector("[data-mark]")`)
		}
		cell := moves[taps%len(moves)]
		taps++
		return mover, other, func() {
			// Wait as long as a quick player would. The random part keeps taps from lining up with
			// the display's frames.
			time.Sleep(250*time.Millisecond + time.Duration(random.Int64N(int64(17*time.Millisecond))))
			mover.Click(fmt.Sprintf(`document.querySelector("[data-cell=%s]")`, cell))
		}
	}
}

// tapToFriend compares the time until a live move is painted on the friend's page with the time for
// a local move.
func (l *lab) tapToFriend(b *testing.B) {
	var tabs [3]*chrome.Tab
	for i := range tabs {
		tabs[i], _ = l.visit(b, l.game, pages.Weather{}, "")
		installed(tabs[i])
	}
	alone, host, guest := tabs[0], tabs[1], tabs[2]
	host.Click(`document.querySelector("[data-do=friend]")`)
	host.Click(`document.querySelector("[data-do=invite]")`)
	host.Until(`document.querySelector("[data-invite]")`)
	guest.Do(fmt.Sprintf(`location.hash = new URL(%q).hash`, chrome.Eval[string](host, `document.querySelector("[data-invite]").textContent`)))
	host.Until(`document.querySelector("[data-live=connected]")`)
	measure := func(x, o *chrome.Tab) func() float64 {
		next := rounds("classic", x, o)
		return func() float64 {
			mover, other, tap := next()
			mover.Do(`void (window.tappedAt = probes.clickTime())`)
			other.Do(`void (window.result = probes.paintTime())`)
			tap()
			return chrome.Eval[float64](other, `result`) - chrome.Eval[float64](mover, `tappedAt`)
		}
	}
	compare(b, 90, 50, "ms", 1.5, measure(host, guest), measure(alone, alone))
}

func (l *lab) memory(b *testing.B) {
	tab, _ := l.visit(b, l.game, pages.Weather{}, `probes.watchMemory()`)
	installed(tab)
	metrics, played := map[string]float64{}, 0
	for _, rounds := range []int{100, 1000} {
		tab.Do(fmt.Sprintf(`probes.playRounds(%d)`, rounds-played))
		played = rounds
		tab.Until(fmt.Sprintf(`document.querySelector("[data-round]").textContent === "%d"`, rounds+1))
		chrome.Call(tab, heapprofiler.CollectGarbage, cdp.Empty{})
		metrics[fmt.Sprint("MB-wasm@", rounds)] = chrome.Eval[float64](tab, `memory.buffer.byteLength`) / 1e6
		metrics[fmt.Sprint("MB-js@", rounds)] = chrome.Call(tab, runtime.GetHeapUsage, cdp.Empty{}).UsedSize / 1e6
		metrics[fmt.Sprint("nodes@", rounds)] = float64(chrome.Call(tab, memory.GetDOMCounters, cdp.Empty{}).Nodes)
	}
	report(b, metrics)
}

// playouts runs package computer's own benchmark in the browser, built as the game is.
func (l *lab) playouts(b *testing.B) {
	site, err := pages.WithTests(l.game, "rules/computer", b.TempDir())
	if err != nil {
		b.Fatal(err)
	}
	tab, _ := l.visit(b, site, pages.Weather{}, "")
	installed(tab)
	printed := strings.Fields(chrome.Eval[string](tab, pages.RunTests("-test.run=^$ -test.bench=Playouts -test.benchtime=3s")))
	var rate float64
	if _, err := fmt.Sscan(printed[max(slices.Index(printed, "playouts/s")-1, 0)], &rate); err != nil {
		b.Fatal(printed)
	}
	report(b, map[string]float64{"playouts/s": rate})
}
