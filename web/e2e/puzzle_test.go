//go:build !js

package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/tictactoe/tictactoe/web/internal/testkit/chrome"
	"github.com/tictactoe/tictactoe/web/internal/testkit/pages"
)

const (
	forkPuzzle = "game=classic&first=x&moves=b2b1&goal=3"

	// This is the first puzzle of Monday 4 January 2027.
	mondaysFirst = "game=pick15&first=x&moves=c2c1b1a3&goal=2"
)

// onMonday sets the date that the page reads, and leaves its timers alone.
func (p player) onMonday() player {
	p.BeforeLoad(`window.today = [2027, 0, 4];
		Object.assign(Date.prototype, {getFullYear: () => today[0], getMonth: () => today[1], getDate: () => today[2]});
		if (navigator.storage) navigator.storage.persist = async () => window.persisted = true`)
	return p
}

// solve solves the open puzzle by following its hints.
func (p player) solve() {
	p.TB.Helper()
	p.sees(view{"puzzle": "open"})
	for p.read("puzzle") == "open" {
		for p.read("hint") == "" {
			p.press("Hint")
			p.restsAt(view{})
		}
		p.tap(p.read("hint"))
		p.restsAt(view{"hint": ""})
	}
	p.sees(view{"puzzle": "solved"})
}

