//go:build !js

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/tictactoe/tictactoe/web/internal/testkit/chrome"
)

func TestRoundsThatOtherGamesGetWrong(t *testing.T) {
	for moves, want := range map[string]view{
		"1 2 3 4 5 6 8 7 9": {"status": "x-won", "score": "1 0 0", "win": "a1 b2 c3", "sums": "2 + 5 + 8 = 15"},
		"2 5 3 6 4 8 7 9 1": {"status": "x-won", "score": "1 0 0", "struck": "2", "win": "a1 b1 c1 a2 a3"},
		"1 4 2 5 3 6":       {"marks": "xxxoo....", "score": "1 0 0"},
		"1 1 2 2 3 3":       {"marks": "xox......", "status": "o"},
		"5":                 {"status": "o", "win": "", "said": "Player 1 chose: centre. Player 2’s turn…"},
		"3 5 4":             {"status": "o", "win": "", "count": "3"},
		"1 2 3 4 7 5 8":     {"status": "o", "win": "", "count": "7"},
		"1 2 3 4 5 6 7":     {"status": "x-won", "win": "c1 b2 a3"},
	} {
		t.Run(moves, func(t *testing.T) {
			p := newPlayer(t).open("")
			p.tap(moves)
			p.restsAt(want)
			p.Until(`!document.querySelector("[data-drawing]")`)
		})
	}
}

func TestATapStartsItsMarkBeforeGoAppRenders(t *testing.T) {
	p := newPlayer(t).open("")
	drawn := chrome.Eval[bool](p.Tab, `(t => { t.click(); return getComputedStyle(t.querySelector("path")).visibility === "visible" })(`+tile("b2")+`)`)
	if !drawn {
		t.Error("the mark waits for the render")
	}
}

// Any event that reaches go-app starts its render timer. If that happened before the click, the
// render could delay the mark.
func TestATapReachesGoOnlyWithItsClick(t *testing.T) {
	p := newPlayer(t).open("")
	reads := chrome.Eval[[]int](p.Tab, `(tile => {
		let reads = 0
		const get = Reflect.get // which is how Go reads anything of JavaScript's
		Reflect.get = (...args) => (reads++, get(...args))
		for (const type of ["pointerdown", "touchstart", "mousedown", "pointerup", "touchend", "mouseup"]) {
			tile.dispatchEvent(new Event(type, {bubbles: true}))
		}
		tile.dispatchEvent(new FocusEvent("focusin", {bubbles: true}))
		const pressed = reads
		tile.click()
		return [pressed, reads]
	})(`+tile("b2")+`)`)
	if reads[0] != 0 || reads[1] == 0 {
		t.Errorf("Go read %d values before the click and %d with it, want only with it", reads[0], reads[1]-reads[0])
	}
}

func TestNothingOfATieOutlastsItsRound(t *testing.T) {
	p := newPlayer(t).open("")
	p.tap("1 2 3 5 4 6 8 7 9")
	p.sees(view{"status": "tie", "score": "0 0 1", "round": "1", "mood": "tied"})
	p.press("New round")
	p.sees(view{"status": "o", "count": "0", "round": "2"})
	p.tap("1 4 2 5 3")
	p.sees(view{"status": "o-won", "score": "0 1 1", "said": "Player 2 chose: top right. Player 2 wins! X didn’t block O’s three in a row.…"})
	p.Until(`!/It’s a tie|Nobody/.test(document.querySelector(".page").innerHTML)`)
}

func TestResetAsksFirst(t *testing.T) {
	p := newPlayer(t).open("")
	p.tap("1 4 2 5 3")
	p.press("New round")
	p.menu("Settings")
	p.press("Reset scores")
	p.sees(view{"focus": "cancel"})
	p.press("Cancel")
	p.sees(view{"score": "1 0 0", "round": "2", "focus": "menu"})
	p.menu("Settings")
	p.press("Reset scores")
	p.press("Reset")
	p.sees(view{"score": "0 0 0", "round": "1", "status": "x", "focus": "menu"})
}

func TestThemeIsAppliedBeforeTheBodyExists(t *testing.T) {
	p := newPlayer(t).open("")
	p.menu("Settings", "Dark", "Close")
	p.BeforeLoad(`new MutationObserver((_, observer) => {
		if (document.body) observer.disconnect(), window.first = getComputedStyle(document.documentElement).backgroundColor
	}).observe(document, {childList: true, subtree: true})`)
	p.reload().Until(`first.startsWith("color(srgb 0.07") && document.getElementById("bars-dark").media === "all"`)
	p.menu("Settings", "System", "Close")
	p.Until(`getComputedStyle(document.documentElement).backgroundColor.startsWith("color(srgb 0.96") && /only/.test(getComputedStyle(document.documentElement).colorScheme)`)
}

func TestSoundIsOffUntilAskedForAndRestsAfterwards(t *testing.T) {
	p := newPlayer(t)
	p.BeforeLoad(`window.notes = 0; const start = OscillatorNode.prototype.start;
		OscillatorNode.prototype.start = function (at) { notes++; window.audio = this.context; start.call(this, at) }`)
	p.open("").tap("1 4 2 5")
	p.sees(view{"count": "4"})
	p.Until(`notes === 0`)
	p.menu("Sound", "Close")
	p.Do(`notes = 0`)
	p.tap("3")
	p.Until(`notes === 4 && audio.currentTime > 0 && audio.state === "suspended"`)
}

