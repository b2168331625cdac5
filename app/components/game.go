package components

import (
	"fmt"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/app/internal/think"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// A Game is a whole match: the score, the status line, the board and its buttons. It keeps its
// state to itself, so a page can hold any number of games. The zero value is Classic for two people.
//
// Changing Rules, Computer, First or Start begins a new match. [Game.Err] checks those fields.
//
//	&components.Game{Rules: rules.Vanishing, Computer: computer.Easy}
type Game struct {
	app.Compo

	// Rules is which of the five games is played.
	Rules rules.Game

	// Computer is the level at which the computer plays O. Leave it zero for two people. Any level
	// above Expert means Expert.
	Computer computer.Level

	// First makes the first move of the first round. The default is X.
	First rules.Mark

	// Start is the opening moves of every round, such as "b2 a1", or in Pick 15 "5 2". If Start is
	// set, First starts every round, and Undo cannot take those moves back.
	Start string

	NameX, NameO string // The names are always shown as text, and never read as HTML.
	// HideSums keeps the magic square a secret. Classic then shows no sum and does not speak of
	// one, and Pick 15 has no button that shows the square.
	HideSums bool

	NoScoreBoard bool
	Language     Language
	Theme        Theme

	// OnMove is called for each move that comes onto the board: a player's, the computer's, or one
	// that is brought back, as by Redo. It is not called for the moves of Start.
	OnMove func(app.Context, Move)
	// OnRoundEnd is called after OnMove, if the move has finished the round. After Undo, the same
	// round can finish again.
	OnRoundEnd func(app.Context, Result)

	table  play.Table
	opened string // opened is the CompoID for which the current match was made.
	err    error  // err says why the match could not be made.
	ctx    app.Context
}

// Err says what is wrong with Rules, First or Start, or returns nil. A game with such an error
// shows it in place of the board. An illegal move is a [*rules.MoveError].
func (g *Game) Err() error {
	_, err := g.firstRound()
	return err
}

func (g *Game) firstRound() (match.Match, error) {
	if !slices.Contains(rules.Games(), g.Rules) {
		return match.Match{}, fmt.Errorf("the rules %v are none of rules.Games", g.Rules)
	}
	if g.First > rules.O {
		return match.Match{}, fmt.Errorf("the first player, %d, is neither rules.X nor rules.O", uint8(g.First))
	}
	moves, err := g.Rules.ParseMoves(g.Start)
	if err != nil {
		return match.Match{}, fmt.Errorf("bad start position: %w", err)
	}
	round, err := match.NewRound(g.Rules, g.First, moves, nil)
	if err == nil && round.Outcome(g.Rules) != rules.Undecided {
		err = rules.ErrGameOver
	}
	if err != nil {
		return match.Match{}, fmt.Errorf("bad start position: %w", err)
	}
	pairing := match.Pairing{Game: g.Rules, Opponent: match.Opponent(min(g.Computer, computer.Expert))}
	return match.Match{Pairing: pairing, Round: round, Given: len(moves)}, nil
}

func (g *Game) CompoID() string {
	return fmt.Sprintf("%d %d %d %s", g.Rules, g.Computer, g.First, g.Start)
}

func (g *Game) OnMount(ctx app.Context) {
	worker := think.Worker(func(apply func()) {
		ctx.Dispatch(func(app.Context) { g.change(apply) })
	})
	g.ctx = ctx
	g.table.Clock = worker
	g.table.Thinker = worker
	g.table.Resume()
}

func (g *Game) OnDismount() {
	g.table.Close()
	g.ctx = app.Context{}
}

func (g *Game) Render() app.UI {
	if mounted := g.ctx.Context != nil; mounted {
		ui.KeepFocus(g.ctx)
	}
	// The match is made here and not in OnMount, because go-app calls no hook before it renders a
	// component to HTML.
	if id := g.CompoID(); id != g.opened {
		m, err := g.firstRound()
		g.opened, g.err = id, err
		g.table.Open(m)
	}
	root := widget("ttt-game", g.Language, g.Theme)
	if g.err != nil {
		return root.Body(app.P().Role("alert").Lang("en").Dir("ltr").Text(g.err.Error()))
	}
	say, s := g.Language.get(), play.Scene{State: g.table.State(), NameX: g.NameX, NameO: g.NameO}
	s.Options.KeepSecret = g.HideSums
	score := s.Match.Score()
	return ui.Table(root, s.State).Body(
		ui.When(!g.NoScoreBoard, func() app.UI {
			return &ScoreBoard{
				NameX: say.Name(s, rules.X), NameO: say.Name(s, rules.O), Language: g.Language,
				WinsX: score.X, WinsO: score.O, Ties: score.Ties,
				Round: s.Match.Number(), Turn: s.Mover(), Outcome: s.Outcome(), Computer: g.Computer,
			}
		}),
		ui.StatusLine(say.Status(s)),
		ui.Stage(&Board{
			Position: s.Position(), OnPlay: g.onPlay, Waiting: s.Waiting(), HideSums: !s.ShowsSums(),
			Hints: s.Hints(), Coach: Coach{Pointed: s.Pointed(), Fork: s.Fork(), Revealed: s.View.Revealed},
			Language: g.Language,
		}, nil),
		ui.Do(g.do).Row(screen.ControlsOf(screen.Words{Language: say}, s.State, false)),
	)
}
