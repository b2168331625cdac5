//go:build !js

package e2e

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/tictactoe/tictactoe/web/internal/testkit/chrome"
)

// X loses these two rounds of Ultimate. In the first, one move is proved to lose. In the second,
// one move probably loses.
const (
	provedLoss    = "game=ultimate&moves=e8d4c2i4g3a9c7g1a2a4b2f6h9e9f9i7i3h8e4f3h7e3d7c5g6a7h3a6c9g9c8g4f2g5b6i5h6h5f5e5e1d3c4a5"
	estimatedLoss = "game=ultimate&moves=i3i9g9a9a8a6a7b2e4e1e3d7a2c6i8i4h3f7g3c7g5b6d9b8e5e6d8a3f9h7d3c1"
)

func (p player) review() {
	p.TB.Helper()
	p.atOnce(query("[data-do=review]"))
	p.Until(query("[data-review=done]"))
	p.drawn()
}

func TestTheReviewStepsByKeyButtonAndList(t *testing.T) {
	const list = `JSON.stringify([...document.querySelectorAll(".review li")].map(e => e.getBoundingClientRect()))`
	p := newPlayer(t).open("")
	p.Resize(390, 900)
	p.tap("b2 b1 b3 c2 a2 c1 a1 c3")
	p.press("Review")
	p.sees(view{"headline": "Move 5 lost the round", "last": "a2", "hint": "a3", "score": "0 1 0"})
	p.Until(query(".ttt-coordinates") + `.textContent === "abc123"`)
	p.keys(kb.ArrowRight)
	p.press("Next move")
	p.sees(view{"count": "7", "threats": "a3 c3", "detail": "O can win with c3. Player 2 could force a win"})
	before := chrome.Eval[string](p.Tab, list)
	p.press("Move 6: Player 2, c1")
	p.restsAt(view{"count": "6"})
	p.Until(list + "===" + strconv.Quote(before))
	p.press("Previous move")
	p.press("How O wins")
	p.sees(view{"headline": "Then Player 2 wins like this", "count": "6"})
	p.Click(query(`[data-move="8"][data-line]`))
	p.sees(view{"struck": "1", "score": "0 1 0"})
	p.press("Hide it")
	p.sees(view{"count": "5"})
	p.press("Move 8: Player 2, c3")
	p.tap("a3")
	p.sees(view{"detail": "This is where it ended. Step back to try another move."})
	p.keys(kb.Escape)
	p.Until("!" + query(".review"))
}

func TestATryOutKeepsThePointAndTheKeys(t *testing.T) {
	p := newPlayer(t).open("")
	p.tap("1 4 2 5 3")
	p.review()
	p.tap("b2")
	p.sees(view{"marks": "x...o....", "status": "x", "detail": "You play both sides here, just for fun."})
	p.reload().press("Back to Review")
	p.Until(`document.activeElement.matches(".review")`)
	p.press("Try b2 instead")
	p.keys(kb.ArrowDown + kb.Enter)
	p.sees(view{"marks": "x..xo...."})
	p.back()
	p.sees(view{"headline": "Move 2 lost the round"})
	p.back()
	p.sees(view{"marks": "xxxoo....", "score": "1 0 0", "hash": ""})
}

func TestUltimateIsAnalysedWhileThePageDraws(t *testing.T) {
	const shownIsInSight = `(([item, list]) => item.left >= list.left && item.right <= list.right)` +
		`([".review [aria-current]", ".review ol"].map(s => document.querySelector(s).getBoundingClientRect()))`
	p := newPlayer(t).open("#" + provedLoss)
	p.Resize(360, 640)
	p.Click(named("Review")) // Use Click, because press would wait for the review's work to end.
	p.Until(query("[data-review=thinking]") + "&&" + query(".chart progress"))
	p.Click(named("Done"))
	p.restsAt(view{"count": "44"})
	if frames := p.framesDuring(named("Review"), query("[data-review=done]")); frames < 10 {
		t.Errorf("the page drew %d frames", frames)
	}
	p.sees(view{"headline": "Move 39 lost the round", "hint": "e5"})
	p.Until(query(`[data-move="39"][data-mistake=true][data-deciding=true]`) + "&&" + shownIsInSight)

	p.Click(query(".plot"))
	p.sees(view{"count": "22"})
	p.Until(shownIsInSight)
	p.Click(query(`[data-move="0"]`))
	p.sees(view{"headline": "The start"})
	p.Until("!" + query(".ttt-sends"))
}

func TestTheReviewFitsASmallPhoneInEveryLanguage(t *testing.T) {
	inEveryLanguage(t, func(p player) {
		p.Resize(360, 640)
		p.open("")
		board := chrome.Eval[string](p.Tab, boardBox)
		for _, link := range []string{"vs=easy&you=o&moves=b2b1b3c2a2c1a1c3", "you=x&game=pick15&moves=a1a2b1b2c1", "game=vanishing&first=o&moves=a2a1b2b1c2", "vs=easy&" + estimatedLoss} {
			p.follow(link)
			p.drawn()
			p.review()
			for _, press := range []string{"", "next", "line"} {
				p.Do(fmt.Sprintf(`document.querySelector("[data-do='%s']")?.click()`, press))
				p.fitsAround(board, link+" "+press)
			}
		}
	})
}
