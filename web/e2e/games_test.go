//go:build !js

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/tictactoe/tictactoe/web/internal/testkit/chrome"
)

func TestMisere(t *testing.T) {
	p := newPlayer(t).open("#game=misere&moves=")
	p.menu("Show outcomes", "Close")
	p.sees(view{"values": "lllltllll"})
	p.tap("1 4 2 5 3")
	p.sees(view{"status": "o-won", "win": "a1 b1 c1", "detail": "X got three in a row, but still had a safe square."})
}

// framesDuring counts the frames drawn from a click until an expression holds.
func (p player) framesDuring(click, until string) int {
	p.TB.Helper()
	return chrome.Eval[int](p.Tab, `(async () => {
		let frames = 0;
		for (`+click+`.click(); !(`+until+`); frames++) await new Promise(requestAnimationFrame);
		return frames;
	})()`)
}

func TestVanishing(t *testing.T) {
	p := newPlayer(t).open("#game=vanishing&moves=")
	p.menu("Show outcomes", "Close")
	p.sees(view{"values": "twtwtwtwt"})
	p.Until(named("b1, top middle, Win in 7, free"))
	p.tap("1 4 2 5 9 7 1")
	p.sees(view{"fading": "a1 a2", "status": "x", "detail": "That mark only vanishes after you move.…"})
	p.tap("3")
	p.sees(view{"marks": ".xxoo.o.x", "fading": "b1 a2"})
}

func TestPick15(t *testing.T) {
	const left = `.getBoundingClientRect().left`
	p := newPlayer(t).open("")
	p.choose("Game", "pick15")
	p.Do(tile("b2") + ".focus()")
	p.Until(`!document.querySelector("[role=grid]") && document.querySelector(".ttt-row").textContent === "123456789"`)
	p.keys("2" + kb.ArrowLeft + kb.Enter + "5")
	p.press("Hint")
	p.sees(view{"hint": "c3", "detail": "Pick 8. …"})
	p.keys("38")
	p.sees(view{"status": "x-won", "sums": "2 + 5 + 8 = 15"})
	p.press("Review")
	p.Until(`!/[a-c][1-3]/.test(document.querySelector("main").innerText)`)
	p.press("Done")
	p.press("How to play")
	p.Until(query(".sheet > .art") + " && !" + query(".square"))
	p.press("Close")
	p.press("Show the secret")
	p.press("How to play")
	p.Until(query(".square"))
	p.Until(tile("a1") + left + "===" + tile("a2") + left + "&&" + tile("a1") + left + "===" + tile("a3") + left)
}

func TestUltimate(t *testing.T) {
	p := newPlayer(t).open("#game=ultimate&moves=")
	p.sees(view{"marks": strings.Repeat(".", 81)})
	p.against("human")
	p.tap("d4")
	p.sees(view{"detail": "Play in the top left board. Your square sends them…"})
	p.tap("i9")
	p.sees(view{"count": "1", "detail": "Not that board! Play in the top left board."})
	p.keys("9" + kb.ArrowRight + kb.ArrowDown)
	p.sees(view{"last": "c3", "focus": "h8"})
	p.Until(`document.querySelectorAll("[data-cell]:not([aria-disabled])").length === 9`)
	p.menu()
	p.Until(named("Show numbers") + " && !" + named("Show outcomes"))
	p.press("Close")
	p.press("Hint")
	p.sees(view{"detail": "Take the …"})
}

func TestUltimatesExpertLetsThePageDrawAndCanBeCancelled(t *testing.T) {
	p := newPlayer(t).open("#game=ultimate&vs=expert&moves=")
	// If the search blocked the thread, only the few frames before it started would be drawn.
	if frames := p.framesDuring(tile("e5"), `document.querySelectorAll("[data-mark]").length === 2`); frames < 6 {
		t.Errorf("only %d frames were drawn while it thought", frames)
	}
	p.press("Undo")
	// The search sleeps after each slice, so it is under way once several timers have fired.
	p.Do(tile("e5") + `.click(); timersFired = 0; until(() => timersFired > 8).then(() => ` + named("Undo") + `.click())`)
	p.restsAt(view{"count": "0"})
}

func TestUltimatePreviewsWhereATileSends(t *testing.T) {
	p := newPlayer(t).open("#game=ultimate&moves=d4c3g7c2g4c1")
	p.keys(kb.Tab)
	// Each result is the outline's left, top and width, measured in small boards. The top left
	// board is closed.
	for cell, want := range map[string]string{"i2": "2,1,1", "g1": "0,0,3"} {
		p.Do(tile(cell) + ".focus()")
		p.Until(`(s => s.content !== "none" && [s.left, s.top, s.width].map(px => Math.round(3 * parseFloat(px) / ` + query(".ttt-board") + `.offsetWidth)).join())` +
			`(getComputedStyle(document.activeElement, "::after")) === "` + want + `"`)
	}
}

func TestTheSumIsToldOnlyWhereItBelongs(t *testing.T) {
	const numbers = `[...document.querySelectorAll(".ttt-number, .ttt-board-number")].filter(n => n.checkVisibility()).length`
	p := newPlayer(t).open("")
	for _, tc := range []struct {
		link, sums string
		numbers    int
	}{
		{"moves=a1a2b1b2c1", "2 + 7 + 6 = 15", 3},
		{"game=misere&moves=a1a2b1b2c1", "", 0},
		{"game=pick15&moves=a1a2b1b2c1", "2 + 6 + 7 = 15", 9},
		{"game=vanishing&moves=a1a2b1b2c1", "", 0},
		{"vs=easy&you=o&moves=a1a2b1b2c1", "", 0},
	} {
		p.follow(tc.link)
		p.restsAt(view{"sums": tc.sums})
		p.Until(fmt.Sprint(numbers, " === ", tc.numbers))
	}
	p.menu("Show numbers", "Close")
	p.sees(view{"sums": "2 + 7 + 6 = 15"})
}
