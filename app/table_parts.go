package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/rules"
)

func (t *table) scoreBoard() app.UI {
	score := t.match.Score()
	return &ScoreBoard{
		NameX: t.name(rules.X), NameO: t.name(rules.O),
		WinsX: score.X, WinsO: score.O, Ties: score.Ties,
		Round: t.match.Number(),
		Turn:  mover(t.position()),
	}
}

func (t *table) board() app.UI {
	p := t.position()
	b := &Board{
		Position:    p,
		OnPlay:      func(_ app.Context, c rules.Cell) { t.play(c) },
		Waiting:     p.Turn() == t.match.Computer(),
		ShowNumbers: t.settings.ShowNumbers,
		Revealed:    t.view.revealed,
	}
	if t.view.hint.Reason != 0 {
		b.Hints = []rules.Cell{t.view.hint.Cell}
	}
	// While the computer thinks, its outcomes would only flash by.
	if t.settings.ShowOutcomes && t.engine != nil && (!b.Waiting || t.view.back > 0) {
		b.Values = t.engine.Values(p)
	}
	return b
}

func (t *table) controls() app.UI {
	return &controls{table: t, CanUndo: t.canUndo(), CanRedo: t.canRedo(), CanHint: t.canHint(), Over: t.match.Over()}
}

// controls is the row of buttons under the board.
type controls struct {
	app.Compo
	table *table

	CanUndo, CanRedo, CanHint, Over bool
}

func (c *controls) Render() app.UI {
	tool := func(id, label, outline string, ok bool, press func()) app.UI {
		return usable(button(id, press), ok).Class("ttt-tool").Body(icon(outline), app.Span().Text(label))
	}
	return app.Div().Class("ttt-controls").Body(
		tool("undo", say.Play.Undo, undoIcon, c.CanUndo, c.table.undo),
		tool("redo", say.Play.Redo, redoIcon, c.CanRedo, c.table.redo),
		tool("hint", say.Coach.Hint, hintIcon, c.CanHint, c.table.hint),
		button("new-round", c.table.newRound).DataSet("primary", flag(c.Over)).Text(say.Play.NewRound),
	)
}

func (t *table) canReveal() bool {
	return t.match.Game.Gridless() && mover(t.position()) == rules.Nobody
}

func (t *table) revealButton() app.UI {
	label := say.Play.Reveal
	if t.view.revealed {
		label = say.Play.Hide
	}
	return button("reveal", func() { t.look(view{revealed: !t.view.revealed}) }).
		DataSet("primary", flag(!t.view.revealed)).Text(label)
}
