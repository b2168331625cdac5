package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/games"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
)

// A Table draws the parts of a match in play. A [Game] is made of them, and so is this
// project's site, which lays buttons of its own between them. It is exported for that
// site alone, and may change: other programs use Game.
type Table struct {
	Play  *play.Table
	Scene words.Scene // of Play's state
	Words *words.Language

	Review bool // there is a review to open
	Urgent bool // some other button is the obvious next step
}

// Frame marks the element around the parts, for the stylesheet to celebrate or point at something.
func (t Table) Frame(element app.HTMLDiv) app.HTMLDiv {
	return element.Class("ttt-table").
		DataSet("mood", string(t.Scene.Mood())).
		DataSet("nudge", string(t.Scene.View.Nudge)).
		DataSet("again", ui.Flag(t.Scene.View.Nudges%2 == 1))
}

// ScoreBoard returns the match's [ScoreBoard].
func (t Table) ScoreBoard() app.UI {
	m, p := t.Scene.Match, t.Scene.Position()
	score := m.Score()
	return &ScoreBoard{
		NameX: t.Words.Name(t.Scene, rules.X), NameO: t.Words.Name(t.Scene, rules.O),
		WinsX: score.X, WinsO: score.O, Ties: score.Ties, Round: m.Number(),
		Turn: games.Mover(p), Outcome: p.Outcome(), Language: Language{t.Words},
	}
}

// Status returns the line that says whose turn it is, and what has happened.
func (t Table) Status() app.UI { return &status{Words: t.Words.Status(t.Scene)} }

// Stage returns the [Board], with the confetti and anything else that lies over it.
func (t Table) Stage(over ...app.UI) app.UI {
	return app.Div().Class("ttt-stage").Body(append([]app.UI{t.board(), burstArt()}, over...)...)
}

func (t Table) board() app.UI {
	s := t.Scene.State
	hinted := s.View.Hint.Reason != 0
	b := &Board{
		Position:    s.Position(),
		OnPlay:      func(_ app.Context, c rules.Cell) { t.Play.Play(c) },
		Waiting:     s.Waiting(),
		ShowNumbers: s.Options.ShowNumbers,
		Revealed:    s.View.Revealed,
		Reviewing:   s.View.Reviewing && !hinted,
		Values:      s.Values(),
		Language:    Language{t.Words},
	}
	if mistake, shown := s.Mistake(); shown {
		b.Hints = []rules.Cell{mistake.Better.Cell}
	} else if hinted {
		b.Hints = []rules.Cell{s.View.Hint.Cell}
	}
	return b
}

// Controls returns the row of buttons under the board.
func (t Table) Controls() app.UI {
	s := t.Scene.State
	c := &controls{
		Words: t.Words, CanUndo: s.CanUndo(), CanRedo: s.CanRedo(), CanHint: s.CanHint(), CanReview: s.CanReview(),
		CanStart: s.Match.CanStartRound(), Reviewing: s.View.Reviewing, Primary: s.Match.Over() && !t.Urgent,
		undo: t.Play.Undo, redo: t.Play.Redo, hint: t.Play.Hint, newRound: t.Play.NewRound,
	}
	if t.Review {
		c.review = t.Play.ToggleReview
	}
	return c
}

// Lesson returns the picture of how a move on small boards names the next board.
func (Table) Lesson() []app.UI {
	return []app.UI{&backdrop{Boards: make([]smallBoard, 9)}, sendsArt()}
}
