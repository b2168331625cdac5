//go:build !js

package e2e

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/tictactoe/tictactoe/web/internal/testkit/chrome"
	"github.com/tictactoe/tictactoe/web/internal/testkit/pages"
)

// pastFirstFrame holds once the pre-rendered page has its opponents and cards.
const pastFirstFrame = `!document.documentElement.dataset.firstFrame`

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
	p.Until(pastFirstFrame)
	return sync.OnceFunc(func() { close(gate) })
}

// holdTheWasm keeps one tab's downloaded wasm from starting, until the page's arrive() is called.
const holdTheWasm = `const instantiate = WebAssembly.instantiate, held = new Promise(done => window.arrive = done);
	WebAssembly.instantiate = (...args) => held.then(() => instantiate(...args))`

// store puts text under the save's key with some ending, while no game is open.
func (p player) store(ending, text string) {
	p.TB.Helper()
	p.Go(p.host.URL + "404.html")
	p.Do(fmt.Sprintf(`localStorage.setItem(%q, %q)`, saveKey+ending, text))
}

func card(game string) string { return query("[data-game=" + game + "]") }

// offered returns the controls that a player can see and use, by their hooks.
func (p player) offered() []string {
	return chrome.Eval[[]string](p.Tab, `[...document.querySelectorAll("button:not([aria-disabled]), select")]
		.filter(e => e.checkVisibility({visibilityProperty: true})).map(e => e.dataset.cell ?? e.dataset.do ?? e.id)`)
}

// waits checks that the headline explains a wait, and that the progress shows on the board.
func (p player) waits(headline string) {
	p.TB.Helper()
	p.sees(view{"headline": headline})
	p.Until(`/^Loading [3-6]\d%$/.test(` + query(".ttt-stage") + `.innerText.trim())`)
}

func TestFourMarksShowAndTheFifthWaits(t *testing.T) {
	p := newPlayer(t)
	arrive := p.early("")
	p.tap("1 4 4 2")
	p.sees(view{"marks": "xx.o.....", "said": "b1, top middle, X. Player 2’s turn."})
	p.tap("5 3")
	p.waits("Loading your game…")
	if stored := chrome.Eval[[]string](p.Tab, `Object.keys(localStorage)`); len(stored) > 0 {
		t.Errorf("the page has stored %q", stored)
	}
	arrive()
	p.ready().restsAt(view{"marks": "xx.oo....", "status": "x"})
	p.tap("3")
	p.reload().sees(view{"marks": "xxxoo....", "score": "1 0 0"})
}

func TestANewRoundStartsAtOnce(t *testing.T) {
	p := newPlayer(t)
	arrive := p.early("")
	p.tap("1 4 2 5")
	p.press("New round")
	p.tap("9")
	fresh := view{"marks": "........x", "round": "1", "headline": "Player 2’s turn"}
	p.sees(fresh)
	arrive()
	p.ready().restsAt(fresh)
}

func TestOnlyGoAnswersForTheComputer(t *testing.T) {
	p := newPlayer(t)
	arrive := p.early("")
	p.press("Expert")
	yourTurn := view{"names": "You Computer", "headline": "Your turn"}
	p.sees(yourTurn)
	p.tap("1 2")
	p.waits("The computer is on its way…")
	p.restsAt(view{"marks": "x........"})
	if offered := p.offered(); slices.Contains(offered, "hint") || slices.Contains(offered, "rename-o") {
		t.Errorf("the page offers %q", offered)
	}
	arrive()
	p.ready().restsAt(view{"marks": "x...o....", "pairing": "classic expert"})
	p.sees(yourTurn)
}

func TestALoneMoveGoesAlongBeforeTheWasmToo(t *testing.T) {
	p := newPlayer(t)
	arrive := p.early("")
	p.tap("1")
	p.press("Expert")
	p.waits("The computer is on its way…")
	p.sees(view{"marks": "x........"})
	arrive()
	p.ready().restsAt(view{"marks": "x...o....", "pairing": "classic expert", "marked": ""})
}

