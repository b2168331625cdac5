package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
)

// Parts draws the pieces of a match one by one: the score, the status line and the board. [Game]
// uses it, and so does this project's site, which puts its own buttons between the pieces. Other
// programs should use Game, because the fields of Parts have internal types.
type Parts struct {
	Scene play.Scene
	Words *words.Language
	Do    ui.Do
}

// Frame adds attributes to the element that holds the parts. The stylesheet reads them to celebrate
// a win, or to point at where the player can tap.
func (parts Parts) Frame(element app.HTMLDiv) app.HTMLDiv {
	return element.Class("ttt-table").
		DataSet("mood", string(parts.Scene.Mood())).
		DataSet("nudge", string(parts.Scene.View.Nudge)).
		DataSet("again", ui.Flag(parts.Scene.View.Nudges%2 == 1))
}

// ScoreBoard returns the match's [ScoreBoard].
func (parts Parts) ScoreBoard() app.UI {
	m := parts.Scene.Match
	score := m.Score()
	return &ScoreBoard{
		NameX: parts.Words.Name(parts.Scene, rules.X), NameO: parts.Words.Name(parts.Scene, rules.O),
		WinsX: score.X, WinsO: score.O, Ties: score.Ties, Round: m.Number(),
		Turn: parts.Scene.Mover(), Outcome: parts.Scene.Outcome(), Language: Language{parts.Words},
	}
}

// Status returns the line that says whose turn it is, and what has happened.
func (Parts) Status(said words.Status) app.UI { return &status{Words: said} }

// Stage returns the [Board], with the confetti and the given elements on top of it.
func (parts Parts) Stage(over ...app.UI) app.UI {
	return app.Div().Class("ttt-stage").Body(append([]app.UI{parts.board(), burstArt()}, over...)...)
}

func (parts Parts) board() app.UI {
	s := parts.Scene
	hinted := s.View.Hint.Reason != 0
	gain, cost := s.Effects()
	b := &Board{
		Position:     s.Position(),
		OnPlay:       func(_ app.Context, c rules.Cell) { parts.Do(play.Tap(c)) },
		Waiting:      s.Waiting(),
		ShowNumbers:  s.Options.ShowNumbers,
		HideSums:     !s.ShowsSums(),
		ShowLives:    s.ShowLives,
		Revealed:     s.View.Revealed,
		Reviewing:    s.View.Reviewing,
		HintsAhead:   hinted,
		Alternatives: s.Alternatives(),
		Area:         s.Area,
		Wrong:        s.Wrong,
		Pointed:      gain.Where | cost.Where,
		Values:       s.Values(),
		Language:     Language{parts.Words},
	}
	if mistake, shown := s.Mistake(); shown {
		b.Hints = []rules.Cell{mistake.Better.Cell}
	} else if hinted && b.Area == nil {
		b.Hints = []rules.Cell{s.View.Hint.Cell}
	}
	return b
}

// Lesson returns the picture that shows how a move in Ultimate decides the next board.
func (Parts) Lesson() []app.UI {
	return []app.UI{&backdrop{Boards: make([]smallBoard, 9)}, sendsArt()}
}
