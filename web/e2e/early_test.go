//go:build !js

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tictactoe/tictactoe/web/internal/testkit/chrome"
)

// store puts text under the save's key with some ending, while no game is open.
func (p player) store(ending, text string) {
	p.TB.Helper()
	p.Go(p.host.URL + "404.html")
	p.Do(fmt.Sprintf(`localStorage.setItem(%q, %q)`, saveKey+ending, text))
}

// keepsThroughTwoReloads also checks that nothing but the save is left in storage.
func (p player) keepsThroughTwoReloads(want view) {
	p.TB.Helper()
	p.sees(want)
	p.reload().sees(want)
	p.reload().sees(want)
	if left := chrome.Eval[[]string](p.Tab, `Object.keys(localStorage).filter(key => key.includes(":early"))`); len(left) > 0 {
		p.TB.Errorf("left in storage: %q", left)
	}
}

func TestMovesAndChoicesAreTakenOverOnce(t *testing.T) {
	for name, tc := range map[string]struct {
		early, later func(player)
		taken, kept  view
	}{
		"a tile": {
			early: func(p player) { p.tap("5") }, taken: view{"count": "1"},
			later: func(p player) { p.press("Undo") }, kept: view{"count": "0"},
		},
		"a whole round": {
			early: func(p player) { p.tap("1 4 2 5 3") }, taken: view{"score": "1 0 0"},
			later: func(p player) { p.menu("Settings", "Reset scores", "Reset") }, kept: view{"score": "0 0 0", "count": "0"},
		},
		"an opponent": {
			early: func(p player) { p.press("Medium") }, taken: view{"pairing": "classic medium"},
			later: func(p player) { p.press("Easy") }, kept: view{"pairing": "classic easy"},
		},
		"a round that was cleared": {
			early: func(p player) { p.tap("1 2"); p.press("New round"); p.tap("5") }, taken: view{"marks": "....x...."},
			later: func(p player) { p.tap("1") }, kept: view{"marks": "o...x...."},
		},
		"the select": {
			early: func(p player) { p.choose("Game", "misere"); p.against("expert") }, taken: view{"pairing": "misere expert"},
			later: func(p player) { p.choose("Game", "pick15"); p.against("human") }, kept: view{"pairing": "pick15 human"},
		},
		"the cards": {
			early: func(p player) {
				p.tap("5")
				p.Click(card("misere"))
				p.against("easy")
				p.Click(card("classic"))
			}, taken: view{"pairing": "classic easy", "marked": "human waits"},
			later: func(p player) { p.against("human") }, kept: view{"pairing": "classic human", "count": "1"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t)
			arrive := p.early("")
			tc.early(p)
			p.sees(tc.taken)
			arrive()
			p.ready().sees(tc.taken)
			tc.later(p)
			p.keepsThroughTwoReloads(tc.kept)
		})
	}
}

func TestEveryOtherButtonActsWhenTheWasmArrives(t *testing.T) {
	const won = "1 4 2 5 3"
	buttons := map[string]struct {
		moves    string
		arrival  view
		reloaded view
	}{
		"new-round": {won, view{"round": "2", "count": "0"}, view{"round": "2", "count": "0", "score": "1 0 0"}},
		"hint":      {"1 4 2 5", view{"hint": "c1"}, view{"hint": ""}},
		"review":    {won, view{"headline": "Move 2…"}, view{"count": "5"}},
		"menu":      {"", view{"dialog": "Menu"}, view{"dialog": ""}},
		"help":      {"", view{"dialog": "How to play"}, view{"dialog": ""}},
		"friend":    {"", view{"dialog": "Play a friend"}, view{"dialog": ""}},
		"rename-x":  {"", view{"focus": "input"}, view{"dialog": ""}},
		"rename-o":  {"", view{"focus": "input"}, view{"dialog": ""}},
		"puzzles":   {"", view{"puzzle": "open"}, view{"puzzle": "open"}},
	}
	const offered = `all("[data-do]:not([aria-disabled], [data-level], [data-game])").map(b => b.dataset.do)`
	for action, tc := range buttons {
		t.Run(action, func(t *testing.T) {
			p := newPlayer(t)
			p.BeforeLoad(`delete Navigator.prototype.share; delete Navigator.prototype.clipboard`)
			arrive := p.early("")
			p.tap(tc.moves)
			for _, onPage := range chrome.Eval[[]string](p.Tab, offered) {
				if _, tested := buttons[onPage]; !tested {
					t.Fatalf("the early page's button %q has no case here", onPage)
				}
			}
			p.Click(query("[data-do=" + action + "]"))
			arrive()
			p.ready().sees(tc.arrival)
			p.reload().keepsThroughTwoReloads(tc.reloaded)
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
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t)
			arrive := p.early("")
			p.press("Today’s puzzles")
			p.sees(view{"detail": "Almost there…"})
			tc.then(p)
			arrive()
			p.ready().restsAt(tc.want)
		})
	}
}

