//go:build !js

package e2e

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/tictactoe/tictactoe/web/internal/testkit/chrome"
	"github.com/tictactoe/tictactoe/web/internal/testkit/pages"
)

func TestTheComponentsInAnUnfriendlyPage(t *testing.T) {
	p, dir := newPlayer(t), t.TempDir()
	const example = pages.Module + "/app/example"
	if err := errors.Join(
		pages.Go("build", "-o", filepath.Join(dir, "example"), example),
		pages.GoWasm("build", "-o", filepath.Join(dir, "web", "app.wasm"), example),
		os.CopyFS(filepath.Join(dir, "web"), os.DirFS("../static/icons")),
	); err != nil {
		t.Fatal(err)
	}
	server := exec.Command(filepath.Join(dir, "example"), "-addr", "127.0.0.1:0")
	server.Dir = dir
	p.Resize(1280, 800)
	p.Prefer("prefers-color-scheme", "dark")
	p.Go(start(t, server) + "#moves=a1")
	p.Until(`!document.getElementById("app-wasm-loader")`)

	const looks = `[...document.querySelectorAll(".ttt-game *, .ttt-board *, .ttt-score *")].map(e => {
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
			t.Fatalf("the page around the components changed %s into %s", before[i], after)
		}
	}

	in := func(widget int, cell string) string {
		return fmt.Sprintf(`document.querySelectorAll("[data-cell=%s]")[%d]`, cell, widget)
	}
	for _, cell := range cellsOf("1 2 4 5 7") {
		p.Click(in(0, cell))
		p.Click(in(2, cell))
	}
	p.Do(`document.querySelector(".ttt-tiles").click(); document.activeElement.blur()`)
	p.keys("9")
	p.Click(in(1, "b2"))
	p.reads("ROUND 1: X-WON AFTER A1B1A2B2A3. ADA 1, GRACE 0.")
	p.Until(`document.querySelectorAll("button[data-mark]").length === 14 && document.querySelectorAll("[data-score=x]")[1].textContent === "1"`)
	p.Until(`document.querySelector("[lang=es] [data-status=x]") && location.hash === "#moves=a1" && localStorage.length === 0`)

	colour := func(element, pseudo, property string) []float64 {
		return chrome.Eval[[]float64](p.Tab, fmt.Sprintf(`getComputedStyle(%s, %q).%s.match(/[\d.]+/g).map(Number)`, element, pseudo, property))
	}
	light, dark := colour(query(".ttt-game"), "", "backgroundColor"), colour(query(".ttt-game[lang=es]"), "", "backgroundColor")
	if halo := colour(in(2, "a3"), "::before", "backgroundColor"); light[0] < 0.9 || dark[0] > 0.1 || halo[0] != halo[2] || halo[1] >= halo[0] {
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
		return rules.filter(selector => selector !== "section" && decoy.querySelector(selector.replace(/::[\w-]+/g, ":is(*)"))).concat(rules.length < 100 ? "too few rules" : []);
	})()`)
	if len(stray) > 0 {
		t.Errorf("these reach outside the components: %q", stray)
	}
}
