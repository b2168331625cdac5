//go:build !js

package e2e

import (
	"fmt"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/tictactoe/tictactoe/web/internal/testkit/chrome"
)

func TestTheBoardIsOneTabStopWithArrows(t *testing.T) {
	p := newPlayer(t).open("")
	p.keys(kb.ArrowRight)
	p.sees(view{"focus": "a1"})
	p.Do(named("Rename: Player 2") + ".focus()")
	p.keys(kb.Tab + kb.ArrowUp + kb.ArrowRight + kb.ArrowDown + kb.Enter + kb.End + kb.ArrowRight + " ")
	p.sees(view{"marks": "....xo...", "focus": "c2"})
	p.keys(kb.Home + kb.Tab)
	p.sees(view{"focus": "undo"})
	p.keys(kb.Tab, chromedp.ModifierShift)
	p.sees(view{"focus": "a2"})
}

func TestDigitsPlayInReadingOrderOrByNumber(t *testing.T) {
	p := newPlayer(t).open("")
	p.keys("12")
	p.sees(view{"marks": "xo.......", "focus": "b1"})
	p.menu("Show numbers", "Close")
	p.keys("5")
	p.reads("2 + 5 needs 8")
	p.keys("8")
	p.sees(view{"marks": "xo..x...o"})

	p.menu("Settings")
	p.keys("1" + kb.Tab)
	p.press("Number keys work anywhere on the page")
	p.keys(kb.Escape + "1")
	p.sees(view{"count": "4", "focus": "menu"})
}

func TestKeysWorkRightAfterChoosingAGame(t *testing.T) {
	p := newPlayer(t).open("")
	p.Do(named("Game") + ".focus()")
	p.choose("Game", "pick15")
	p.keys("2" + kb.ArrowDown + kb.Enter)
	p.sees(view{"marks": "xo.......", "pairing": "pick15 human"})
}

func TestTypingAGamesNamePlaysNoMove(t *testing.T) {
	p := newPlayer(t).open("")
	p.Do(named("Game") + ".focus()")
	chrome.Run(p.Tab, chromedp.KeyEvent("Pick 15"))
	p.restsAt(view{"count": "0", "pairing": "pick15 human"})
}

func TestUndoShortcuts(t *testing.T) {
	p := newPlayer(t).open("")
	p.tap("1 2")
	p.keys("zz", chromedp.ModifierCtrl)
	p.sees(view{"count": "0"})
	p.keys("y", chromedp.ModifierCtrl)
	p.sees(view{"count": "1"})
	p.keys("Z", chromedp.ModifierMeta, chromedp.ModifierShift)
	p.sees(view{"count": "2"})
	p.Do(`dispatchEvent(new KeyboardEvent("keydown", {key: "я", code: "KeyZ", ctrlKey: true}))`)
	p.sees(view{"count": "1"})
}

func TestFocusIsNeverDropped(t *testing.T) {
	p := newPlayer(t).open("#moves=b2b2")
	p.press("Dismiss")
	p.sees(view{"focus": "a1", "alert": ""})
	p.tap("5")
	p.press("Undo")
	p.sees(view{"focus": "b2", "count": "0"})
	p.press("Play a friend")
	p.press("Open a link")
	p.sees(view{"focus": "textarea"})
	p.keys(kb.Escape)
	p.sees(view{"focus": "friend"})
	p.press("Redo")
	p.menu("Review")
	p.press("Done")
	p.sees(view{"focus": "b2"})
	p.press("Play a friend")
	p.press("Invite a friend")
	p.press("Back to my game")
	p.sees(view{"focus": "b2"})
	p.tap("5")
	p.Do(`location.hash = "game=pick15"`)
	p.sees(view{"pairing": "pick15 human", "focus": "b2"})
}

func TestAScreenReaderGetsAGridOfNamedTiles(t *testing.T) {
	p := newPlayer(t).open("#moves=a1b2")
	var heard []string
	for _, node := range chrome.Call(p.Tab, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{}).Nodes {
		if !node.Ignored && node.Name != nil {
			heard = append(heard, fmt.Sprintf("%s %s", node.Role.Value, node.Name.Value))
		}
	}
	for _, want := range []string{
		`"grid" "Board"`, `"button" "a1, top left, X"`, `"button" "b2, centre, O, last move"`,
		`"gridcell" "c3, bottom right, free"`, `"combobox" "Game"`, `"group" "Opponent"`,
	} {
		if !slices.Contains(heard, want) {
			t.Errorf("no %s among %s", want, heard)
		}
	}
	p.Until(`document.querySelector("[data-status]").ariaLive === "polite" && !document.querySelector("[aria-live=assertive]")`)
}

func TestNothingMovesUnderReducedMotion(t *testing.T) {
	p := newPlayer(t)
	p.Prefer("prefers-reduced-motion", "reduce")
	p.BeforeLoad(`window.moved = 0; for (const type of ["transitionrun", "animationstart"]) addEventListener(type, () => moved++)`)
	p.open("").choose("Game", "pick15")
	p.tap("1 4 1 2 5 3 9")
	p.press("Show the secret")
	if n := chrome.Eval[int](p.Tab, `moved`); n != 0 {
		t.Errorf("%d transitions or animations ran", n)
	}
}

func TestMarksShowInForcedColours(t *testing.T) {
	p := newPlayer(t)
	p.Prefer("forced-colors", "active")
	p.open("#moves=b2").Until(`getComputedStyle(` + query("[data-mark] path") + `).stroke === getComputedStyle(document.body).color`)
}

func TestTheFocusIsWhereTheNextMoveCanBePlayed(t *testing.T) {
	p := newPlayer(t).open("#game=ultimate&moves=f6")
	p.Until(tile("g7") + ".tabIndex === 0")
	p.keys(kb.ArrowRight + kb.ArrowRight + kb.Enter)
	p.sees(view{"last": "h7", "focus": "d1"})
	p.keys(kb.ArrowLeft)
	p.restsAt(view{"focus": "c1"})
	p.Do(named("New round") + ".focus()")
	p.keys(kb.Enter)
	p.sees(view{"count": "0", "focus": "c1"})
}

// contrast is a script for WCAG's ratio between an element's text and the page behind it.
const contrast = `((element) => {
	const pen = new OffscreenCanvas(1, 1).getContext("2d");
	const linear = (v) => v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4;
	const luminance = (colour) => {
		pen.fillStyle = colour;
		pen.fillRect(0, 0, 1, 1);
		const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map((v) => linear(v / 255));
		return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
	};
	const text = luminance(getComputedStyle(element).color);
	const page = luminance(getComputedStyle(document.documentElement).backgroundColor);
	return Math.max(text / page, page / text);
})`

func TestTheWinnerIsNamedWithEnoughContrast(t *testing.T) {
	p := newPlayer(t)
	for _, theme := range []string{"light", "dark"} {
		p.Prefer("prefers-color-scheme", theme)
		for _, winner := range []string{"x", "o"} {
			p.open("#first=" + winner + "&moves=a1a2b1b2c1")
			p.sees(view{"status": winner + "-won"})
			if ratio := chrome.Eval[float64](p.Tab, contrast+"("+query(".ttt-headline")+")"); ratio < 4.5 {
				t.Errorf("a win of %s in the %s theme has a contrast of %.2f, want 4.5", winner, theme, ratio)
			}
		}
	}
}
