package components

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/think"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// A Game is a whole match: score, status, board and buttons. It keeps its state
// to itself, so a page can hold any number. The zero value is Classic for two.
type Game struct {
	app.Compo

	// Changing Rules or Computer starts a new match. Rules must be one of
	// [rules.Games], or rendering panics.
	Rules    rules.Game
	Computer computer.Level // plays O, if set; any level above Expert is Expert

	NameX, NameO string // always shown as text
	NoScoreBoard bool
	Language     Language
	Theme        Theme

	// OnRoundEnd hears of each move that finishes a round. After Undo, the same
	// round can finish again.
	OnRoundEnd func(app.Context, Result)

	table play.Table
	ctx   app.Context
}

// A Result is how a round ended, and the score with it.
type Result struct {
	Round              int
	Outcome            rules.Outcome
	WinsX, WinsO, Ties int
}

// CompoID implements [app.DismountEnforcer].
func (g *Game) CompoID() string { return fmt.Sprint(g.Rules, g.Computer) }

// OnMount implements [app.Mounter].
func (g *Game) OnMount(ctx app.Context) {
	worker := think.Worker(ui.Dispatcher(ctx))
	g.ctx = ctx
	g.table.Clock = worker
	g.table.Thinker = worker
	g.table.OnMove = g.moved
	g.table.Open(g.table.State().Match, play.Unsaved{})
}

// OnDismount implements [app.Dismounter].
func (g *Game) OnDismount() {
	g.table.Close()
	g.ctx = app.Context{}
}

func (g *Game) moved(s play.State) {
	if m := s.Match; m.Over() && g.OnRoundEnd != nil {
		score := m.Score()
		g.OnRoundEnd(g.ctx, Result{m.Number(), m.Outcome(), score.X, score.O, score.Ties})
	}
}

// Render implements [app.Composer].
func (g *Game) Render() app.UI {
	if mounted := g.ctx.Context != nil; mounted {
		ui.KeepFocus(g.ctx)
	}
	// Set here, as go-app calls no hook before it renders a component to HTML.
	pairing := match.Pairing{Game: g.Rules, Opponent: match.Opponent(min(g.Computer, computer.Expert))}
	if g.table.State().Match.Pairing != pairing {
		g.table.Open(match.Match{Pairing: pairing}, play.Unsaved{})
	}
	say, scene := g.Language.get(), words.Scene{State: g.table.State(), NameX: g.NameX, NameO: g.NameO}
	parts := Parts{Table: &g.table, Scene: scene, Words: say}
	return parts.Frame(widget("ttt-game", g.Language, g.Theme)).Body(
		ui.When(!g.NoScoreBoard, parts.ScoreBoard),
		parts.Status(),
		parts.Stage(),
		parts.Controls(),
		ui.When(scene.CanReveal(), func() app.UI {
			return ui.Button("reveal", g.table.ToggleReveal).Body(ui.Text(say.Reveal(scene.View)))
		}),
	)
}