// The script and Go are both given the same random presses, and must end on the same screen.
func TestWhatShowsEarlyIsWhatGoThenHas(t *testing.T) {
	const boxes = `[...document.querySelectorAll("header *, main *")]
		.filter(e => e.matches("button, select, .ttt-side > b, .ttt-face") && e.checkVisibility()).map(e => JSON.stringify(e.getBoundingClientRect())).join("\n")`
	controls := []string{card("misere"), card("classic"), query("[data-level=easy]"), query("[data-level=medium]"), query("[data-level=human]"), named("New round")}
	for _, cell := range cellsOf("1 2 3 4 5 6 7 8 9") {
		controls = append(controls, tile(cell))
	}
	for seed := range uint64(6) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			p, random := newPlayer(t), rand.New(rand.NewPCG(seed, 41))
			arrive := p.early("")
			for range 4 * seed {
				p.atOnce(controls[random.IntN(len(controls))])
			}
			// Classic for two comes last, because the computer's answer would change the screen.
			p.atOnce(card("classic"), query("[data-level=human]"))
			before, layout := chrome.Eval[view](p.Tab, readView), chrome.Eval[string](p.Tab, boxes)
			want := view{}
			for _, name := range []string{"marks", "last", "status", "names", "pairing", "score"} {
				want[name] = before[name]
			}
			if before["count"] != "4" {
				want["headline"] = before["headline"]
			}
			arrive()
			p.ready().restsAt(want)
			if after := chrome.Eval[string](p.Tab, boxes); layout != after {
				t.Errorf("the layout went from\n%s\nto\n%s", layout, after)
			}
		})
	}
}

func TestAnotherGameWaitsAndEachOpponentKeepsItsBoard(t *testing.T) {
	p := newPlayer(t)
	arrive := p.early("")
	p.tap("5 1")
	p.press("Expert")
	p.sees(view{"count": "0"})
	p.tap("1")
	p.choose("Game", "vanishing")
	p.waits("Loading your game…")
	if offered := p.offered(); slices.Contains(offered, "b1") || slices.Contains(offered, "hint") {
		t.Errorf("the page offers %q", offered)
	}
	arrive()
	p.ready().sees(view{"pairing": "vanishing expert", "count": "0"})
	p.choose("Game", "classic")
	p.restsAt(view{"marks": "x...o...."})
	p.against("human")
	p.sees(view{"marks": "o...x...."})
}

func TestEveryOtherButtonActsWhenTheWasmArrives(t *testing.T) {
	buttons := map[string]view{
		"hint":     {"hint": "c1"},
		"menu":     {"dialog": "Menu"},
		"help":     {"dialog": "How to play"},
		"friend":   {"dialog": "Play a friend"},
		"rename-x": {"focus": "input"},
		"rename-o": {"focus": "input"},
		"puzzles":  {"puzzle": "open"},
	}
	const others = `all("[data-do]:not([aria-disabled], [data-level], [data-game], [data-do=new-round])").map(b => b.dataset.do)`
	for action, want := range buttons {
		t.Run(action, func(t *testing.T) {
			p := newPlayer(t)
			arrive := p.early("")
			p.tap("1 4 2 5")
			for _, onPage := range chrome.Eval[[]string](p.Tab, others) {
				if buttons[onPage] == nil {
					t.Fatalf("the early page's button %q has no case here", onPage)
				}
			}
			p.Click(query("[data-do=" + action + "]"))
			p.Until(query("[data-do=" + action + "][data-pending]"))
			arrive()
			p.ready().sees(want)
		})
	}
}

func TestOnlyTheLatestEarlyPressWaits(t *testing.T) {
	for name, tc := range map[string]struct {
		then func(player)
		want view
	}{
		"another press": {func(p player) { p.press("Play a friend") }, view{"dialog": "Play a friend", "puzzle": ""}},
		"a move":        {func(p player) { p.tap("5") }, view{"count": "1", "puzzle": ""}},
		"a link":        {func(p player) { p.Do(`location.hash = "moves=a1"`) }, view{"count": "1", "puzzle": ""}},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t)
			arrive := p.early("")
			p.press("Today’s puzzles")
			p.waits("Loading your game…")
			tc.then(p)
			arrive()
			p.ready().restsAt(tc.want)
		})
	}
}