func card(game string) string { return query("[data-game=" + game + "]") }

func TestChoicesWhileASaveIsLoading(t *testing.T) {
	const save = `{"version":2,"game":"pick15","vs":"easy","games":[{"game":"misere","vs":"expert"}]}`
	for want, choose := range map[string]func(player){
		"misere easy, by card": func(p player) { p.Click(card("misere")) },
		"misere easy":          func(p player) { p.choose("Game", "misere") },
		"pick15 human":         func(p player) { p.against("human") },
	} {
		t.Run(want, func(t *testing.T) {
			p := newPlayer(t)
			p.store("", save)
			arrive := p.early("")
			// The list must be blank, because otherwise choosing its first option would fire no
			// change.
			p.Until(`[...document.querySelectorAll("select")].every(s => s.selectedIndex < 0)`)
			choose(p)
			arrive()
			p.ready().keepsThroughTwoReloads(view{"pairing": strings.TrimSuffix(want, ", by card")})
		})
	}
}

func TestTheKeysOfEarlierReleases(t *testing.T) {
	for name, tc := range map[string]struct {
		save string
		want view
	}{
		"never taken over": {"", view{"pairing": "classic medium", "marks": "o...x...."}},
		"a round beside a save": {
			`{"version":2,"game":"classic","vs":"human","settings":{"sound":true}}`, view{"pairing": "classic human", "marks": "x........"},
		},
		"taken over, and since reset": {
			`{"version":2,"game":"classic","vs":"human","games":[{"game":"classic","vs":"human"}]}`, view{"pairing": "classic human", "count": "0"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t)
			for ending, text := range map[string]string{"": tc.save, ":early": "a1", ":early-computer": "b2 a1", ":early-vs": "medium"} {
				p.store(ending, text)
			}
			p.open("").keepsThroughTwoReloads(tc.want)
		})
	}
}

func TestARoundInATabThatNeverLoadsIsKeptByAnother(t *testing.T) {
	loaded := newPlayer(t).open("")
	stuck := playerIn(loaded.NewTab(), loaded.host)
	stuck.BeforeLoad(holdTheWasm)
	stuck.Go(stuck.host.URL)
	stuck.tap("1 4 2 5 3")
	loaded.sees(view{"score": "1 0 0"})
	stuck.Until(`finishedLog`)
	stuck.sees(view{"score": "1 0 0", "busy": "false"})
	stuck.Close()
	loaded.press("New round")
	loaded.keepsThroughTwoReloads(view{"score": "1 0 0", "round": "2"})
}

func TestEarlyPlayOutlivesStorageThatIsFull(t *testing.T) {
	p := newPlayer(t)
	p.BeforeLoad(`Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError") }`)
	arrive := p.early("")
	p.tap("1 4")
	arrive()
	p.ready().sees(view{"marks": "x..o.....", "alert": "This game isn’t being saved…"})
}

func TestAStarIsAnnouncedBeforeTheWasmAndAfter(t *testing.T) {
	p := newPlayer(t)
	p.store(":early-log", "vs=medium medium=a1,b2,c3,a3,c1,b1")
	arrive := p.early("")
	p.tap("c2")
	starred := func() {
		p.reads("You earned a star!")
		p.Until(card("classic") + `.dataset.stars === "1" && ` + query("[data-new-star] > [data-level=medium][data-beaten]"))
	}
	starred()
	arrive()
	p.ready()
	starred()
}

func TestAWaitingPressLeavesAloneWhatAnotherTabPlays(t *testing.T) {
	slow := newPlayer(t)
	slow.BeforeLoad(holdTheWasm)
	slow.Go(slow.host.URL)
	slow.tap("1 2")
	slow.Click(named("Hint"))
	slow.secondTab().tap("3")
	slow.Until(`!pending`)
	slow.Do(`arrive()`)
	slow.ready().restsAt(view{"marks": "xox......", "hint": ""})
}
