//go:build !js

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"

	"github.com/tictactoe/tictactoe/web/internal/chrome"
)

// misfits lists what is off the screen, too small to tap, or has text that leaves
// its box or breaks inside a word.
const misfits = `(() => {
	const all = selector => [...document.querySelectorAll(selector)].filter(e => e.checkVisibility({visibilityProperty: true}));
	const buttons = document.querySelector(".review") ? ".review [data-do]:not([data-move])" : ".ttt-controls > :last-child";
	const outOfSight = all("[data-cell], [data-status], [data-round], " + buttons).filter(e => {
		const box = e.getBoundingClientRect();
		return box.left < 0 || box.right > innerWidth || box.bottom + scrollY > innerHeight || e.matches("button") && Math.min(box.width, box.height) < 24;
	});
	const spilling = all("header, .ttt-side, .ttt-tally, .ttt-headline, .ttt-detail, .ttt-button:not(.choice *), .caption, .card, .puzzle > p").filter(e => {
		const box = e.getBoundingClientRect(), range = document.createRange(), walker = document.createTreeWalker(e, NodeFilter.SHOW_TEXT);
		while (walker.nextNode()) {
			const parent = walker.currentNode.parentElement;
			if (parent.closest(".ttt-spoken, h1, option") || getComputedStyle(parent).clipPath !== "none" || !parent.checkVisibility()) continue;
			range.selectNode(walker.currentNode);
			const text = range.getBoundingClientRect(), slack = parseFloat(getComputedStyle(parent).fontSize) / 3;
			if (text.width && (text.left < box.left - 1 || text.right > box.right + 1 || text.top < box.top - slack || text.bottom > box.bottom + slack)) return true;
		}
	});
	return [...outOfSight, ...spilling].map(e => e.className + " " + e.textContent).concat(document.documentElement.scrollWidth > innerWidth ? "the page" : []);
})()`

const boardBox = `JSON.stringify((box => [box.x, box.y + scrollY, box.width])(document.querySelector(".ttt-board").getBoundingClientRect()))`

func (p player) fits(scene string) {
	p.TB.Helper()
	p.drawn()
	if found := chrome.Eval[[]string](p.Tab, misfits); len(found) > 0 {
		p.TB.Errorf("%s: %q does not fit", scene, found)
	}
}

// A font that the machine lacks gives way to its own.
func TestEveryGameFitsEveryScreen(t *testing.T) {
	for _, font := range []string{"Noto Sans", "DejaVu Sans", "Liberation Sans", "Roboto"} {
		t.Run(font, func(t *testing.T) { everyGameFits(t, font) })
	}
}

func everyGameFits(t *testing.T, font string) {
	p := newPlayer(t)
	p.Prefer("prefers-reduced-motion", "reduce")
	p.BeforeLoad(fmt.Sprintf(`{
		const sheet = new CSSStyleSheet();
		sheet.replaceSync('* { font-family: %q, system-ui !important }');
		document.adoptedStyleSheets = [sheet];
	}`, font))
	p.open("").press("Settings")
	p.fill("Name for X", "Maximiliane Wolfenstein")
	p.press("Close")
	for game, moves := range map[string]string{"classic": "", "pick15": "1 4 2 5 3", "ultimate": "g1 c1 h1 f1 i2 i4 i1"} {
		p.choose("Game", game)
		p.tap(moves)
		// 640 by 400 is a laptop at 200% zoom.
		for _, size := range [][2]int64{{320, 568}, {360, 560}, {390, 750}, {640, 400}, {844, 390}, {768, 1024}, {1280, 800}, {1920, 1080}} {
			p.Resize(size[0], size[1])
			p.fits(fmt.Sprint(game, " at ", size))
			if inSight := `(e => e.getBoundingClientRect().bottom + scrollY <= innerHeight)`; !chrome.Eval[bool](p.Tab, inSight+"("+query(".steps")+")") {
				t.Errorf("%s at %v: the row under the board is out of sight", game, size)
			}
		}
	}
}

func TestALargeDefaultFontKeepsWordsWhole(t *testing.T) {
	p := newPlayer(t)
	p.Resize(390, 750)
	chrome.Call(p.Tab, page.SetFontSizes, page.SetFontSizesParams{FontSizes: &page.FontSizes{Standard: 24}})
	p.open("#game=vanishing&vs=medium&moves=").fits("at 24 px")
	p.Until(`parseFloat(getComputedStyle(document.body).fontSize) > 19`)
}

