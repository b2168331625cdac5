//go:build !js

package e2e

import "testing"

func TestUndoAndRedoKeepTheScoreRight(t *testing.T) {
	p := newPlayer(t).open("")
	p.tap("1 4 2 5 3")
	p.press("Undo")
	p.sees(view{"marks": "xx.oo....", "score": "0 0 0", "struck": "0"})
	p.reload().press("Redo")
	p.sees(view{"status": "x-won", "score": "1 0 0"})
}

func TestUndoBringsBackAClearedRound(t *testing.T) {
	p := newPlayer(t).open("")
	p.tap("5 1")
	p.press("New round")
	p.sees(view{"count": "0", "round": "1", "status": "x"})
	p.press("Undo")
	p.sees(view{"marks": "o...x...."})
}

func TestViewingChangesNothingUntilADifferentMove(t *testing.T) {
	p := newPlayer(t).open("")
	p.tap("1 4 2 5 3")
	p.press("Move 2: Player 2, a2")
	p.sees(view{"marks": "x..o.....", "score": "1 0 0", "detail": "Looking back at move 2 of 5."})
	p.tap("2")
	p.sees(view{"count": "3", "score": "1 0 0"})
	p.press("Back to the latest move")
	p.sees(view{"status": "x-won"})
	p.press("Start")
	p.tap("9")
	p.sees(view{"marks": "........x", "score": "0 0 0", "round": "1"})
}
