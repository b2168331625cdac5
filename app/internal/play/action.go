package play

import (
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

// An Action is something that the player did, or that happened. It is a plain value, and each
// package declares those that it handles.
//
// Every Do method takes an action and returns what is left to do: nil if it has dealt with the
// action, the same action if it does not know it, or a new action that it asks for.
type Action any

// A Press is an action that needs nothing but its name. The name is also its button's id.
type Press string

// The presses that a [Table] handles.
const (
	Undo            Press = "undo"
	Redo            Press = "redo"
	Hint            Press = "hint"
	NewRound        Press = "new-round"
	SwapStarter     Press = "swap"
	Stop            Press = "hold" // the countdown to the next round
	ToggleReveal    Press = "reveal"
	OpenReview      Press = "review"
	CloseReview     Press = "done"
	ToggleForcedWin Press = "line"
	Try             Press = "try" // the better move, or else playing on from the position on the board
)

// The other actions that a [Table] handles.
type (
	// Tap is a tap on a cell.
	Tap rules.Cell
	// ViewMove shows the position after so many moves of the round.
	ViewMove int
	// ViewForcedWin is ViewMove for a forced win. It counts the round's earlier moves too.
	ViewForcedWin int
	// Step goes some moves forward or back, through the round or through a forced win.
	Step int
)

// TryOut is what a table asks for when the player moves in a finished round. That round never
// changes, so the move needs a match of its own.
type TryOut struct{ Match match.Match }

// Do carries out an action.
func (t *Table) Do(a Action) Action {
	switch a := a.(type) {
	case Tap:
		return t.tap(rules.Cell(a))
	case Press:
		return t.press(a)
	case ViewMove:
		t.viewMove(int(a))
	case ViewForcedWin:
		t.viewAlong(t.state.View.ForcedWin.AllMoves(), int(a))
	case Step:
		t.step(int(a))
	default:
		return a
	}
	return nil
}

func (t *Table) press(p Press) Action {
	switch p {
	case Undo:
		t.undo()
	case Redo:
		t.redo()
	case Hint:
		t.hint()
	case NewRound:
		t.change(t.state.Match.NewRound(), View{})
	case SwapStarter:
		t.Receive(t.state.Match.SwapStarter())
	case Stop:
		t.stop()
	case ToggleReveal:
		t.chooseView(View{Revealed: !t.state.View.Revealed})
	case OpenReview:
		t.openReview()
	case CloseReview:
		t.closeReview()
	case ToggleForcedWin:
		t.toggleForcedWin()
	case Try:
		return t.try()
	default:
		return p
	}
	return nil
}
