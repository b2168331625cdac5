package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/games"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
)

// The parts of a table that [Game] and the site both show.

// tableOf is the element around them, which tells the stylesheet what to celebrate or point at.
func tableOf(element app.HTMLDiv, s play.State) app.HTMLDiv {
	return element.Class("ttt-table").
		DataSet("mood", string(s.Mood())).
		DataSet("nudge", string(s.View.Nudge)).
		DataSet("again", ui.Flag(s.View.Nudges%2 == 1))
}

func scoreBoardOf(scene words.Scene, l Language) app.UI {
	m, say := scene.Match, l.get()
	p, score := scene.Position(), m.Score()
	return &ScoreBoard{
		NameX: say.Name(scene, rules.X), NameO: say.Name(scene, rules.O),
		WinsX: score.X, WinsO: score.O, Ties: score.Ties, Round: m.Number(),
		Turn: games.Mover(p), Outcome: p.Outcome(), Language: l,
	}
}

func boardOf(t *play.Table, l Language) app.UI {
	s := t.State()
	b := &Board{
		Position:    s.Position(),
		OnPlay:      func(_ app.Context, c rules.Cell) { t.Play(c) },
		Waiting:     s.Waiting(),
		ShowNumbers: s.Options.ShowNumbers,
		Revealed:    s.View.Revealed,
		Reviewing:   s.View.Reviewing && s.View.Hint.Reason == 0,
		Values:      s.Values(),
		Language:    l,
	}
	if mistake, shown := s.Mistake(); shown {
		b.Hints = []rules.Cell{mistake.Better.Cell}
	} else if s.View.Hint.Reason != 0 {
		b.Hints = []rules.Cell{s.View.Hint.Cell}
	}
	return b
}
