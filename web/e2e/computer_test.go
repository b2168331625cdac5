//go:build !js

package e2e

import (
	"fmt"
	"strings"
	"testing"
)

func againstExpert(t *testing.T) player {
	p := newPlayer(t).open("")
	p.choose("Opponent", "expert")
	return p
}

func TestAFirstVisitOffersTheComputer(t *testing.T) {
	p := newPlayer(t).open("")
	p.press("Play the computer")
	p.sees(view{"pairing": "classic medium"})
	p.press("Let the computer start")
	p.sees(view{"count": "1", "status": "x"})
	p.press("Let Player 1 start")
	p.stillSees(longerThanAnAnswer, view{"count": "0", "status": "x"})
	p.Until(query("option[value=expert]") + `.text === "Expert (unbeatable)"`)
}

func TestExpertTakesTheWin(t *testing.T) {
	p := newPlayer(t).open("#vs=expert&moves=c3b2b3a3")
	p.tap("2")
	p.sees(view{"status": "o-won", "win": "c1 b2 a3", "headline": "Computer wins!"})
}

func TestTapsWhileItThinksAreIgnoredAndUndoTakesBackBoth(t *testing.T) {
	p := againstExpert(t)
	p.atOnce(tile("a1"), tile("c3"))
	p.sees(view{"marks": "x...o....", "status": "x"})
	p.press("Undo")
	p.stillSees(longerThanAnAnswer, view{"count": "0"})
	p.press("Redo")
	p.sees(view{"marks": "x...o...."})
}

func TestAnAnswerToAPositionThatIsGoneNeverLands(t *testing.T) {
	for name, leave := range map[string]string{
		"new round": named("New round") + ".click()",
		"undo":      named("Undo") + ".click()",
		"opponent":  `vs.value = "easy", vs.dispatchEvent(new Event("change"))`,
		// What another tab does to storage, before this one has heard of it.
		"another tab": fmt.Sprintf(`localStorage.setItem(%q, '{"version":1,"game":"classic","vs":"expert"}')`, saveKey),
	} {
		t.Run(name, func(t *testing.T) {
			p := againstExpert(t)
			p.Do(tile("a1") + ".click();" + leave)
			p.drawn()
			p.stillSees(longerThanAnAnswer, view{"count": "0", "status": "x"})
		})
	}
}

func TestAnOldAnswerDoesNotLandOnTheNextPosition(t *testing.T) {
	// After a1 b2, Expert must block b1 at c1, and a2 at a3.
	p := newPlayer(t).open("#vs=expert&moves=a1b2")
	p.Do(tile("b1") + `.click(); new Promise(done => setTimeout(done, 100)).then(() => {` +
		named("Undo") + `.click();` + tile("a2") + `.click() })`)
	p.stillSees(longerThanAnAnswer, view{"marks": "x..xo.o.."})
}

func TestTheComputerWaitsWhileThePlayerLooksBack(t *testing.T) {
	p := againstExpert(t)
	p.tap("1")
	p.sees(view{"count": "2"})
	p.atOnce(tile("b1"), named("Start"))
	p.stillSees(longerThanAnAnswer, view{"count": "0", "detail": "Looking back at the start."})
	p.Until(`document.querySelectorAll(".moves li").length === 4`)
	p.press("Back to the latest move")
	p.sees(view{"marks": "xxo.o...."})
}

const savedWhileThinking = `{"version":1,"game":"classic","vs":"expert","matches":[{"game":"classic","vs":"expert","round":{"first":"x","moves":"a1"}}]}`

func TestItAnswersAfterALoad(t *testing.T) {
	newPlayer(t).withSave(savedWhileThinking).sees(view{"marks": "x...o...."})
}

func TestOnlyTheTabThatMovedAnswers(t *testing.T) {
	p := againstExpert(t)
	other := p.NewTab()
	other.Go(p.host.URL + "404.html")
	other.Do(fmt.Sprintf(`localStorage.setItem(%q, %q)`, saveKey, savedWhileThinking))
	p.stillSees(longerThanAnAnswer, view{"count": "1", "status": "o"})

	// That tab never will, so a tap here stands in for it.
	p.tap("9")
	p.sees(view{"marks": "x...o...."})
}

func TestHintsOutcomesAndReview(t *testing.T) {
	p := newPlayer(t).open("#moves=a1b2c3")
	p.press("Hint")
	p.sees(view{"hint": "b1", "detail": "Take the top middle: it stops a fork."})
	p.press("Show outcomes")
	p.sees(view{"values": ".tlt.tlt."})
	p.Until(named("c1, top right, Loss in 4, free"))

	p.open("#moves=a1b1b2c3a3c1a2").press("Better? Move 2 turned a tie into a loss")
	p.sees(view{"marks": "x........", "hint": "b2", "values": ".llltllll"})
}

func TestExpertNeverLosesARoundOfAnyGameThatItCanHold(t *testing.T) {
	for _, game := range []string{"classic", "misere", "pick15"} {
		t.Run(game, func(t *testing.T) {
			p := newPlayer(t).open("#vs=expert&game=" + game)
			for p.read("status") == "x" {
				p.tap(fmt.Sprint(strings.Index(p.read("marks"), ".") + 1))
				p.drawn()
				p.Until(query("[data-status]") + `.dataset.status !== "o"`)
			}
			if status := p.read("status"); status == "x-won" {
				t.Errorf("Expert lost: %s", p.read("hash"))
			}
		})
	}
}
