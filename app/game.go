package app

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// A Game is a whole match: score, status, board and buttons. It keeps its state
// to itself, so a page can hold any number. The zero value is Classic for two.
type Game struct {
	app.Compo

	// Changing Rules or Computer starts a new match.
	Rules    rules.Game
	Computer computer.Level // plays O, if set

	NoScoreBoard bool

	table table
}

// CompoID implements [app.DismountEnforcer].
func (g *Game) CompoID() string { return fmt.Sprint(g.Rules, g.Computer) }

// OnMount implements [app.Mounter].
func (g *Game) OnMount(ctx app.Context) { g.table.start(ctx) }

// OnDismount implements [app.Dismounter].
func (g *Game) OnDismount() { g.table.stop() }

// Render implements [app.Composer].
func (g *Game) Render() app.UI {
	t := &g.table
	// Set here, as go-app calls no hook before it renders a component to HTML.
	t.match.Pairing = match.Pairing{Game: g.Rules, Opponent: match.Opponent(g.Computer)}
	return app.Div().Class("ttt-game").Body(
		when(!g.NoScoreBoard, t.scoreBoard),
		t.status(),
		t.board(),
		t.controls(),
		when(t.canReveal(), t.revealButton),
	)
}