func TestWhileASaveOrALinkLoadsOnlyWhatWillWorkIsOffered(t *testing.T) {
	const save = `{"version":1,"game":"classic","vs":"human","matches":[{"game":"classic","vs":"human","round":{"first":"x","moves":"b2"}}]}`
	for name, tc := range map[string]struct{ ending, stored, fragment string }{
		"a save":                   {stored: save},
		"an earlier release's log": {ending: ":early-log", stored: " human=b2"},
		"a link":                   {fragment: "#MOVES%253Db2"},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t)
			if tc.stored != "" {
				p.store(tc.ending, tc.stored)
			}
			arrive := p.early(tc.fragment)
			p.atOnce(tile("a1"))
			p.waits("Loading your game…")
			if offered := p.offered(); !slices.Equal(offered, []string{"help", "menu"}) {
				t.Errorf("the page offers %q", offered)
			}
			p.press("Menu")
			arrive()
			p.ready().sees(view{"marks": "....x....", "dialog": "Menu"})
		})
	}
}

func TestAFragmentThatIsNoLinkPlaysAsNone(t *testing.T) {
	for _, fragment := range []string{"#utm_source=chat", "#100%", "#view=full"} {
		t.Run(fragment, func(t *testing.T) {
			p := newPlayer(t)
			arrive := p.early(fragment)
			p.tap("5")
			p.sees(view{"marks": "....x....", "headline": "Player 2’s turn"})
			arrive()
			p.ready().sees(view{"marks": "....x....", "hash": fragment})
		})
	}
}

func TestAPressIsNotCutInTwoByTheTakeover(t *testing.T) {
	p := newPlayer(t)
	p.BeforeLoad(`const instantiate = WebAssembly.instantiate;
		WebAssembly.instantiate = async (...args) => {
			const instance = await instantiate(...args);
			window.compiled = true;
			await new Promise(done => addEventListener("pointerdown", () => setTimeout(done)));
			return instance;
		}`)
	p.Go(p.host.URL)
	p.Until(`window.compiled`)
	x, y := p.Centre(tile("b2"))
	p.mouse(chromedp.MousePressed, x, y, 1)
	p.drawn()
	p.mouse(chromedp.MouseReleased, x, y, 1)
	p.ready().sees(view{"marks": "....x....", "focus": "b2"})
}

func TestAKeyboardPlaysEarlyAndKeepsItsPlace(t *testing.T) {
	p := newPlayer(t)
	arrive := p.early("")
	p.Do(tile("a1") + ".focus()")
	p.keys(kb.Tab + kb.Enter + kb.Tab + " ")
	p.sees(view{"marks": ".xo......"})
	arrive()
	p.ready().keys(kb.ArrowDown + kb.Enter)
	p.sees(view{"marks": ".xo..x..."})
}

func TestAnotherSiteOnTheOriginChangesNothing(t *testing.T) {
	p := newPlayer(t)
	p.store("another/site/", "{}")
	arrive := p.early("")
	p.tap("5")
	p.press("Menu")
	p.Do(`dispatchEvent(new StorageEvent("storage", {key: "theirs"}))`)
	arrive()
	p.ready().sees(view{"marks": "....x....", "dialog": "Menu"})
}

func TestALoadingTabLeavesAloneWhatAnotherTabPlays(t *testing.T) {
	slow := newPlayer(t)
	slow.BeforeLoad(holdTheWasm)
	slow.Go(slow.host.URL)
	slow.tap("1 2")
	slow.Click(named("Hint"))
	slow.secondTab().tap("3")
	slow.Until(`!` + query("[data-pending]"))
	slow.Do(`arrive()`)
	slow.ready().restsAt(view{"marks": "..x......", "hint": ""})
}