func TestAYearOfPuzzlesIsTheSameInTheWasm(t *testing.T) {
	t.Parallel()
	files, err := pages.WithTests(site, "rules/puzzle", t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	p := playerIn(browser.NewProfile(t), pages.Serve(t, files, base)).open("")
	printed := chrome.Eval[string](p.Tab, pages.RunTests("-test.v -test.run=AYearOfPuzzles"))
	if !strings.Contains(printed, "--- PASS: TestAYearOfPuzzlesNeverChanges") {
		t.Error(printed)
	}
}

func TestADayOfPuzzlesOffline(t *testing.T) {
	p := newPlayer(t).onMonday().open("")
	p.tap("5")
	p.cached().goOffline()
	p.reload().Click(query("[data-puzzles]"))
	p.sees(view{"setup": mondaysFirst, "hash": "#puzzle=2027-01-04&number=1", "streak": "0", "headline": "X to play and win in 2 moves"})
	p.tap("b3")
	p.sees(view{"puzzle": "wrong", "count": "6"})
	p.Until(query("[data-cell=b3][data-wrong]"))
	p.press("Try again")
	p.solve()
	p.sees(view{"streak": "1", "mood": "won"})
	p.Until(`window.persisted`)
	p.press("Next puzzle")
	p.Until(query(`[data-life="1"][aria-label$="moves left: 1"]`))
	p.solve()
	p.reload().press("Next puzzle")
	p.solve()
	p.sees(view{"headline": "All three solved!"})

	p.Do(`navigator.share = async data => { window.sent = data }`)
	p.press("Share your result")
	lines := strings.Split(chrome.Eval[string](p.Tab, `sent.text`), "\n")
	if len(lines) != 4 || !strings.HasSuffix(lines[0], "2027-01-04") || !strings.HasPrefix(lines[1], "🟥🟨") || lines[3] != p.host.URL+"#puzzle=2027-01-04" {
		t.Errorf("got %q", lines)
	}
	p.back()
	p.sees(view{"marks": "....x....", "puzzle": "", "hash": "", "streak": "1"})
}

func TestTheCalendarOffersNoFuture(t *testing.T) {
	p := newPlayer(t).onMonday().open("#puzzle=2027-02-01")
	p.solve()
	p.press("Calendar")
	p.Until(named("Next month") + `.ariaDisabled && document.querySelectorAll(".calendar > div > button").length === 4`)
	p.press("Previous month")
	p.press("Thursday, December 31, 2026")
	p.sees(view{"hash": "#puzzle=2026-12-31&number=1", "dialog": ""})
	p.solve()
	p.reads("That day is over.")
	p.press("Calendar")
	p.Until(named("Thursday, December 31, 2026") + `.ariaDescription === "Solved: 1 of 3"`)
	p.sees(view{"streak": "0"})
}

func TestAPuzzleByKeyboard(t *testing.T) {
	p := newPlayer(t).open("#" + forkPuzzle)
	p.sees(view{"puzzle": "open"})
	p.keys("8")
	p.sees(view{"puzzle": "wrong"})
	p.keys(kb.Tab + kb.Tab + kb.Enter)
	p.sees(view{"puzzle": "open", "count": "2", "focus": "b3"})
	for _, key := range []string{"1", "4", "7"} {
		p.keys(key)
		p.restsAt(view{})
	}
	p.sees(view{"puzzle": "solved", "hash": "#" + forkPuzzle})
}

func TestTwoPlayersMakeAPuzzleOfAPositionWithAWin(t *testing.T) {
	p := newPlayer(t).open("")
	p.tap("b2")
	p.menu("Share")
	p.restsAt(view{"dialog": "Share"})
	p.Until("!" + named("Make this a puzzle"))
	p.press("Close")
	p.tap("b1")
	p.menu("Share", "Make this a puzzle")
	p.sees(view{"setup": forkPuzzle, "hash": "#" + forkPuzzle, "dialog": ""})
	if sent := p.shares("Send this puzzle"); sent != "#"+forkPuzzle {
		t.Errorf("%s was sent", sent)
	}
	p.Resize(1280, 800)
	p.menu("Share")
	p.showsCodeOf(p.host.URL + "#" + forkPuzzle)
	p.Until(query("[data-qr]") + ".clientHeight > 0.8 * innerHeight")
	p.press("Close")
	p.press("Back to my game")
	p.sees(view{"marks": ".o..x....", "puzzle": "", "hash": ""})
}

func TestProgressIsPastedIntoAnotherDevice(t *testing.T) {
	old := newPlayer(t).onMonday().open("#puzzle=today")
	old.solve()
	old.menu("Settings")
	old.press("Move my progress")
	link := chrome.Eval[string](old.Tab, query("[data-progress]")+".textContent")

	fresh := playerIn(browser.NewProfile(t), old.host).onMonday()
	fresh.Go(link)
	fresh.ready().press("Cancel")
	fresh.reload().restsAt(view{"dialog": "", "streak": "0"})
	for _, button := range []string{"Menu", "Settings", "Move my progress", "Open a link"} {
		fresh.press(button)
	}
	fresh.paste("Mine: " + link + "!")
	fresh.press("Open")
	fresh.press("Add")
	fresh.reload().restsAt(view{"dialog": "", "streak": "1"})
}

func TestPuzzlesFitASmallPhoneInEveryLanguage(t *testing.T) {
	inEveryLanguage(t, func(p player) {
		board := p.openOnSmallPhone()
		do := func(button string) string { return query("[data-do=" + button + "]") }
		p.follow("puzzle=2026-09-23")
		for _, element := range []string{do("daily-2026-09-23-1"), do("daily-2026-09-23-2"), do("hint"), do("calendar")} {
			p.Until(query("[data-puzzle]"))
			p.fitsAround(board, "before "+element)
			p.Click(element)
			p.restsAt(view{})
		}
		p.fits("the calendar")
		p.Click(do("close"))
		for setup, move := range map[string]string{
			"game=misere&first=x&moves=b2a1a3a2b1c1c3&goal=1": "b3", forkPuzzle: "a1", "game=classic&first=x&moves=a1a2b1b2&goal=1": "c1",
		} {
			p.follow(setup)
			p.sees(view{"setup": setup})
			p.fitsAround(board, setup)
			p.tap(move)
			p.restsAt(view{})
			p.fitsAround(board, setup+", after "+move)
		}
	})
}

func TestTheCalendarStartsOnTheLocalesDayAndHasArrowKeys(t *testing.T) {
	for locale, firstDay := range map[string]string{"en-US": "S", "en-GB": "M"} {
		t.Run(locale, func(t *testing.T) {
			p := newPlayer(t).onMonday()
			p.BeforeLoad(`Object.defineProperty(navigator, "language", {value: "` + locale + `"})`)
			p.open("#puzzle=today").press("Calendar")
			p.Until(query(".calendar > div > *") + `.textContent === "` + firstDay + `"`)
			p.keys(kb.ArrowRight + kb.ArrowUp + kb.ArrowLeft + kb.Enter)
			p.sees(view{"hash": "#puzzle=2026-12-27&number=1", "dialog": ""})
		})
	}
}
