package play

import (
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

// An Action is a plain value that says what the player did, or what must follow from that. Each
// package declares the actions that it handles. The method IsAction does nothing but mark those
// types, so that the compiler refuses any other.
//
// Every Do method takes an action, and returns what is left to do. It returns nil if it has handled
// the action, the same action if it does not know it, or a new action to ask its caller for
// something.
type Action interface{ IsAction() }

// A Press is an action that carries no data, such as Undo. Its text is also the data-do attribute
// of its button.
type Press string

const (
	Undo        Press = "undo"
	Redo        Press = "redo"
	Hint        Press = "hint"
	NewRound    Press = "new-round"
	SwapStarter Press = "swap"

	// Stop cancels the countdown to the next round.
	Stop Press = "hold"

	ToggleReveal    Press = "reveal"
	OpenReview      Press = "review"
	CloseReview     Press = "done"
	ToggleForcedWin Press = "line"

	// Try opens a try-out from a review, with the better move if a mistake is shown.
	Try Press = "try"
)

type (
	Tap rules.Cell
	// ViewMove shows the position after so many moves of the round.
	ViewMove int
	// ViewForcedWin shows a position within a forced win. Its value counts all the moves on the
	// board, those of the round included.
	ViewForcedWin int
	// Browse moves the view forward or back by some moves, through the round or through a forced
	// win.
	Browse int
)

// String names the button that sends the action.
func (b Browse) String() string {
	if b < 0 {
		return "previous"
	}
	return "next"
}

// TryOut is the action that a table returns when the player makes a move while reviewing a finished
// round. The finished round must not change, so the move is played in this separate match.
type TryOut struct{ Match match.Match }

func (Press) IsAction()         {}
func (Tap) IsAction()           {}
func (ViewMove) IsAction()      {}
func (ViewForcedWin) IsAction() {}
func (Browse) IsAction()        {}
func (TryOut) IsAction()        {}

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
	case Browse:
		t.browse(int(a))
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
		t.state.wentOn = t.state.wentOn || t.state.Match.Over()
		t.change(t.state.Match.NewRound(), View{})
	case SwapStarter:
		t.Receive(t.state.Match.SwapStarter())
	case Stop:
		t.stop()
	case ToggleReveal:
		t.state.wentOn = true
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
