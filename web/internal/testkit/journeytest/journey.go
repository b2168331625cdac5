//go:build !js

// Package journeytest is one visitor's way through the whole site, which the tests take in each place
// where players go, and in each browser. Start with journey.go, which has the steps. Then place.go
// sets a place up, and player.go drives a browser.
package journeytest

import (
	"fmt"
	"testing"

	"github.com/tictactoe/tictactoe/web/internal/testkit/pages"
)

// Take goes the whole way in one place. The friend is a second browser, which a frame does not need.
// Any error in either console fails the test.
func Take(t *testing.T, site pages.Files, place Place, browser, friend Browser) {
	v := arrive(t, site, place, browser)
	v.playAndReload()
	v.answerTheComputer()
	v.openLinks()
	v.solvePuzzles()
	if place == Frame {
		v.leaveNothingBehind()
	} else {
		v.meet(friend)
	}
}

func (v visitor) playAndReload() {
	const won = "a1x b1x c1x a2o b2o, x-won"
	v.open("")
	v.Expect(`isSecureContext`, fmt.Sprint(v.place != PlainHTTP))
	v.Tap("a1 a2 b1 b2 c1")
	v.sees(won)
	v.Expect(text("[data-score=x]"), "1")
	v.Reload()
	v.sees(v.ifKept(won, ", x"))
}

func (v visitor) answerTheComputer() {
	v.open("vs=expert")
	v.Tap("a1")
	v.sees("a1x b2o, x")
	v.Tap("b1")
	v.sees("a1x b1x c1o b2o, x")
	v.Tap("c3")
	v.sees("a1x b1x c1o b2o a3o c3x, o-won")
	v.Press("[data-do=new-round]")
	v.Expect(count("[data-mark=o]")+` + " " + `+count("[data-mark=x]"), "1 0")
}

func (v visitor) openLinks() {
	for _, link := range []struct{ fragment, tap, want string }{
		{"game=ultimate&vs=human", "e5", "e5x, o"},
		{"game=misere&moves=a1b2", "c1", "a1x c1x b2o, o"},
		{"vs=expert&moves=c3b2b3a3", "b1", "b1x c1o b2o a3o b3x c3x, o-won"},
		{"game=vanishing&view=board", "b2", "b2x, o"},
		{"you=o&moves=b2", "a1", "a1o b2x, x"},
	} {
		v.open(link.fragment)
		v.Tap(link.tap)
		v.sees(link.want)
	}

	// That last link was a friend's, and so the move must now leave the device somehow.
	v.Expect(`navigator.share = undefined`, "undefined")
	v.Press("[data-do=send]")
	v.Expect(`/Link copied|Copy this link/.test(document.body.innerText)`, "true")

	v.open("moves=b2b2")
	v.Expect(text("[role=alert]")+`.includes("Move 2, b2, is already taken.")`, "true")
}

func (v visitor) solvePuzzles() {
	v.open("moves=a1a2b1b2&goal=1")
	v.Tap("c3")
	v.Expect(puzzleStage, "wrong")
	v.Press("[data-do=retry]")
	v.Expect(puzzleStage, "open")
	v.Tap("c1")
	v.Expect(puzzleStage, "solved")

	// A date's first puzzle takes two moves, and a second hint shows the move.
	v.open("puzzle=2027-01-04")
	for marks := 4; marks <= 6; marks += 2 {
		v.Expect(count("[data-mark]"), fmt.Sprint(marks))
		v.Press("[data-do=hint]")
		v.Expect(count("[data-area]")+" > 0", "true")
		v.Press("[data-do=hint]")
		v.Press("[data-hint]")
	}
	v.Expect(puzzleStage, "solved")
	v.Reload()
	v.Expect(puzzleStage, v.ifKept("solved", "open"))
}

// meet plays a live round with a friend, who reloads in the middle of it. The friend then gets the
// visitor's progress too, which is the last kind of link.
func (v visitor) meet(browser Browser) {
	v.open("game=classic&vs=human")
	v.Press("[data-do=friend]")
	v.Press("[data-do=invite]")
	v.Expect(connection, "waiting")
	friend := Player{browser, v.T}
	friend.Visit(v.Read(text("[data-invite]")))
	v.Expect(connection, "connected")
	v.Tap("b2")
	friend.Expect(board, "b2x, o")
	friend.Reload()
	friend.Expect(board, "b2x, o")
	friend.Tap("a1")
	v.sees("a1o b2x, x")

	v.Press("[data-do=menu]")
	v.Press("[data-do=settings]")
	v.Press("[data-do=progress]")
	friend.Visit(v.Read(text("[data-progress]")))
	friend.Expect(text("dialog b"), "Stars: 0. Days with a solved puzzle: "+v.ifKept("1.", "0."))
}

// leaveNothingBehind checks that all this play in a frame has stored nothing, and that the browser's
// Back still belongs to the blog.
func (v visitor) leaveNothingBehind() {
	v.open("vs=easy")
	entries := v.Read(`history.length`)
	v.Tap("b2")
	v.Press("[data-do=menu]")
	v.Expect(count("dialog[open]"), "1")
	v.Expect(`history.length`, entries)

	// Where a browser refuses a frame some kind of storage, there is nothing in it.
	v.Read(`Promise.allSettled([
		async () => Object.keys(localStorage), async () => caches.keys(), async () => navigator.serviceWorker.getRegistrations(),
	].map(list => list())).then(lists => window.stored = lists.flatMap(list => list.value ?? []))`)
	v.Expect(`window.stored?.length`, "0")
}
