package app

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
)

// lengthOf tells the stylesheet when text needs smaller type.
func lengthOf(text string, long, longer int) string {
	const firstWide = '\u2e80' // Chinese, Japanese and emoji take two letters' room
	length := 0
	for _, r := range text {
		length++
		if r >= firstWide {
			length++
		}
	}
	if length > longer {
		return "longer"
	}
	return textIf(length > long, "long")
}

// status is the one live region of a game. It is polite and read whole, so that a
// move, its result and the answer queue up, and none cuts another off.
type status struct {
	app.Compo
	State string // "x" or "o" to move, or else the outcome
	Words words.Status
}

func statusOf(scene words.Scene, say *words.Language) *status {
	p := scene.Position()
	return &status{State: cmp.Or(mover(p).String(), p.Outcome().String()), Words: say.Status(scene)}
}

func (s *status) Render() app.UI {
	w := s.Words
	return app.Div().Class("ttt-status").Role("status").Aria("live", "polite").Aria("atomic", true).DataSet("status", s.State).Body(
		spoken(w.Played),
		app.P().Class("ttt-headline").DataSet("length", s.headlineLength()).DataSet("neutral", flag(w.Neutral)).Body(markArt(), text(w.Headline), faceArt()),
		app.P().Class("ttt-detail").DataSet("length", s.detailLength()).Body(
			text(w.Detail),
			when(w.NumbersX != "", func() app.UI { return numberLines(w.NumbersX, w.NumbersO) }),
		),
		spoken(w.Sums),
	)
}

func (s *status) headlineLength() string { return lengthOf(s.Words.Headline, 16, 21) }

func (s *status) detailLength() string { return lengthOf(s.Words.Detail, 72, 88) }

// numberLines is each side's numbers and sums.
func numberLines(x, o string) app.UI {
	line := func(m rules.Mark, numbers string) app.UI {
		return app.Span().Body(badge(m), spoken(words.Mark(m)), text(numbers))
	}
	return app.Span().Class("ttt-number-lines").Body(line(rules.X, x), line(rules.O, o))
}
