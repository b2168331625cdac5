package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/components"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// This file fills in the public components from a scene.

func (d drawer) language() components.Language { return components.Language(ui.LanguageOf(d.say)) }

func (d drawer) scoreBoard(s play.Scene) app.UI {
	score := s.Match.Score()
	return &components.ScoreBoard{
		NameX: d.say.Name(s, rules.X), NameO: d.say.Name(s, rules.O), Language: d.language(),
		WinsX: score.X, WinsO: score.O, Ties: score.Ties,
		Round: s.Match.Number(), Turn: s.Mover(), Outcome: s.Outcome(),
		Computer: computer.Level(s.Match.Opponent), ComputerPlays: s.Match.Computer(),
	}
}

func (d drawer) board(s play.Scene) app.UI {
	b := &components.Board{
		Position:    s.Position(),
		OnPlay:      func(_ app.Context, c rules.Cell) { d.do(play.Tap(c)) },
		Waiting:     s.Waiting(),
		ShowNumbers: s.ShowsNumbers(),
		HideSums:    !s.ShowsSums(),
		Hints:       s.Hints(),
		Values:      s.Values(),
		Language:    d.language(),
		Coach: components.Coach{
			Area:         s.Area,
			Wrong:        s.Wrong,
			Alternatives: s.Alternatives(),
			Pointed:      s.Pointed(),
			Reviewing:    s.View.Reviewing,
			ShowThreats:  s.View.Reviewing || s.Solution,
			Fork:         s.Fork(),
			ShowLives:    s.ShowLives,
			Revealed:     s.ShowsSquare(),
		},
	}
	if mistake, shown := s.Mistake(); shown {
		b.Coach.Better = []rules.Cell{mistake.Better.Cell}
	}
	return b
}