// inEveryLanguage runs a test for each. The tag "manifest" is no language, and so gets English.
func inEveryLanguage(t *testing.T, test func(player)) {
	for name := range site {
		tag, isManifest := strings.CutSuffix(name, ".webmanifest")
		if !isManifest {
			continue
		}
		t.Run(tag, func(t *testing.T) {
			if (tag == "zh" || tag == "ja") && !chrome.HasCJKFont() {
				t.Skip(`no font has its characters: "make test" installs one`)
			}
			p := newPlayer(t)
			p.Speak(tag)
			test(p)
		})
	}
}

// openOnSmallPhone opens the site with no motion, and returns the board's box for fitsAround.
func (p player) openOnSmallPhone() (board string) {
	p.TB.Helper()
	p.Resize(320, 568)
	p.Prefer("prefers-reduced-motion", "reduce")
	p.open("")
	return chrome.Eval[string](p.Tab, boardBox)
}

// fitsAround is fits, with the board still in a box that it had before.
func (p player) fitsAround(board, scene string) {
	p.TB.Helper()
	p.fits(scene)
	if chrome.Eval[string](p.Tab, boardBox) != board {
		p.TB.Errorf("%s: %q moved the board", scene, p.read("said"))
	}
}

func TestEveryLanguageFitsASmallPhoneAndTheBoardStaysPut(t *testing.T) {
	inEveryLanguage(t, func(p player) {
		board := p.openOnSmallPhone()
		for _, scene := range [][2]string{
			{"", ""}, {"", "computer"}, {"game=vanishing&vs=expert", ""}, {"game=ultimate", ""}, {"moves=a1b2c3", "hint"}, {"game=misere&moves=a1", "hint"},
			{"vs=medium&you=x&moves=a1a2b1b2c3c2", ""}, {"game=misere&you=o&moves=a1a2b1b2c1", ""}, {"you=x&moves=a1a2b1b2c3c2", ""},
			{"moves=b2b1b3c2a2c1a1c3", "review"}, {"game=pick15&moves=a1a2b1b2c1", "reveal"}, {"you=x", "swap"}, {"you=x&moves=b2", ""},
		} {
			p.follow(scene[0])
			p.drawn()
			if scene[1] != "" {
				p.atOnce(query("[data-do=" + scene[1] + "]"))
				p.restsAt(view{})
			}
			p.fitsAround(board, fmt.Sprint(scene))
		}
		for _, width := range []int64{320, 360} {
			p.Resize(width, 640)
			p.fits(fmt.Sprint("the cards at ", width))
			p.Until(`parseFloat(getComputedStyle(` + query(".card > b") + `).fontSize) >= 12`)
		}
	})
}

func TestStarsAndLevelsFitASmallPhoneInEveryLanguage(t *testing.T) {
	const all = `"easy","medium","expert"`
	saveOf := func(vs, moves, classic, others string) string {
		text := fmt.Sprintf(`{"version":3,"game":"classic","vs":%[1]q,"days":"358a2pj","settings":{"autoNext":%[4]t},
			"matches":[{"game":"classic","vs":%[1]q,"round":{"first":"x","moves":%[2]q}}],"games":[{"game":"classic","stars":[%[3]s]}`, vs, moves, classic, vs == "human")
		for _, game := range []string{"misere", "vanishing", "pick15", "ultimate"} {
			text += fmt.Sprintf(`,{"game":%q,"stars":[%s]}`, game, others)
		}
		return text + "]}"
	}
	inEveryLanguage(t, func(p player) {
		board := p.openOnSmallPhone()
		for scene, tc := range map[string]struct {
			save    string
			reached string // a selector
			presses []string
		}{
			"a tie to earn":   {save: saveOf("expert", "", "", ""), reached: "[data-level=expert][aria-pressed=true]"},
			"the next level":  {save: saveOf("easy", "", `"easy"`, ""), reached: ".caption[data-star=held]"},
			"the next tie":    {save: saveOf("easy", "", `"easy","medium"`, ""), reached: "[data-level=medium][data-beaten]"},
			"the next game":   {save: saveOf("easy", "", all, ""), reached: "[data-level=expert][data-beaten]"},
			"every star":      {save: saveOf("easy", "", all, all), reached: ".star-count[data-all]"},
			"a star":          {saveOf("easy", "a1a2b1b2", "", all), ".award[data-earned]", []string{tile("c1")}},
			"help":            {saveOf("medium", "a1a2b1b2", "", ""), "[data-mood=won] .award:not([data-earned])", []string{query("[data-do=hint]"), tile("c1")}},
			"the finale":      {saveOf("easy", "a1a2b1b2", `"medium","expert"`, all), ".finale", []string{tile("c1")}},
			"a countdown":     {saveOf("human", "a1a2b1b2", "", ""), "[data-do=hold]", []string{tile("c1")}},
			"a waiting round": {save: `{"version":3,"game":"classic","vs":"easy","games":[{"game":"classic","vs":"human"}],"matches":[{"game":"classic","vs":"human","round":{"first":"x","moves":"a1"}}]}`, reached: "[data-do=finish]"},
		} {
			p.Do(fmt.Sprintf(`localStorage.setItem(%q, %q); dispatchEvent(new Event("storage"))`, saveKey, tc.save))
			p.fitsAround(board, scene)
			for _, element := range tc.presses {
				p.atOnce(element)
				p.fitsAround(board, scene+", after "+element)
			}
			p.Until(query(tc.reached))
		}
	})
}

