//go:build !js

package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/tictactoe/tictactoe/web/internal/testkit/chrome"
)

// After these moves the second player wins with a5.
const beforeA5 = "e8d4c2i4g3a9c7g1a2a4b2f6h9e9f9i7i3h8e4f3h7e3d7c5g6a7h3a6c9g9c8g4f2g5b6i5h6h5f5e5e1d3c4"

func TestTheFoxStepsUpAndUndoTakesThatBack(t *testing.T) {
	p := newPlayer(t).withSave(`{"version": 3, "game": "ultimate", "vs": "medium",
		"matches": [{"game": "ultimate", "vs": "medium", "round": {"first": "o", "moves": "` + beforeA5 + `"}}]}`)
	isOn := func(rung string) {
		t.Helper()
		p.Until(query(`[data-level=medium][data-rung="` + rung + `"][aria-description^="Strength ` + rung + `"]`))
	}
	isOn("1")
	p.tap("a5")
	isOn("2")
	p.press("Undo")
	isOn("1")
	p.press("Redo")
	p.press("New round")
	p.sees(view{"round": "2"})
	p.reload()
	isOn("2")
	p.choose("Game", "classic")
	p.Until("!" + query("[data-rung]"))
}

func TestAReviewPointsAtTheBoardsThatItSpeaksOf(t *testing.T) {
	p := newPlayer(t).open("#game=ultimate&moves=" + beforeA5 + "a5")
	p.press("Review")
	p.Until(query("[data-review=done]"))
	p.atOnce(query(`[data-move="42"]`))
	p.sees(view{"detail": "That wins the board that X needed for a row."})
	p.Until(`[...document.querySelectorAll(".ttt-small")].map(b => +("pointed" in b.dataset)).join("") === "111000000"`)
}

func TestASolutionStepsByButtonAndKeyAndSolvesNothing(t *testing.T) {
	p := newPlayer(t).open("#" + forkPuzzle)
	p.tap("b3")
	p.press("Show the solution")
	p.restsAt(view{"count": "2", "focus": "next"})
	p.press("Next move")
	p.sees(view{"count": "3", "headline": "The key move", "threats": "c3"})
	p.keys(kb.ArrowRight + kb.ArrowRight)
	p.sees(view{"count": "5"})
	p.keys(kb.ArrowRight + kb.ArrowRight)
	p.sees(view{"status": "x-won", "puzzle": "wrong", "focus": "retry"})
	p.Until("getComputedStyle(" + query(".ttt-burst") + `).visibility === "hidden"`)
	p.press("Try again")
	p.sees(view{"puzzle": "open", "count": "2"})
}

func TestTheCalendarAddsUp(t *testing.T) {
	p := newPlayer(t).onMonday().withSave(`{"version": 3, "game": "classic", "vs": "human", "days": "5pa3p"}`)
	p.Click(query("[data-puzzles]"))
	p.reads("Your streak of 3 days has ended.")
	p.press("Calendar")
	p.Until(query("[data-best-streak]") + `.textContent === "5" && ` + query("[data-solved]") + `.textContent === "24"`)
}

func TestTheBoardIsReadIntoALiveRegion(t *testing.T) {
	p := newPlayer(t).open("#moves=b2a1c3")
	p.sees(view{"said": "Player X chose: bottom right. Player O’s turn."})
	p.menu("Read the board")
	p.Until(query("[aria-live] .notice") + `?.textContent.startsWith("X has: centre and bottom right. O has: top left. Free: ")`)
}

// A real game cannot be steered to the longest hints, so this test writes them into the status line
// itself.
func TestTheCoachsLongestLinesFitASmallPhone(t *testing.T) {
	const (
		gains = "does.setUp does.block does.winBoard does.blockLine does.setUpLine"
		costs = "does.giveGame does.giveBoth does.giveBoard does.giveChoice"
		buts  = "but.giveGame but.giveBoth but.giveBoard but.giveChoice"
		would = "would.guess would.force would.tie"
		safe  = "does.trade does.giveNoBoard does.giveNothing does.spareCentre"
	)
	inEveryLanguage(t, func(p player) {
		p.openOnSmallPhone()
		file, err := os.ReadFile("../../app/internal/words/languages/" + strings.Fields(p.read("lang"))[0] + ".json")
		var words map[string]any
		if err != nil || json.Unmarshal(file, &words) != nil {
			p.TB.Fatal("cannot read the language: ", err)
		}
		fill := strings.NewReplacer()
		longest := func(keys string) (text string) {
			for key := range strings.FieldsSeq(keys) {
				if candidate := fill.Replace(words[key].(string)); len(candidate) > len(text) {
					text = candidate
				}
			}
			return text
		}
		anyOf := func(topic string) string { return topic + strings.Join(cellsOf("1 2 3 4 5 6 7 8 9"), " "+topic) }
		fill = strings.NewReplacer("{mark}", "O", "{loser}", "X", "{cell}", "e5", "{number}", "5", "{stars}", "15 / 15", "{board}", longest(anyOf("small.")), "{place}", longest(anyOf("place.")))
		for _, line := range [][]string{
			{"hint.inBoard", gains, buts}, {"hint.inBoard", safe}, {"hint.inBoard", costs, "why.mustGive why.loneBoard why.guess why.only"},
			{costs + " allowed.choice allowed.guess allowed.ultimate", would, buts}, {would, gains, buts}, {would, safe},
			{"solution.idea", gains + " " + safe, "solution.gives"}, {"solution.idea", "solution.frees why.forks why.misereForces"}, {"puzzle.sent"}, {"friend.here", "goal.ultimate", "guide.rule"}, {"guide.any guide.theirs", "guide.rule"}, {"rung.up", "rung.star rung.helped"},
			{costs, "forced.computer forced.friend"}, {"rung.up", "star.earned"},
			{"youLost.open youLost.fork youLost.vanished", "youLost.missed", "friend.undelivered friend.sendNote guide.easier"},
			{"lost.open lost.fork", "lost.missed", "line.trick"}, {"allowed.misere allowed.vanishing allowed.classic", would + " would.fork would.stopFork"},
		} {
			var sentences []string
			for _, keys := range line {
				sentences = append(sentences, longest(keys))
			}
			text := strings.Join(sentences, " ")
			if chrome.Eval[bool](p.Tab, fmt.Sprintf(`(detail => {
				const line = detail.firstElementChild;
				detail.dataset.length = "longer";
				line.textContent = %q;
				return line.scrollHeight > 1.25 * line.clientHeight;
			})(%s)`, text, query(".ttt-detail"))) {
				p.TB.Errorf("%q is cut off", text)
			}
		}
	})
}
