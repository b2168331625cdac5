//go:build !js

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"

	"github.com/tictactoe/tictactoe/web/internal/testkit/chrome"
)

// misfits lists what is off the screen, too small to tap, or has text that leaves
// its box or breaks inside a word. A long name on a score card is cut short on purpose.
const misfits = `(() => {
	const all = selector => [...document.querySelectorAll(selector)].filter(e => e.checkVisibility({visibilityProperty: true}));
	const buttons = document.querySelector(".review") ? ".review [data-do]:not([data-move])" : ".ttt-controls > :last-child";
	const outOfSight = all("[data-cell], [data-status], [data-round], " + buttons).filter(e => {
		const box = e.getBoundingClientRect();
		return box.left < 0 || box.right > innerWidth || box.bottom + scrollY > innerHeight || e.matches("button") && Math.min(box.width, box.height) < 24;
	});
	const spilling = all("header, .ttt-side, .ttt-tally, .ttt-headline, .ttt-detail, .ttt-button, p.title").filter(e => {
		const box = e.getBoundingClientRect(), range = document.createRange(), walker = document.createTreeWalker(e, NodeFilter.SHOW_TEXT);
		while (walker.nextNode()) {
			const parent = walker.currentNode.parentElement;
			if (parent.closest(".ttt-spoken, .ttt-name, option") || getComputedStyle(parent).clipPath !== "none" || !parent.checkVisibility()) continue;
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

// If the machine lacks one of these fonts, its default font is used instead.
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
	p.open("").rename("x", "Maximiliane Wolfenstein")
	for game, moves := range map[string]string{"classic": "", "pick15": "1 4 2 5 3", "ultimate": "g1 c1 h1 f1 i2 i4 i1"} {
		p.choose("Game", game)
		p.tap(moves)
		// 640 by 400 is a laptop at 200% zoom.
		for _, size := range [][2]int64{{320, 568}, {360, 560}, {390, 750}, {640, 400}, {844, 390}, {768, 1024}, {1280, 800}, {1920, 1080}} {
			p.Resize(size[0], size[1])
			p.fits(fmt.Sprint(game, " at ", size))
			if inSight := `(e => e.getBoundingClientRect().bottom + scrollY <= innerHeight)`; !chrome.Eval[bool](p.Tab, inSight+"("+query(".opponents")+")") {
				t.Errorf("%s at %v: the opponents are out of sight", game, size)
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

func TestEachStepOfZoomEnlargesTheText(t *testing.T) {
	p := newPlayer(t)
	for _, link := range []string{"#moves=", "#view=board"} {
		p.open(link)
		for _, monitor := range [][2]float64{{1920, 950}, {2560, 1300}, {3840, 2000}} {
			before := 0.0
			for _, zoom := range []float64{1, 1.25, 1.5, 2} {
				// Zoom leaves fewer pixels to the page, and makes each of them larger.
				p.Resize(int64(monitor[0]/zoom), int64(monitor[1]/zoom))
				size := zoom * chrome.Eval[float64](p.Tab, `parseFloat(getComputedStyle(`+named("New round")+`).fontSize)`)
				if size < 1.04*before {
					t.Errorf("%s on %v: at a zoom of %v the text goes from %.1f px to %.1f", link, monitor, zoom, before, size)
				}
				before = size
			}
		}
	}
}

// inEveryLanguage runs a test once in each language.
func inEveryLanguage(t *testing.T, test func(player)) {
	for name := range site {
		tag, isManifest := strings.CutSuffix(name, ".webmanifest")
		if !isManifest || tag == "manifest" {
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

// fitsAround is like fits, and also checks that the board has not moved from a box that was
// measured earlier.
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
			{"", ""}, {"moves=b2", ""}, {"vs=medium", ""}, {"game=vanishing&vs=expert&moves=", ""}, {"game=ultimate", ""}, {"moves=a1b2c3", "hint"}, {"game=misere&moves=a1", "hint"},
			{"vs=medium&you=x&moves=a1a2b1b2c3c2", ""}, {"game=misere&you=o&moves=a1a2b1b2c1", ""}, {"you=x&moves=a1a2b1b2c3c2", ""},
			{"moves=b2b1b3c2a2c1a1c3", "review"}, {"game=pick15&moves=a1a2b1b2c1", "reveal"}, {"you=o", ""}, {"game=pick15&you=x&moves=a1a2b1b2c1", ""}, {"you=x&moves=b2", ""},
		} {
			p.follow(scene[0])
			p.drawn()
			if scene[1] != "" {
				p.atOnce(query("[data-do=" + scene[1] + "]"))
				p.restsAt(view{})
			}
			p.fitsAround(board, fmt.Sprint(scene))
		}
		p.follow("game=ultimate")
		for _, width := range []int64{320, 360} {
			p.Resize(width, 640)
			p.fits(fmt.Sprint("the cards at ", width))
			p.Until(`parseFloat(getComputedStyle(` + query("[data-game]") + `).fontSize) >= 12`)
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
			reached string // reached is a CSS selector.
			presses []string
		}{
			"a tie to earn":   {save: saveOf("expert", "", `"easy"`, ""), reached: "[data-level=expert][aria-pressed=true]"},
			"the next level":  {save: saveOf("easy", "", `"easy"`, ""), reached: "[data-level=easy][data-beaten]"},
			"a star":          {saveOf("easy", "a1a2b1b2", "", all), "[data-new-star]", []string{tile("c1")}},
			"help":            {saveOf("medium", "a1a2b1b2", "", ""), "[data-mood=won] .opponents:not([data-new-star])", []string{query("[data-do=hint]"), tile("c1")}},
			"the finale":      {saveOf("easy", "a1a2b1b2", `"medium","expert"`, all), "[data-finale]", []string{tile("c1")}},
			"a countdown":     {saveOf("human", "a1a2b1b2", "", ""), "[data-do=hold]", []string{tile("c1")}},
			"a waiting round": {save: `{"version":3,"game":"classic","vs":"easy","games":[{"game":"classic","vs":"human"}],"matches":[{"game":"classic","vs":"human","round":{"first":"x","moves":"a1"}}]}`, reached: "[data-level=human][data-waits]"},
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
	const wellPlaced = `(([board, notices, first]) => first.top + 40 < innerHeight &&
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
	const clipped = `[...document.querySelectorAll(".ttt-name, .ttt-headline > span, .ttt-detail > span")].every(e => {
		const box = e.getBoundingClientRect(), around = e.closest(".ttt-side, .ttt-status").getBoundingClientRect();
		return getComputedStyle(e).overflow === "hidden" && box.left >= around.left && box.right <= around.right && box.bottom <= around.bottom;
	}) && document.documentElement.scrollWidth <= innerWidth`
	for kind, name := range map[string]string{
		"long": strings.Repeat("W", 24), "emoji": strings.Repeat("👩‍👩‍👧", 12), "stacked": "Z" + strings.Repeat("\u0301\u0316", 30), "wide": strings.Repeat("﷽", 20),
	} {
		t.Run(kind, func(t *testing.T) {
			p := newPlayer(t)
			board := p.openOnSmallPhone()
			p.rename("x", name)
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

// decorated is a save with a star, and with a streak of 300 days that ends on the tests' Monday.
const decorated = `{"version":4,"game":"classic","vs":"human","days":"69a300j","games":[{"game":"classic","stars":["easy"]}]}`

func TestNoTitleIsCut(t *testing.T) {
	// The test gives the list the width that it wants, and checks that its box has that much room.
	const isCut = `(list => {
		const copy = list.cloneNode(true);
		copy.value = list.value;
		copy.style = "position: fixed; inline-size: max-content; field-sizing: fixed";
		list.after(copy);
		const wanted = copy.getBoundingClientRect().width;
		copy.remove();
		return wanted > list.parentElement.getBoundingClientRect().width + 1 || parseFloat(getComputedStyle(list).fontSize) < 12;
	})(document.querySelector("#game"))`
	inEveryLanguage(t, func(p player) {
		p.Allow("net::ERR_")
		p.onMonday().withSave(decorated).sees(view{"streak": "300", "alert": ""})
		for _, link := range []string{"game=vanishing", "moves=b2", "you=x&moves=b2", "live=" + strings.Repeat("0", 32)} {
			p.follow(link)
			for _, size := range [][2]int64{{320, 568}, {360, 640}, {390, 750}, {667, 300}, {1000, 750}} {
				p.Resize(size[0], size[1])
				p.fits(fmt.Sprint(link, " at ", size))
				if chrome.Eval[bool](p.Tab, isCut) {
					p.TB.Errorf("%s at %v: the title is cut or tiny", link, size)
				}
			}
		}
	})
}

func TestANameIsNeverBrokenInsideAWord(t *testing.T) {
	const lines = `[...document.querySelectorAll(".ttt-name")].map(e => Math.round(e.offsetHeight / parseFloat(getComputedStyle(e).lineHeight)))`
	p := newPlayer(t)
	p.Speak("pt")
	p.Resize(320, 568)
	p.open("#vs=easy").rename("x", "Bartholomew")
	p.sees(view{"names": "Bartholomew Computador"})
	if got := chrome.Eval[[2]int](p.Tab, lines); got != [2]int{1, 1} {
		t.Errorf("the names take %v lines", got)
	}
	p.Until(`getComputedStyle(` + query(".ttt-name") + `).textOverflow === "ellipsis"`)
}

func TestTheScreensEdgeNeverCutsTheStars(t *testing.T) {
	const isCut = `[...document.querySelectorAll(".stars")].map(e => e.getBoundingClientRect()).some(box => box.top < innerHeight - 1 && box.bottom > innerHeight + 1)`
	p := newPlayer(t).withSave(decorated)
	p.Until(query(".stars") + ".checkVisibility()")
	for width, heights := range map[int64][2]int64{
		320: {540, 680}, 360: {600, 740}, 390: {640, 780}, 430: {660, 820}, 667: {340, 500}, 844: {340, 440}, 1280: {600, 740},
	} {
		for height := heights[0]; height <= heights[1]; height += 4 {
			p.Resize(width, height)
			if chrome.Eval[bool](p.Tab, isCut) {
				t.Errorf("they are cut at %d×%d", width, height)
			}
		}
	}
}

func TestTheCardsStayPutAsASharedRoundEnds(t *testing.T) {
	const top = `document.querySelector(".cards").getBoundingClientRect().top + scrollY`
	p := newPlayer(t).open("#game=pick15&vs=easy&moves=a1a2b1b2")
	before := chrome.Eval[float64](p.Tab, top)
	p.tap("c1")
	p.Until(named("Show the secret") + fmt.Sprint(" && ", top, " === ", before))
}

func TestUltimateTakesAPhonesWidthAndALaptopsHeight(t *testing.T) {
	p := newPlayer(t).open("#game=ultimate")
	for size, least := range map[[2]int64]int{{390, 750}: 39, {360, 640}: 36, {375, 553}: 33, {1280, 800}: 80} {
		p.Resize(size[0], size[1])
		p.Until(fmt.Sprintf(`%s.getBoundingClientRect().width >= %d && %s.getBoundingClientRect().bottom <= innerHeight`, tile("e5"), least, query(".opponents")))
	}
}

// controls lists what can be pressed, apart from the tiles and the cards.
const controls = `[...document.querySelectorAll("button:not([data-cell], [data-game], [data-move]), select, input, a")]
	.filter(e => e.checkVisibility({visibilityProperty: true})).map(e => e.dataset.do ?? e.localName).join(" ")`

func TestEachScreenHasOnlyWhatBelongsToIt(t *testing.T) {
	const opponents = " human easy medium expert friend"
	for name, tc := range map[string]struct {
		link, moves string
		presses     []string
		want        string
	}{
		"a first visit":    {want: "select puzzles help menu rename-x rename-o hint new-round" + opponents},
		"a finished round": {link: "#game=pick15", moves: "1 4 2 5 3", want: "select puzzles help menu rename-x rename-o undo reveal review new-round" + opponents},
		"a shared game":    {link: "#moves=b2", want: "back select puzzles help menu undo hint new-round" + opponents},
		"a puzzle":         {link: "#puzzle=2027-01-04", want: "back help menu daily-2027-01-04-0 daily-2027-01-04-1 daily-2027-01-04-2 calendar hint"},
		"a review":         {moves: "1 4 2 5 3", presses: []string{"Review"}, want: "help menu previous next try line done"},
		"a try-out":        {moves: "1 4 2 5 3", presses: []string{"Review", "Try b2 instead"}, want: "back select puzzles help menu undo hint new-round review-again"},
		"an invitation":    {presses: []string{"Play a friend", "Invite a friend"}, want: "back select help menu rename-x send input"},
		"the board alone":  {link: "#moves=b2&view=board", want: "show-all help menu undo hint new-round"},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t).open(tc.link)
			p.Allow("net::ERR_")
			p.tap(tc.moves)
			for _, button := range tc.presses {
				p.press(button)
			}
			p.restsAt(view{})
			got, hasCards := chrome.Eval[string](p.Tab, controls), chrome.Eval[bool](p.Tab, "!!"+card("classic"))
			if got != tc.want || hasCards != strings.HasSuffix(tc.want, opponents) {
				t.Errorf("got %q, and cards: %t", got, hasCards)
			}
		})
	}
}

func TestEachSheetStartsAtItsTop(t *testing.T) {
	p := newPlayer(t).onMonday()
	p.Resize(667, 300)
	p.open("#puzzle=today")
	for _, presses := range [][]string{{"Menu", "Settings"}, {"Menu", "Settings", "Move my progress", "Open a link"}, {"Calendar"}} {
		for _, button := range presses {
			p.press(button)
			if scrolled := chrome.Eval[float64](p.Tab, query("dialog[open]")+".scrollTop"); scrolled != 0 {
				t.Errorf("%q opens %v px down", button, scrolled)
			}
			p.Do(query("dialog") + ".scrollBy(0, 500)")
		}
		p.press("Close")
	}
}

func TestAPrintedPuzzleIsItsPositionAndItsGoal(t *testing.T) {
	p := newPlayer(t).open("#" + forkPuzzle)
	chrome.Call(p.Tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	p.reads("X to play and win in 3")
	p.Until(controls + ` === "" && ` + tile("b2") + `.checkVisibility()`)
}
