//go:build !js

// Package e2e plays the exported site in a real browser, under a sub-path. Any error in the
// browser's console fails a test. Start with main_test.go, which has the helpers, and then read
// play_test.go.
//
// The layout tests fit the games in Noto Sans, DejaVu Sans, Liberation Sans and Roboto, where those
// are installed.
package e2e

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/tictactoe/tictactoe/web/internal/testkit/chrome"
	"github.com/tictactoe/tictactoe/web/internal/testkit/pages"
)

const (
	base    = "/games/ttt/"
	saveKey = "tictactoe:" + base
)

var (
	browser *chrome.Browser
	site    pages.Files
	carrier *pages.Relay

	ntfy = flag.String("ntfy", "", "the program of a real ntfy server, to use in place of the built-in relay")
)

func TestMain(m *testing.M) {
	flag.Parse()
	if testing.Short() {
		return // Every test here needs a browser.
	}
	var err error
	if browser, err = chrome.LaunchForShortVisits(); err != nil {
		log.Fatal(err)
	}
	defer browser.Close()
	if carrier, err = pages.StartRelay(*ntfy); err != nil {
		log.Panic(err)
	}
	defer carrier.Close()
	if site, err = pages.Export("test", carrier.URL); err != nil {
		log.Panic(err)
	}
	m.Run()
}

// A player is a person with a browser profile and a host of their own.
type player struct {
	*chrome.Tab
	host *pages.Host
}

func newPlayer(t *testing.T) player {
	t.Parallel()
	return playerIn(browser.NewProfile(t), pages.Serve(t, site, base))
}

func playerIn(tab *chrome.Tab, host *pages.Host) player {
	tab.BeforeLoad(watchTimers)
	return player{tab, host}
}

// open loads the site, with a suffix such as a fragment, and waits for the wasm.
func (p player) open(suffix string) player {
	p.TB.Helper()
	p.Go(p.host.URL + suffix)
	return p.ready()
}

func (p player) ready() player {
	p.TB.Helper()
	p.Until(`"ready" in document.documentElement.dataset`)
	return p
}

func (p player) reload() player {
	p.TB.Helper()
	p.Reload()
	return p.ready()
}

func (p player) secondTab() player { return playerIn(p.NewTab(), p.host).open("") }

func query(selector string) string { return fmt.Sprintf("document.querySelector(%q)", selector) }

func tile(cell string) string { return query("[data-cell=" + cell + "]") }

// named returns a JavaScript expression that finds a button or a field by its accessible name. If a
// dialog is open, it looks only there.
func named(name string) string {
	return fmt.Sprintf(`[...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button, select, input, textarea")]
		.find(e => (e.ariaLabel ?? (e.labels[0] ?? e).textContent.trim()) === %q)`, name)
}

// cellsOf reads cell names, and the digits 1 to 9 as cells in reading order.
func cellsOf(moves string) []string {
	cells := strings.Fields(moves)
	for i, c := range cells {
		if len(c) == 1 {
			cells[i] = string([]byte{'a' + (c[0]-'1')%3, '1' + (c[0]-'1')/3})
		}
	}
	return cells
}

func (p player) tap(moves string) {
	p.TB.Helper()
	for _, cell := range cellsOf(moves) {
		p.Click(tile(cell))
	}
}

// press waits for a button to be usable, presses it, and lets the page draw.
func (p player) press(name string) {
	p.TB.Helper()
	p.drawn()
	p.Until(named(name) + `?.matches(":not([aria-disabled])")`)
	p.Click(named(name))
	p.drawn()
}

func (p player) choose(name, value string) {
	p.TB.Helper()
	p.pick(named(name), value)
}

func (p player) pick(list, value string) {
	p.TB.Helper()
	p.Until(list)
	p.Do(fmt.Sprintf(`(s => { s.value = %q; s.dispatchEvent(new Event("change", {bubbles: true})) })(%s)`, value, list))
	p.drawn()
}

// fill types over a field's text, key by key.
func (p player) fill(name, text string) {
	p.TB.Helper()
	p.selectText(name)
	p.keys(cmp.Or(text, kb.Backspace))
}

// paste enters a whole link at once under "Open a link", as the clipboard does.
func (p player) paste(text string) {
	p.TB.Helper()
	p.selectText("Paste your link here")
	chrome.Call(p.Tab, input.InsertText, input.InsertTextParams{Text: text})
}

func (p player) selectText(name string) {
	p.TB.Helper()
	p.Until(named(name))
	p.Do(fmt.Sprintf(`(e => { e.focus(); e.select() })(%s)`, named(name)))
}

func (p player) keys(keys string, held ...chromedp.Modifier) {
	p.TB.Helper()
	for _, key := range keys {
		chrome.Run(p.Tab, chromedp.KeyEvent(string(key), chromedp.KeyModifiers(held...)))
		p.drawn()
	}
}