func TestNoticesAreInSightAndClearOfTheBoard(t *testing.T) {
	const wellPlaced = `(([board, notices, first]) => first.top + 40 < innerHeight && notices.bottom <= innerHeight + 1 &&
		(notices.top >= board.bottom || notices.left >= board.right))([".ttt-board", "#notices", ".notice"].map(s => document.querySelector(s).getBoundingClientRect()))`
	for name, cause := range map[string]func(player){
		"a failed download": func(p player) {
			p.Allow(".wasm")
			p.host.Set(missingWasm)
			p.Go(p.host.URL)
		},
		"an update": func(p player) {
			p.open("").cached().host.Publish(nextBuild(t))
			p.Do(comeBack)
		},
		"two at once": func(p player) {
			p.store("", "{")
			p.open("#moves=z9")
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t)
			cause(p)
			p.Until(query("#notices .notice"))
			for _, size := range [][2]int64{{375, 553}, {320, 568}, {360, 640}, {844, 390}, {768, 1024}, {1280, 800}} {
				p.Resize(size[0], size[1])
				if !chrome.Eval[bool](p.Tab, wellPlaced) {
					t.Errorf("not at %v", size)
				}
			}
		})
	}
}

func TestAnOutlandishNameIsClippedAndTheBoardStaysPut(t *testing.T) {
	const clipped = `[...document.querySelectorAll(".ttt-name, .ttt-headline > span, .ttt-detail > span, [data-do=swap] > span")].every(e => {
		const box = e.getBoundingClientRect(), around = e.closest(".ttt-side, .ttt-status, button").getBoundingClientRect();
		return getComputedStyle(e).overflow === "hidden" && box.left >= around.left && box.right <= around.right && box.bottom <= around.bottom;
	}) && document.documentElement.scrollWidth <= innerWidth`
	for kind, name := range map[string]string{
		"long": strings.Repeat("W", 24), "emoji": strings.Repeat("👩‍👩‍👧", 12), "stacked": "Z" + strings.Repeat("\u0301\u0316", 30), "wide": strings.Repeat("﷽", 20),
	} {
		t.Run(kind, func(t *testing.T) {
			p := newPlayer(t)
			board := p.openOnSmallPhone()
			p.press("Settings")
			p.paste("Name for X", name)
			p.press("Close")
			p.choose("Game", "misere")
			for _, moves := range []string{"", "1 4 2 5 3"} {
				p.tap(moves)
				p.drawn()
				if !strings.Contains(p.read("said"), name) || !chrome.Eval[bool](p.Tab, clipped) || chrome.Eval[string](p.Tab, boardBox) != board {
					t.Errorf("after %q: %q is not kept in its place", moves, p.read("said"))
				}
			}
		})
	}
}

func TestTheCardsStayPutAsASharedRoundEnds(t *testing.T) {
	const top = `document.querySelector(".cards").getBoundingClientRect().top + scrollY`
	p := newPlayer(t).open("#game=pick15&vs=easy&moves=a1a2b1b2")
	before := chrome.Eval[float64](p.Tab, top)
	p.tap("c1")
	p.Until(named("Show the secret") + fmt.Sprint(" && ", top, " === ", before))
}
