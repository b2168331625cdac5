//go:build !js

package e2e

import (
	"strings"
	"testing"
	"time"

	"github.com/tictactoe/tictactoe/web/internal/chrome"
)

// longerThanThePause is how long a test watches for a next round that must not come.
const longerThanThePause = 3 * time.Second

func TestRoundsThatOtherGamesGetWrong(t *testing.T) {
	for moves, want := range map[string]view{
		"1 2 3 4 5 6 8 7 9": {"status": "x-won", "score": "1 0 0", "win": "a1 b2 c3", "detail": "2 + 5 + 8 = 15"},
		"2 5 3 6 4 8 7 9 1": {"status": "x-won", "score": "1 0 0", "struck": "2", "win": "a1 b1 c1 a2 a3"},
		"1 4 2 5 3 6":       {"marks": "xxxoo....", "score": "1 0 0"},
		"1 1 2 2 3 3":       {"marks": "xox......", "status": "o"},
		"5":                 {"status": "o", "win": "", "said": "Player 1 took the centre. Player 2 to move…"},
		"3 5 4":             {"status": "o", "win": "", "count": "3"},
		"1 2 3 4 7 5 8":     {"status": "o", "win": "", "count": "7"},
		"1 2 3 4 5 6 7":     {"status": "x-won", "win": "c1 b2 a3"},
	} {
		t.Run(moves, func(t *testing.T) {
			p := newPlayer(t).open("")
			p.tap(moves)
			p.stillSees(200*time.Millisecond, want)
			p.Until(`!document.querySelector("[data-early]")`)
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

func TestNothingOfATieOutlastsItsRound(t *testing.T) {
	p := newPlayer(t).open("")
	p.tap("1 2 3 5 4 6 8 7 9")
	p.sees(view{"status": "tie", "score": "0 0 1", "round": "1"})
	p.press("New round")
	p.sees(view{"status": "o", "count": "0", "round": "2"})
	p.tap("1 4 2 5 3")
	p.sees(view{"status": "o-won", "score": "0 1 1", "said": "Player 2 took the top right. Player 2 wins! 2 + 6 + 7 = 15"})
	p.Until(`!/It’s a tie|Nobody/.test(document.querySelector(".page").innerHTML)`)
}

func TestResetAsksFirst(t *testing.T) {
	p := newPlayer(t).open("")
	p.tap("1 4 2 5 3")
	p.press("New round")
	p.press("Reset scores")
	p.sees(view{"focus": "cancel"})
	p.press("Cancel")
	p.sees(view{"score": "1 0 0", "round": "2", "focus": "reset"})
	p.press("Reset scores")
	p.press("Reset")
	p.sees(view{"score": "0 0 0", "round": "1", "status": "x", "focus": "reset"})
}

func TestNamesStayTextAndAreKept(t *testing.T) {
	p := newPlayer(t).open("")
	const name = `<img src=x>"%s さくら`
	p.press("Settings")
	p.fill("Name for X", name)
	p.fill("Name for O", "Ann")
	p.fill("Name for O", strings.Repeat("ß", 25))
	p.sees(view{"alert": "A name can have up to 24 characters.…"})
	p.reload().sees(view{"headline": name + " to move"})
	p.tap("5")
	p.sees(view{"headline": "Ann to move"})
	p.Until(`!document.querySelector("img")`)
}

func TestThemeIsAppliedBeforeTheBodyExists(t *testing.T) {
	p := newPlayer(t).open("")
	p.toggle("Dark")
	p.BeforeLoad(`new MutationObserver((_, observer) => {
		if (document.body) observer.disconnect(), window.first = getComputedStyle(document.documentElement).backgroundColor
	}).observe(document, {childList: true, subtree: true})`)
	p.reload().Until(`first === "rgb(20, 22, 28)" && document.getElementById("bars-dark").media === "all"`)
	p.toggle("System")
	p.Until(`getComputedStyle(document.documentElement).backgroundColor === "rgb(247, 243, 236)"`)
}

func TestSoundIsOffUntilAskedFor(t *testing.T) {
	p := newPlayer(t)
	p.BeforeLoad(`window.notes = 0; const start = OscillatorNode.prototype.start;
		OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at) }`)
	p.open("").tap("1 4 2 5")
	p.sees(view{"count": "4"})
	p.Until(`notes === 0`)
	p.toggle("Sound")
	p.Do(`notes = 0`)
	p.tap("3")
	p.Until(`notes === 4`)
}

func TestTheNextRoundStartsByItselfUnlessStopped(t *testing.T) {
	const setting = "Start the next round automatically"
	for name, tc := range map[string]struct {
		link, stop string
		want       view
	}{
		"left alone":  {"", "document.body", view{"round": "2", "count": "0", "score": "1 0 0"}},
		"undo":        {"", named("Undo"), view{"round": "1", "count": "4"}},
		"viewing":     {"", named("Move 4: Player 2, b2"), view{"round": "1", "count": "4", "score": "1 0 0"}},
		"shared game": {"#moves=", "document.body", view{"count": "5"}},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t).open(tc.link)
			p.toggle(setting)
			p.tap("1 4 2 5")
			p.sees(view{"count": "4"})
			p.atOnce(tile("c1"), tc.stop)
			p.stillSees(longerThanThePause, tc.want)
		})
	}
}
