package app

import (
	"context"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// A table is a match in play, and how it is being looked at. Both Game and the
// site's page are built around one.
//
// Everything takes one way through it: an event, a change to the match, keep, render.
type table struct {
	match    match.Match
	settings save.Settings
	view     view
	engine   *computer.Engine // of the match's game, once it is solved

	// keep, if set, saves each change before it shows, and may refuse it.
	keep func(match.Match) bool

	ui     app.Context     // the owner's, as go-app drops work for elements that are gone
	scene  context.Context // ends when the match or view changes, with all work for it
	cancel context.CancelFunc
}

// A view is the state that belongs to one position on screen, and goes with it.
type view struct {
	back     int // how many moves before the latest
	hint     computer.Hint
	asked    bool // for a hint
	slow     bool // and it did not come at once
	revealed bool
	moving   bool // the computer's answer is on its way
}

func (t *table) start(ui app.Context) {
	t.ui = ui
	t.look(view{})
	t.carryOn()
}

func (t *table) mounted() bool { return t.ui.Context != nil }

func (t *table) stop() {
	if t.cancel != nil {
		t.cancel()
	}
}

// shown returns the number of moves on the board.
func (t *table) shown() int { return t.match.Round.Played() - t.view.back }

func (t *table) position() rules.Position { return t.match.PositionAfter(t.shown()) }

// change makes a new match this tab's doing, and reports whether there was one.
func (t *table) change(next match.Match) bool {
	if next == t.match || t.keep != nil && !t.keep(next) {
		return false
	}
	t.show(next)
	t.carryOn()
	return true
}

// show puts a match on the table, without acting on it.
func (t *table) show(m match.Match) {
	if m.Game != t.match.Game {
		t.engine = nil
	}
	t.match = m
	t.look(view{})
}

// look changes the view, and drops all work for the old one.
func (t *table) look(v view) {
	t.view = v
	if !t.mounted() {
		return
	}
	t.stop()
	t.scene, t.cancel = context.WithCancel(t.ui)
	t.keepFocus()
	t.solve()
}

// lookAt shows the position after n moves. The computer waits for the latest.
func (t *table) lookAt(n int) {
	t.look(view{back: max(t.match.Round.Played()-n, 0)})
	t.answer()
}

func (t *table) play(c rules.Cell) {
	n, moves := t.shown(), t.match.Round.Moves()
	switch {
	case t.position().Turn() == t.match.Computer():
		t.answer() // in case the tab that owes the answer has closed
	case n < len(moves) && moves[n] == c:
		t.lookAt(t.match.NextTurn(n))
	case t.change(t.match.Play(n, c)):
		t.chime()
	}
}

func (t *table) canUndo() bool { return t.match.Undo(t.shown()) != t.match }

func (t *table) undo() { t.change(t.match.Undo(t.shown())) }

func (t *table) canRedo() bool { return t.view.back > 0 || t.match.Redo() != t.match }

func (t *table) redo() {
	if t.view.back > 0 {
		t.lookAt(t.match.NextTurn(t.shown()))
		return
	}
	t.change(t.match.Redo())
}

func (t *table) newRound() { t.change(t.match.NewRound()) }

// keepFocus moves the focus to the board if the next render removes its holder.
func (t *table) keepFocus() {
	holder := browser.Document().Get("activeElement")
	if !t.ui.JSSrc().Call("contains", holder).Bool() {
		return
	}
	t.ui.Defer(func(app.Context) {
		if !holder.Get("isConnected").Bool() {
			t.tabStop().Call("focus", map[string]any{"preventScroll": true})
		}
	})
}

func (t *table) tabStop() app.Value {
	return t.ui.JSSrc().Call("querySelector", `[data-cell][tabindex="0"]`)
}

// scrollToBoard is for buttons below the fold whose effect shows on the board.
func (t *table) scrollToBoard() {
	t.ui.JSSrc().Call("querySelector", "[data-status]").Call("scrollIntoView", map[string]any{"block": "nearest"})
}