func TestNamesAreCountedAsAReaderDoesAndStayText(t *testing.T) {
	const name = `<img src=x>"%s さくら`
	p := newPlayer(t).open("")
	p.press("Rename: Player 1")
	p.fill("Name for X", name)
	p.keys(kb.Enter)
	p.sees(view{"headline": name + "’s turn", "dialog": ""})
	p.Until(`!document.querySelector("img")`)

	for typed, fits := range map[string]bool{
		// This is Hangul in decomposed form, with three code points to a character.
		strings.Repeat("\u1112\u1161\u11ab", 24):     true,
		strings.Repeat("👩\u200d👩\u200d👧\u200d👦", 24): true,
		strings.Repeat("W\u200d", 200):               false,
		strings.Repeat("ß", 25):                      false,
	} {
		p.rename("o", "Ann")
		p.rename("o", typed)
		if fits {
			p.sees(view{"names": name + " " + typed, "alert": ""})
		} else {
			p.sees(view{"names": name + " Ann", "alert": "That’s too long to save. A name can have up to 24 characters."})
			p.press("Close")
		}
	}
}

func TestEscapeCancelsAChangeOfNameAndATapOutsideDoesNot(t *testing.T) {
	p := newPlayer(t).open("")
	p.press("Rename: Player 1")
	p.keys("Ann")
	chrome.Run(p.Tab, chromedp.MouseClickXY(2, 2))
	p.restsAt(view{"dialog": "Change the name"})
	p.keys(kb.Escape)
	p.restsAt(view{"names": "Player 1 Player 2", "dialog": ""})
}

func TestTheCountdownHidesNothingAndALateStopFindsNothing(t *testing.T) {
	p := newPlayer(t).open("#game=pick15")
	p.menu("Settings", "Start the next round automatically", "Close")
	p.tap("1 4 2 5 3")
	p.Until(query("[data-do=hold]") + " && " + named("Show the secret"))
	stopX, y := p.Centre(query("[data-do=hold]"))
	secretX, _ := p.Centre(named("Show the secret"))
	p.sees(view{"round": "2", "count": "0"})
	p.Until(fmt.Sprintf(`[%f, %f].every(x => !document.elementFromPoint(x, %f).closest("button"))`, stopX, secretX, y))
	p.tap("1 4 2 5 3")
	p.Click(query("[data-do=hold]"))
	p.Until("!" + query("[data-do=hold]"))
	p.sees(view{"round": "2", "count": "5"})
}

func (p player) mouse(kind input.DispatchMouseEventType, x, y float64, count int) {
	p.TB.Helper()
	chrome.Run(p.Tab, chromedp.MouseEvent(kind, x, y, chromedp.ButtonLeft, chromedp.ClickCount(count)))
}

func (p player) doubleTap(element string) {
	p.TB.Helper()
	x, y := p.Centre(element)
	for _, count := range []int{1, 2} {
		p.mouse(chromedp.MousePressed, x, y, count)
		p.mouse(chromedp.MouseReleased, x, y, count)
		p.drawn()
	}
}

func TestADoubleTapDoesOneThing(t *testing.T) {
	p := newPlayer(t).open("")
	p.tap("1 2 3")
	p.doubleTap(named("Undo")) // Undo is meant to repeat, so both taps count.
	p.sees(view{"count": "1"})
	p.doubleTap(named("Menu"))
	p.sees(view{"dialog": "Menu"})
	p.press("Close")
	p.doubleTap(named("Medium"))
	p.restsAt(view{"pairing": "classic medium", "count": "0"})
	p.press("Play a friend")
	p.press("Open a link")
	p.fill("Paste your link here", "#moves=a1")
	p.doubleTap(named("Open"))
	p.restsAt(view{"marks": "x........", "dialog": ""})
}

func TestADragOutOfASheetLeavesItOpen(t *testing.T) {
	p := newPlayer(t).open("")
	p.menu("Settings")
	x, y := p.Centre(query("legend"))
	p.mouse(chromedp.MousePressed, x, y, 1)
	p.mouse(chromedp.MouseReleased, 2, 2, 1)
	p.restsAt(view{"dialog": "Settings"})
	chrome.Run(p.Tab, chromedp.MouseClickXY(2, 2))
	p.sees(view{"dialog": ""})
}

func TestTheResultIsDrawnAheadOfItsStrokesAndConfetti(t *testing.T) {
	p := newPlayer(t).open("")
	p.tap("1 4 2 5")
	p.sees(view{"count": "4"})
	const decorated = `!!document.querySelector("[data-struck]") || document.querySelector(".ttt-burst").checkVisibility()`
	early := chrome.Eval[bool](p.Tab, `new Promise(done => {
		new MutationObserver(() => done(`+decorated+`)).observe(document, {subtree: true, attributeFilter: ["data-win"]});
		`+tile("c1")+`.click();
	})`)
	if early {
		t.Error("the result waits for its decorations")
	}
	p.Until(decorated)
}
