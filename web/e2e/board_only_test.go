//go:build !js

package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/tictactoe/tictactoe/web/internal/testkit/chrome"
)

// fakeScreen counts wake locks, and keeps the window's size in full screen. Like Safari, it refuses
// a first wake lock that is requested after full screen.
const fakeScreen = `window.locks = 0;
	Object.defineProperty(navigator, "wakeLock", {value: {request: async () => window.filling && !locks ? Promise.reject() : (locks++, {release: () => locks--})}});
	window.fill = element => { window.filling = element; document.dispatchEvent(new Event("fullscreenchange")) };
	Object.defineProperty(document, "fullscreenElement", {get: () => window.filling});
	Element.prototype.requestFullscreen = async function () { fill(this) };
	document.exitFullscreen = async () => fill(null)`

func TestBoardOnlyTakesTheScreenAndGivesItBack(t *testing.T) {
	p := newPlayer(t)
	p.BeforeLoad(fakeScreen)
	p.open("")
	for name, leave := range map[string]func(){
		"its button":  func() { p.press("Exit") },
		"Escape":      func() { p.keys(kb.Escape) },
		"the browser": func() { p.Do(`fill(null)`) },
		"Back":        func() { p.Do(`history.back()`) },
	} {
		t.Log(name)
		p.menu("Board only")
		p.Until(`window.filling && locks === 1`)
		p.Do(comeBack)
		p.Until(`locks === 2`)
		leave()
		p.sees(view{"boardOnly": ""})
		p.Until(`!window.filling && locks === 0`)
	}
}

func TestLeavingFullScreenOverTheQRCodeClosesOnlyThat(t *testing.T) {
	p := newPlayer(t)
	p.BeforeLoad(fakeScreen)
	p.open("").menu("Board only")
	p.menu("Share")
	p.Do(`fill(null)`)
	p.restsAt(view{"boardOnly": "true", "dialog": ""})
}

func TestBoardOnlyFillsAnyScreenWithNeitherAPI(t *testing.T) {
	const fills = `(box => Math.max(box.width / innerWidth, box.height / innerHeight) > 0.75)(document.querySelector(".ttt-board").getBoundingClientRect())
		&& document.documentElement.scrollHeight <= innerHeight`
	p := newPlayer(t)
	p.BeforeLoad(`delete Navigator.prototype.wakeLock; delete Element.prototype.requestFullscreen`)
	p.open("").menu("Board only")
	for _, link := range []string{"moves=b2", "game=ultimate&vs=easy&moves=", "moves=b2b1&goal=3", "you=x&game=pick15&moves=b2"} {
		p.follow(link)
		for _, size := range [][2]int64{{320, 568}, {390, 750}, {844, 390}, {768, 1024}, {1024, 768}, {1920, 1080}} {
			p.Resize(size[0], size[1])
			p.fits(fmt.Sprint(link, " at ", size))
			if !chrome.Eval[bool](p.Tab, fills) {
				t.Errorf("%s does not fill %v", link, size)
			}
		}
	}
}

func TestBoardOnlyHasUndoAndAnInvitationsCode(t *testing.T) {
	p := newPlayer(t).open("")
	p.menu("Board only")
	p.tap("5")
	p.press("Undo")
	p.sees(view{"count": "0", "boardOnly": "true"})
	p.press("Exit")
	p.press("Play a friend")
	p.press("Invite a friend")
	p.menu("Board only")
	p.Until(query("[data-board-only] [data-qr]") + `.getBoundingClientRect().bottom <= innerHeight`)
}

func TestBoardOnlyKeepsTheReviewedMoveAndHasHint(t *testing.T) {
	p := newPlayer(t).open("")
	p.tap("1 4 2 5 3")
	p.press("Review")
	p.menu("Board only")
	p.sees(view{"count": "2", "boardOnly": "true"})
	p.press("Undo")
	p.press("Hint")
	p.sees(view{"count": "1", "hint": "b2", "score": "1 0 0"})
}
