//go:build !js

package e2e

import (
	"fmt"
	"testing"

	"github.com/tictactoe/tictactoe/web/internal/chrome"
)

// withSave opens the site with some text stored under its key.
func (p player) withSave(text string) player {
	p.TB.Helper()
	p.Go(p.host.URL + "404.html")
	p.Do(fmt.Sprintf(`localStorage.setItem(%q, %q)`, saveKey, text))
	return p.open("")
}

func (p player) stored(key string) string {
	return chrome.Eval[string](p.Tab, fmt.Sprintf(`localStorage.getItem(%q) ?? ""`, key))
}

func TestEachPairingOutlivesReloads(t *testing.T) {
	p := newPlayer(t).open("")
	p.tap("1 4 2 5 3")
	p.press("New round")
	p.tap("5 1")
	p.choose("Game", "misere")
	p.tap("9")
	p.reload().reload().sees(view{"marks": "........x", "pairing": "misere human", "score": "0 0 0"})
	p.choose("Game", "classic")
	p.sees(view{"marks": "x...o....", "score": "1 0 0", "round": "2", "status": "o"})
}

func TestTwoTabsPlayOneMatch(t *testing.T) {
	one := newPlayer(t).open("")
	two := one.secondTab()
	for i, tab := range []player{one, two, one, two, one} {
		tab.sees(view{"count": fmt.Sprint(i)})
		tab.tap("14253"[i : i+1])
	}
	two.sees(view{"status": "x-won", "score": "1 0 0"})
	one.sees(view{"status": "x-won", "score": "1 0 0"})
}

func TestATabThatMissedAMoveOverwritesNothing(t *testing.T) {
	p := newPlayer(t)
	p.BeforeLoad(`for (const type of ["storage", "visibilitychange"]) addEventListener(type, e => e.stopImmediatePropagation(), true)`)
	p.open("").secondTab().tap("5")
	p.Until(fmt.Sprintf(`localStorage.getItem(%q)`, saveKey))
	p.tap("1")
	p.stillSees(longerThanAnAnswer, view{"marks": "....x...."})
}

func TestADamagedSaveIsSetAside(t *testing.T) {
	p := newPlayer(t).withSave(`{"version":1,"matc`)
	p.tap("5")
	p.sees(view{"marks": "....x....", "alert": "Your saved game was damaged.…"})
	if got := p.stored(saveKey + ":damaged-1"); got != `{"version":1,"matc` {
		t.Errorf("set aside: %q", got)
	}
	p.reload().sees(view{"marks": "....x....", "alert": ""})
}

func TestANewerSaveIsLeftAlone(t *testing.T) {
	p := newPlayer(t).withSave(`{"version":2}`)
	p.tap("5")
	p.sees(view{"marks": "....x....", "alert": "Your saved game is from a newer version…"})
	if got := p.stored(saveKey); got != `{"version":2}` {
		t.Errorf("the save is now %q", got)
	}
}

func TestWithoutStorageItPlaysOnAndSaysSoOnce(t *testing.T) {
	for name, script := range map[string]string{
		"blocked": `Object.defineProperty(window, "localStorage", {get() { throw new DOMException("no", "SecurityError") }})`,
		"absent":  `Object.defineProperty(window, "localStorage", {value: null})`,
		"full":    `Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError") }`,
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t)
			p.BeforeLoad(script)
			p.open("").tap("1 4")
			p.sees(view{"count": "2", "alert": "This game is not being saved…"})
			p.press("Dismiss")
			p.tap("2 5 3")
			p.sees(view{"score": "1 0 0", "alert": ""})
		})
	}
}
