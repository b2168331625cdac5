//go:build !js

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tictactoe/tictactoe/web/internal/testkit/chrome"
)

// The example is built once, by the manual's commands, because that takes a while.
func TestTheManualBuildsTheExampleInAnEmptyFolder(t *testing.T) {
	p, dir := newPlayer(t), filepath.Join(clone(t), "arcade")
	if err := os.Mkdir(dir, 0o755); err != nil {
		t.Fatal(err)
	}
	blocks := commandsUnder(t, "../../app/README.md", "Embedding")
	// The last command serves, so it is given a free port and left to run.
	end := strings.LastIndex(blocks[0], "\n")
	run(t, dir, blocks[0][:end])
	address := start(t, shell(dir, "exec "+blocks[0][end+1:]+" -addr 127.0.0.1:0"))
	open := func(p player, page string) player {
		p.Resize(1280, 800)
		p.Prefer("prefers-color-scheme", "dark")
		p.Go(address + page)
		p.Until(`!document.getElementById("app-wasm-loader")`)
		return p
	}
	playPlainTicTacToe(open(p, ""))
	playTheGallery(open(p, "gallery#moves=a1"))

	size := func() int64 {
		info, err := os.Stat(filepath.Join(dir, "web", "app.wasm"))
		if err != nil {
			t.Fatal(err)
		}
		return info.Size()
	}
	plain := size()
	run(t, dir, "rm gallery.go\n"+blocks[1]) // The first page must need no other.
	if size() > plain*4/5 {
		t.Errorf("the trimmed wasm has %d bytes, and the plain one %d", size(), plain)
	}
	playPlainTicTacToe(open(playerIn(browser.NewProfile(t), p.host), ""))
}

func playPlainTicTacToe(p player) {
	for _, round := range []struct{ moves, status, score, next string }{
		{"1 1 4 2 5 3 6", "x-won", "1 0 0", "o"},
		{"5", "x", "1 0 0", "o"},
		{"1 4 2 5 3", "o-won", "1 1 0", "x"},
		{"1 2 3 5 4 6 8 7 9", "tie", "1 1 1", "o"},
	} {
		p.tap(round.moves)
		p.sees(view{"status": round.status, "score": round.score})
		p.press("New round")
		p.sees(view{"status": round.next, "score": round.score, "count": "0"})
	}
	p.sees(view{"round": "4"})
	p.press("Reset scores")
	p.sees(view{"status": "x", "score": "0 0 0", "round": "1", "headline": "Player 1’s turn"})
	// The example's page is white even in the dark theme, so the light text needs a dark background.
	if behind := backgroundOf(p, query(".ttt-turn"), ""); len(behind) != 3 || behind[0] > 0.1 {
		p.TB.Errorf("in the dark theme, the status lies on %v", behind)
	}
	makeUnfriendly(p)
}

// makeUnfriendly gives the page around the components styles and attributes that could leak in.
func makeUnfriendly(p player) {
	const looks = `[...document.querySelectorAll(".ttt-game *, .ttt-board *, .ttt-score *, .ttt-turn *")].map(e => {
		const style = getComputedStyle(e), box = e.getBoundingClientRect();
		return [e.localName, e.classList, box.width.toFixed(1), box.height.toFixed(1), style.color, style.backgroundColor, style.visibility].join();
	})`
	before := chrome.Eval[[]string](p.Tab, looks)
	p.Do(`Object.assign(document.querySelector("main").dataset, {status: "ok", cell: "3", mark: "x", of: "o", turn: "o", side: "x"});
		document.dir = "rtl";
		document.head.append(Object.assign(document.createElement("style"), {textContent:
			"* { box-sizing: content-box } body { color: red; font: italic 30px/3 serif; text-transform: uppercase } " +
			"p { margin: 2em } button { padding: 1em; background: lime; color: red; min-width: 9em } b, span { color: red } svg { max-width: 1em }"}))`)
	for i, after := range chrome.Eval[[]string](p.Tab, looks) {
		if after != before[i] {
			p.TB.Fatalf("the page around the components changed %s into %s", before[i], after)
		}
	}
}

// backgroundOf returns red, green and blue, and a fourth number if the colour is not opaque.
func backgroundOf(p player, element, pseudo string) []float64 {
	const numbers = `getComputedStyle(%s, %q).backgroundColor.match(/[\d.]+/g).map(Number)`
	return chrome.Eval[[]float64](p.Tab, fmt.Sprintf(numbers, element, pseudo))
}

func playTheGallery(p player) {
	t := p.TB
	makeUnfriendly(p)
	in := func(widget int, cell string) string {
		return fmt.Sprintf(`document.querySelectorAll("[data-cell=%s]")[%d]`, cell, widget)
	}
	for _, cell := range cellsOf("1 2 4 5 7") {
		p.Click(in(0, cell))
	}
	p.Do(`document.querySelector(".ttt-tiles").click(); document.activeElement.blur()`)
	p.keys("9")
	p.Click(in(1, "b2"))
	p.reads("ROUND 1: X-WON AFTER A1B1A2B2A3. ADA 1, GRACE 0.")
	p.Until(`document.querySelectorAll("button[data-mark]").length === 9 && document.querySelector("[data-score=x]").textContent === "1"`)
	p.Until(`document.querySelector("[lang=es] [data-status=x]") && location.hash === "#moves=a1" && localStorage.length === 0`)

	light, dark := backgroundOf(p, query(".ttt-game"), ""), backgroundOf(p, query(".ttt-game[lang=es]"), "")
	if halo := backgroundOf(p, in(0, "a3"), "::before"); light[0] < 0.9 || dark[0] > 0.1 || halo[0] != halo[2] || halo[1] >= halo[0] {
		t.Errorf("the themes are %v and %v, and a purple X has the halo %v", light, dark, halo)
	}
	p.Until(`(strike => strike.left < ` + in(0, "a1") + `.getBoundingClientRect().right)(` + query("[data-struck]") + `.getBoundingClientRect())`)

	// Copy the page without its classes, to stand for a host's own elements. The components' styles
	// must not affect that copy.
	stray := chrome.Eval[[]string](p.Tab, `(() => {
		const decoy = document.querySelector("main").cloneNode(true), rules = [];
		for (const e of decoy.querySelectorAll("*")) e.removeAttribute("class");
		const collect = list => [...list].forEach(rule => rule.selectorText ? rules.push(rule.selectorText) : collect(rule.cssRules ?? []));
		collect([...document.styleSheets].find(sheet => sheet.ownerNode.textContent.includes(".ttt-tile")).cssRules);
		return rules.filter(selector => decoy.querySelector(selector.replace(/::[\w-]+/g, ":is(*)"))).concat(rules.length < 100 ? "too few rules" : []);
	})()`)
	if len(stray) > 0 {
		t.Errorf("these reach outside the components: %q", stray)
	}
}