// menu opens the menu, and presses some buttons in turn.
func (p player) menu(names ...string) {
	p.TB.Helper()
	p.press("Menu")
	for _, name := range names {
		p.press(name)
	}
}

// against chooses an opponent by the name that links have for it.
func (p player) against(level string) {
	p.TB.Helper()
	p.drawn()
	p.Click(query("[data-level=" + level + "]"))
	p.drawn()
}

func (p player) rename(side, name string) {
	p.TB.Helper()
	p.Click(query("[data-do=rename-" + side + "]"))
	p.Until(query("dialog[open] input"))
	p.Do(query("dialog input") + ".select()")
	chrome.Call(p.Tab, input.InsertText, input.InsertTextParams{Text: name})
	p.keys(kb.Enter)
}

// A view is what the page shows, by the names that readView gives.
type view map[string]string

const readView = `(() => {
	const all = selector => [...document.querySelectorAll(selector)];
	const text = selector => all(selector).map(e => e.textContent).join(" ");
	const shown = selector => text(selector).slice(0, -text(selector + " > span > .ttt-spoken").length);
	const order = t => t.dataset.cell[1] + t.dataset.cell[0];
	const tiles = all("[data-cell]").sort((a, b) => order(a).localeCompare(order(b)));
	const flagged = name => tiles.filter(t => t.dataset[name] === "true").map(t => t.dataset.cell).join(" ");
	const focused = document.activeElement;
	return {
		marks: tiles.map(t => t.dataset.mark ?? ".").join(""),
		count: String(all("[data-mark]").length),
		values: tiles.map(t => t.dataset.value?.[0] ?? ".").join(""),
		win: flagged("win"), hint: flagged("hint"), last: flagged("last"), fading: flagged("fading"), threats: flagged("threat"),
		struck: String(all("[data-struck]").length),
		status: all("[data-status]").map(e => e.dataset.status).join(" "),
		said: text("[data-status] > *").trim().replace(/ +/g, " "), sums: text(".ttt-sums > *"), headline: shown(".ttt-headline"), detail: shown(".ttt-detail"),
		score: ["x", "o", "tie"].map(side => text("[data-score=" + side + "]")).join(" "),
		round: text("[data-round]"), version: text("[data-version]"),
		alert: text("[role=alert] > p, p[role=alert]"),
		pairing: all("#game, [data-level][aria-pressed=true]").map(e => e.dataset.level ?? e.value).join(" "),
		focus: focused.dataset.cell ?? focused.dataset.do ?? (focused.id || focused.localName),
		hash: location.hash, lang: document.documentElement.lang + " " + document.dir,
		mood: document.querySelector(".ttt-table")?.dataset.mood ?? "", names: text(".ttt-name"), live: all("[data-live]")[0]?.dataset.live ?? "",
		friend: all("[data-friend]")[0]?.dataset.friend ?? "",
		puzzle: all("[data-puzzle]")[0]?.dataset.puzzle ?? "", setup: all("[data-setup]")[0]?.dataset.setup ?? "", streak: text("[data-streak]"),
		boardOnly: all(".page")[0]?.dataset.boardOnly ?? "",
		dialog: text("dialog[open] h2"),
		marked: ["waits", "beaten", "suggested"].flatMap(mark => all(".opponents > [data-" + mark + "]").map(b => b.dataset.do + " " + mark)).join(", "),
	};
})()`

// differs compares the page with a view. A value that ends in "…" only has to match the start of
// the page's value.
func (p player) differs(want view) (got view, differs bool) {
	got, _ = chrome.TryEval[view](p.Tab, readView)
	maps.DeleteFunc(got, func(name, _ string) bool { _, wanted := want[name]; return !wanted })
	return got, !maps.EqualFunc(got, want, func(got, want string) bool {
		start, open := strings.CutSuffix(want, "…")
		return got == want || open && strings.HasPrefix(got, start)
	})
}

// sees waits for the page to show a view.
func (p player) sees(want view) {
	p.TB.Helper()
	for end := time.Now().Add(chrome.Patience); ; time.Sleep(20 * time.Millisecond) {
		got, differs := p.differs(want)
		if !differs {
			return
		}
		if time.Now().After(end) {
			p.TB.Fatalf("the page shows %q, want %q", got, want)
		}
	}
}

func (p player) read(name string) string { return chrome.Eval[view](p.Tab, readView)[name] }

// reads waits for text to be visible on the page.
func (p player) reads(text string) {
	p.TB.Helper()
	p.Until(fmt.Sprintf("document.body.innerText.includes(%q)", text))
}

// atOnce clicks several elements in one task, before any timer can fire.
func (p player) atOnce(elements ...string) {
	p.TB.Helper()
	p.Do(strings.Join(elements, ".click();") + ".click()")
}
