package components

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
)

// Parts draws the parts of a match in play. A [Game] is made of them, and so is this
// project's site, which lays buttons of its own between them. Only that site can fill
// in its fields: other programs use Game.
type Parts struct {
	Table *play.Table
	Scene words.Scene // of the table's state
	Words *words.Language

	Review bool // there is a review to open
}

// Frame marks the element around the parts, for the stylesheet to celebrate or point at something.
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
func (parts Parts) Status() app.UI { return &status{Words: parts.Words.Status(parts.Scene)} }

// Stage returns the [Board], with the confetti and anything else that lies over it.
func (parts Parts) Stage(over ...app.UI) app.UI {
	return app.Div().Class("ttt-stage").Body(append([]app.UI{parts.board(), burstArt()}, over...)...)
}

func (parts Parts) board() app.UI {
	s := parts.Scene.State
	hinted := s.View.Hint.Reason != 0
	b := &Board{
		Position:     s.Position(),
		OnPlay:       func(_ app.Context, c rules.Cell) { parts.Table.Play(c) },
		Waiting:      s.Waiting(),
		ShowNumbers:  s.Options.ShowNumbers,
		HideSums:     !parts.Scene.ShowsSums(),
		ShowLives:    s.Match.IsPuzzle(),
		Revealed:     s.View.Revealed,
		Reviewing:    s.View.Reviewing,
		HintsAhead:   hinted,
		Alternatives: s.Alternatives(),
		Area:         s.HintArea(),
		Values:       s.Values(),
		Language:     Language{parts.Words},
	}
	if n, found := s.Match.WrongMove(); found {
		b.Wrong = s.Match.Round.Moves()[n : n+1]
	}
	if mistake, shown := s.Mistake(); shown {
		b.Hints = []rules.Cell{mistake.Better.Cell}
	} else if hinted && b.Area == nil {
		b.Hints = []rules.Cell{s.View.Hint.Cell}
	}
	return b
}

// Controls returns the row of buttons under the board.
func (parts Parts) Controls() app.UI {
	s := parts.Scene.State
	// The secret borrows Hint's place. When the next round starts by itself, a late tap must not cost its star.
	awaitsLateTap := s.Options.AutoNext && s.Match.Game.Gridless() && s.Match.Number() > 1 && !s.Match.Begun()
	showsHint := s.CanHint() || s.Match.ComputersTurn() // or it would blink at every move
	return &controls{
		Words: parts.Words, CanUndo: s.CanUndo(), CanRedo: s.CanRedo(), Over: s.Match.Over(), Countdown: s.View.Countdown,
		CanHint:   showsHint && !awaitsLateTap,
		CanReview: parts.Review && s.Match.Over(),
		Secret:    ui.TextIf(s.CanReveal(), parts.Words.Reveal(s.View)),
		table:     parts.Table,
	}
}

// Lesson returns the picture of how a move on small boards names the next board.
func (Parts) Lesson() []app.UI {
	return []app.UI{&backdrop{Boards: make([]smallBoard, 9)}, sendsArt()}
}
