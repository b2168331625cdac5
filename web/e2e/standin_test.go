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

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
	"github.com/tictactoe/tictactoe/web/internal/testkit/chrome"
	"github.com/tictactoe/tictactoe/web/internal/testkit/pages"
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

// holdTheWasm keeps one tab's downloaded wasm from starting, until the page's arrive() is called.
const holdTheWasm = `const instantiate = WebAssembly.instantiate, held = new Promise(done => window.arrive = done);
	WebAssembly.instantiate = (...args) => held.then(() => instantiate(...args))`

func TestTheStandInAgreesWithTheRulesAndTheComputerOnEveryPosition(t *testing.T) {
	var games, want []string
	seen := map[rules.Key]bool{}
	engine, levels := computer.New(rules.Classic, nil), []computer.Level{computer.Easy, computer.Medium}
	// met holds the positions that each level has met in a round.
	met := map[computer.Level]map[rules.Key]bool{computer.Easy: {}, computer.Medium: {}}
	var meet func(p rules.Position, level computer.Level)
	meet = func(p rules.Position, level computer.Level) {
		moves := p.Legal()
		met[level][p.Key()] = true
		if p.Turn() == rules.O {
			moves = engine.Choices(p, level)
		}
		for _, c := range moves {
			next, _ := p.Play(c)
			meet(next, level)
		}
	}
	for _, level := range levels {
		meet(rules.Position{}, level)
	}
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
			var numbers []string
			for c := range rules.Cell(9) {
				if slices.Contains(line[:], c.Number()) {
					numbers = append(numbers, fmt.Sprint(c.Number()))
				}
			}
			sums = append(sums, strings.Join(numbers, " + ")+" = 15")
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
		var answers string
		for _, level := range levels {
			if p.Turn() == rules.O && met[level][p.Key()] {
				answers += rules.FormatMoves(engine.Choices(p, level))
			}
			answers += "/"
		}
		games = append(games, strings.Join(moves, " "))
		want = append(want, strings.Join([]string{strings.ReplaceAll(p.String(), "\n", ""), status, win, strings.Join(sums, ""), legal, answers}, "|"))
	}
	walk(rules.Position{}, nil)

	p := newPlayer(t)
	p.early("")
	list, _ := json.Marshal(games)
	got := chrome.Eval[[]string](p.Tab, string(list)+`.map(game => {
		unstored = "human=" + game.replaceAll(" ", ",");
		draw();
		const moves = game.split(" ").filter(Boolean), names = tiles => tiles.map(t => t.dataset.cell).join("");
		return [
			tiles().map(t => t.dataset.mark ?? ".").join(""),
			one("[data-status]").dataset.status,
			names(tiles().filter(t => t.dataset.win)),
			one(".ttt-sums").textContent,
			names(tiles().filter(t => roundOf([...moves, t.dataset.cell]).moves.length > moves.length)),
			names(answers("easy")) + "/" + names(answers("medium")) + "/",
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
	const boxes = `[...document.querySelectorAll("header *, main *")]
		.filter(e => e.matches("button, select, p:not(#loading), .ttt-side > b, .face") && e.checkVisibility()).map(e => JSON.stringify(e.getBoundingClientRect())).join("\n")`
	const labels = `[...document.querySelectorAll("[data-cell]")].map(t => t.ariaLabel + t.ariaDisabled).join("\n")`
	for _, moves := range []string{"", "computer", "5", "5 5 1", "1 4 2 5 3 6", "2 5 3 6 4 8 7 9 1", "1 2 3 5 4 6 8 7 9"} {
		t.Run(moves, func(t *testing.T) {
			p := newPlayer(t)
			p.Prefer("prefers-reduced-motion", "reduce")
			arrive := p.early("")
			if moves == "computer" {
				p.press("Medium")
			} else {
				p.tap(moves)
			}
			before, layout := chrome.Eval[view](p.Tab, readView), chrome.Eval[string](p.Tab, boxes+"+"+labels)
			arrive()
			p.ready().restsAt(before)
			if after := chrome.Eval[string](p.Tab, boxes+"+"+labels); layout != after {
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

func TestKeysWorkBeforeAndAfterTheTakeover(t *testing.T) {
	p := newPlayer(t)
	arrive := p.early("")
	p.keys("5" + kb.ArrowRight + kb.ArrowRight + kb.Enter)
	p.Reload()
	p.sees(view{"marks": "....xo..."})
	p.keys("7" + kb.End + kb.Enter + kb.Home + kb.End)
	arrive()
	p.ready().Until(tile("c3") + `.tabIndex === 0`)
	p.keys(kb.ArrowLeft + " ")
	p.sees(view{"marks": "....xoxxo"})
}

func TestWhatNeedsTheWasmSaysSoAndIsHonoured(t *testing.T) {
	p := newPlayer(t)
	arrive := p.early("")
	p.Until(`/^Loading [3-6]\d%$/.test(document.getElementById("loading").textContent)`)
	p.tap("5")
	p.Click(named("Hint")) // The next choice cancels this press.
	p.sees(view{"detail": "Almost there…"})
	p.press("Medium")
	p.Click(query("[data-game=vanishing]"))
	p.Reload()
	p.atOnce(tile("a1"))
	p.sees(view{"busy": "true", "pairing": "vanishing medium"})
	arrive()
	p.ready().sees(view{"pairing": "vanishing medium", "count": "0", "busy": "false"})
	p.choose("Game", "classic")
	p.against("human")
	p.sees(view{"marks": "....x....", "hint": ""})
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
			p.Until(`!` + tile("a1") + `.checkVisibility({visibilityProperty: true}) && /Loading \d+%/.test(` + query(".ttt-stage") + `.innerText)`)
			if setUp[1] != "" {
				p.choose("Game", "misere") // Choosing a game now must not discard the game in the address.
			}
			arrive()
			p.ready().sees(view{"busy": "false", "marks": "....x...."})
		})
	}
}

func TestTheComputerPlaysBeforeTheWasmAndThroughTheTakeover(t *testing.T) {
	p := newPlayer(t)
	arrive := p.early("")
	p.press("Easy")
	p.atOnce(tile("b2"), tile("a1"))
	p.sees(view{"count": "2", "status": "x", "names": "You Computer", "headline": "Your turn"})
	// The computer's next answer is held back, so that the wasm arrives during its pause.
	p.Do(`const later = setTimeout; window.setTimeout = (f, ms) => f === answer ? (window.late = f, 1) : later(f, ms)`)
	p.Click(query("[data-cell]:not([data-mark])"))
	p.sees(view{"count": "3", "headline": "The computer is thinking…"})
	arrive()
	p.ready().Do(`late()`)
	p.restsAt(view{"count": "4", "status": "x"})
	p.reload().sees(view{"count": "4", "pairing": "classic easy"})
}

func TestTwoTabsThatAreLoadingShareOneRound(t *testing.T) {
	one := newPlayer(t)
	two := playerIn(one.NewTab(), one.host)
	for _, p := range []player{one, two} {
		p.BeforeLoad(holdTheWasm)
		p.Go(p.host.URL)
	}
	one.atOnce(tile("a1"))
	two.sees(view{"count": "1"})
	two.tap("4 2 5 3")
	one.sees(view{"count": "5"})
	for _, p := range []player{one, two} {
		p.Do(`arrive()`)
		p.ready().sees(view{"marks": "xxxoo....", "score": "1 0 0"})
	}
}
