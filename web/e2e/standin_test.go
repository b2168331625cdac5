//go:build !js

package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/web/internal/chrome"
	"github.com/tictactoe/tictactoe/web/internal/pages"
)

// early opens the site, and holds back the second half of the wasm until arrive is called.
func (p player) early(suffix string) (arrive func()) {
	p.TB.Helper()
	gate := make(chan struct{})
	p.host.Set(pages.Weather{Wasm: func(w http.ResponseWriter, r *http.Request, wasm []byte) bool {
		_, _ = w.Write(wasm[:len(wasm)/2])
		select {
		case <-gate:
			_, _ = w.Write(wasm[len(wasm)/2:])
		case <-r.Context().Done():
		}
		return true
	}})
	p.Go(p.host.URL + suffix)
	return sync.OnceFunc(func() { close(gate) })
}

func TestTheStandInAgreesWithTheRulesOnEveryPosition(t *testing.T) {
	var games, want []string
	seen := map[rules.Key]bool{}
	var walk func(p rules.Position, moves []string)
	walk = func(p rules.Position, moves []string) {
		if seen[p.Key()] {
			return
		}
		seen[p.Key()] = true
		status, sums, win, legal := p.Outcome().String(), []string{}, "", ""
		if p.Outcome() == rules.Undecided {
			status = p.Turn().String()
		}
		for _, line := range p.Lines() {
			sums = append(sums, line.String())
		}
		for c := range rules.Cell(9) {
			if p.OnLine(c) {
				win += c.String()
			}
		}
		for _, c := range p.Legal() {
			next, _ := p.Play(c)
			legal += c.String()
			walk(next, append(slices.Clone(moves), c.String()))
		}
		games = append(games, strings.Join(moves, " "))
		want = append(want, strings.Join([]string{strings.ReplaceAll(p.String(), "\n", ""), status, win, strings.Join(sums, " and "), legal}, "|"))
	}
	walk(rules.Position{}, nil)

	p := newPlayer(t)
	p.early("")
	list, _ := json.Marshal(games)
	got := chrome.Eval[[]string](p.Tab, string(list)+`.map(game => {
		early.length = 0;
		game.split(" ").forEach(add);
		draw();
		const accepted = tiles.map(t => t.dataset.cell).filter(c => { const n = early.length; add(c); return early.splice(n).length });
		return [
			tiles.map(t => t.dataset.mark ?? ".").join(""),
			one("[data-status]").dataset.status,
			tiles.filter(t => t.dataset.win).map(t => t.dataset.cell).join(""),
			one("[data-struck]") ? one(".ttt-detail").textContent : "",
			accepted.join(""),
		].join("|");
	})`)
	if len(got) != 5478 {
		t.Fatalf("%d positions", len(got))
	}
	for i := range got {
		if got[i] != want[i] {
			t.Fatalf("after %s: got %s, want %s", games[i], got[i], want[i])
		}
	}
}

func TestTheWasmTakesOverWithNothingLostOrMoved(t *testing.T) {
	const boxes = `[...document.querySelectorAll("header *, .play *, [data-do=computer]")]
		.filter(e => e.matches("button, select, p, b")).map(e => JSON.stringify(e.getBoundingClientRect())).join("\n")`
	for _, moves := range []string{"", "5 5 1", "1 4 2 5 3 6", "1 2 3 5 4 6 8 7 9"} {
		t.Run(moves, func(t *testing.T) {
			p := newPlayer(t)
			arrive := p.early("")
			p.tap(moves)
			before, layout := chrome.Eval[view](p.Tab, look), chrome.Eval[string](p.Tab, boxes)
			arrive()
			p.ready().stillSees(longerThanAnAnswer, before)
			if after := chrome.Eval[string](p.Tab, boxes); !strings.HasPrefix(layout, after) {
				t.Errorf("the layout went from\n%s\nto\n%s", layout, after)
			}
			delete(before, "focus")
			p.reload().sees(before)
		})
	}
}

func TestAPressIsNotCutInTwoByTheTakeover(t *testing.T) {
	p := newPlayer(t)
	p.BeforeLoad(`const instantiate = WebAssembly.instantiate;
		WebAssembly.instantiate = async (...args) => {
			const instance = await instantiate(...args);
			window.waiting = true;
			await new Promise(done => addEventListener("pointerdown", () => setTimeout(done)));
			return instance;
		}`)
	p.Go(p.host.URL)
	p.Until(`window.waiting`)
	x, y := p.Centre(tile("b2"))
	for _, kind := range []input.DispatchMouseEventType{chromedp.MousePressed, chromedp.MouseReleased} {
		chrome.Run(p.Tab, chromedp.MouseEvent(kind, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
		p.drawn()
	}
	p.ready().sees(view{"marks": "....x....", "focus": "b2"})
}

func TestKeysWorkBeforeAndAfterTheTakeover(t *testing.T) {
	p := newPlayer(t)
	arrive := p.early("")
	p.keys("5" + kb.ArrowRight + kb.ArrowRight + kb.Enter)
	p.Reload()
	p.sees(view{"marks": "....xo..."})
	p.keys("9")
	arrive()
	p.ready().Until(tile("c3") + `.tabIndex === 0`)
	p.keys(kb.ArrowLeft + " ")
	p.sees(view{"marks": "....xo.ox"})
}

func TestWhatNeedsTheWasmSaysSoAndIsHonoured(t *testing.T) {
	p := newPlayer(t)
	arrive := p.early("")
	p.Until(`/^Loading [3-6]\d%$/.test(document.getElementById("loading").textContent)`)
	p.tap("5")
	p.Click(named("Hint"))
	p.sees(view{"detail": "That is still loading.…"})
	p.press("Play the computer")
	p.choose("Game", "vanishing")
	p.tap("1")
	p.sees(view{"busy": "true"})
	arrive()
	p.ready().sees(view{"pairing": "vanishing medium", "count": "0", "busy": "false"})
	p.choose("Game", "classic")
	p.choose("Opponent", "human")
	p.sees(view{"marks": "....x...."})
}

func TestAWaitingBoardTakesNoTaps(t *testing.T) {
	const save = `{"version":1,"game":"classic","vs":"human","matches":[{"game":"classic","vs":"human","round":{"first":"x","moves":"b2"}}]}`
	for name, setUp := range map[string][2]string{
		"a returning player": {fmt.Sprintf(`localStorage.setItem(%q, %q)`, saveKey, save), ""},
		"a link":             {"", "#moves=b2"},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t)
			p.BeforeLoad(`if (location.host) {` + setUp[0] + `}`)
			arrive := p.early(setUp[1])
			p.atOnce(tile("a1"))
			p.sees(view{"busy": "true", "count": "0", "headline": "Loading your game…"})
			p.Until(`getComputedStyle(` + query(".ttt-board") + `).opacity < 0.5`)
			arrive()
			p.ready().sees(view{"busy": "false", "marks": "....x...."})
		})
	}
}
