//go:build !js

package e2e

import (
	"fmt"
	"testing"

	"github.com/tictactoe/tictactoe/web/internal/testkit/pages"
)

func TestOneRowChoosesTheOpponentAndMarksARoundThatWaits(t *testing.T) {
	p := newPlayer(t).open("")
	p.tap("5")
	p.sees(view{"detail": "Playing alone? Pick an opponent below."})
	p.tap("1")
	p.press("Medium")
	p.sees(view{"pairing": "classic medium", "marked": "human waits"})
	p.menu("Let the computer start")
	p.sees(view{"count": "1", "status": "x"})
	p.menu("Let me start")
	p.restsAt(view{"count": "0", "status": "x"})
	p.Click(card("misere"))
	p.sees(view{"pairing": "misere medium", "marked": ""})
	p.Click(card("classic"))
	p.press("2 players")
	p.sees(view{"pairing": "classic human", "count": "2"})
}

func TestAnOldAnswerDoesNotLandOnTheNextPosition(t *testing.T) {
	// After a1 b2, Expert must block b1 at c1, and a2 at a3.
	p := newPlayer(t).open("#vs=expert&moves=a1b2")
	p.Do(tile("b1") + `.click(); until(() => ` + tile("b1") + `.dataset.mark).then(() => {` +
		named("Undo") + `.click();` + tile("a2") + `.click() })`)
	p.restsAt(view{"marks": "x..xo.o.."})
}

func TestAnotherTabTakesOverTheAnswer(t *testing.T) {
	p := newPlayer(t).open("")
	p.against("expert")
	other := p.secondTab()
	other.Do(tile("a1") + `.click(); location.hash = "moves="`)
	p.sees(view{"marks": "x...o...."})
	other.press("Back to my game")
	other.tap("2")
	other.Close()
	p.restsAt(view{"marks": "xxo.o...."})
}

// Plain HTTP has no Web Locks, so there every tab thinks that the computer's move is its to make.
func TestTwoTabsWithNoLockGetOneAnswer(t *testing.T) {
	p := newPlayer(t)
	p.host.URL = pages.Insecure(p.host.URL)
	p.open("#game=ultimate&vs=easy").Until(`!navigator.locks`)
	other := p.secondTab()
	// Easy has many answers to choose from, so two answers would differ.
	for count := 2; count <= 8; count += 2 {
		other.Click(query("[data-cell]:not([aria-disabled])"))
		other.restsAt(view{"count": fmt.Sprint(count)})
		p.restsAt(view{"marks": other.read("marks")})
		p, other = other, p
	}
	p.reload().sees(view{"marks": other.read("marks"), "alert": ""})
}

func TestHintsAndOutcomes(t *testing.T) {
	p := newPlayer(t).open("#moves=a1b2c3")
	p.press("Hint")
	p.sees(view{"hint": "b1", "detail": "Take the top middle. That’s safe…"})
	p.menu("Show outcomes", "Close")
	p.sees(view{"values": ".tlt.tlt."})
	p.Until(named("c1, top right, Loss in 2, free"))
}

func TestAWinEarnsAStarOnItsCard(t *testing.T) {
	p := newPlayer(t).withSave(`{"version":1,"game":"classic","vs":"easy","matches":[{"game":"classic","vs":"easy","round":{"first":"x","moves":"a1a2b1b2"}}]}`)
	const starsShow = `document.querySelector(".stars")?.checkVisibility()`
	p.Until("!" + starsShow)
	p.tap("3")
	p.restsAt(view{"said": "You chose: top right. You win! You earned a star! That’s 1 of 15.", "sums": "", "marked": "easy beaten, medium suggested"})
	p.Until(starsShow)
	p.press("Medium")
	p.Click(query("[data-game=misere]"))
	p.reload().sees(view{"pairing": "misere medium"})
	p.Until(`/^10+$/.test([...document.querySelectorAll("[data-game]")].map(card => card.dataset.stars).join(""))`)
}

func TestTheCharacterOnTheScoreCardShowsItsMood(t *testing.T) {
	const face = `document.querySelector(".ttt-side[data-side=o] > .ttt-face")`
	const shows = face + `?.classList.value === "ttt-face " + `
	p := newPlayer(t).open("#vs=expert&moves=c3b2b3a3")
	p.Resize(320, 568)
	p.Until(shows + `"expert calm" && ` + face + `.getBoundingClientRect().height >= 56`)
	p.Do(`new MutationObserver(() => window.thought ||= ` + shows + `"expert thinking").observe(document.body, {subtree: true, childList: true})`)
	p.tap("b1")
	p.Until(`window.thought && ` + shows + `"expert won"`)
	p.follow("vs=easy&moves=a1a2b1b2")
	p.sees(view{"pairing": "classic easy"})
	p.tap("c1")
	p.Until(shows + `"easy lost"`)
}
