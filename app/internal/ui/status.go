package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
)

// StatusLine draws the line above the board. It is an ARIA live region, which a screen reader reads
// whole at each change. Everything about a move goes into this one region, because Chromium announces
// several regions in no fixed order.
func StatusLine(said words.Status) app.UI { return &status{Words: said} }

type status struct {
	app.Compo
	Words words.Status
}

func (s *status) Render() app.UI {
	w := s.Words
	return app.Div().Class("ttt-status").Role("status").Aria("live", "polite").Aria("atomic", true).DataSet("status", w.State).Body(
		app.Span().Class("ttt-spoken").Body(sentence(w.Played)),
		app.P().Class("ttt-headline").DataSet("length", w.HeadlineLength()).DataSet("neutral", Flag(w.Neutral)).
			Body(MarkArt(), sentence(w.Headline)),
		app.P().Class("ttt-detail").DataSet("length", w.DetailLength()).Body(
			sentence(w.Detail),
			When(w.NumbersX != "", func() app.UI { return numberLines(w.NumbersX, w.NumbersO) }),
		),
		app.Span().Class("ttt-spoken").Body(sentence(w.Spoken)),
	)
}

// numberLines shows one line for each side, with its numbers or the sums that it is close to.
func numberLines(x, o string) app.UI {
	line := func(m rules.Mark, numbers string) app.UI {
		return app.Span().Body(Badge(m), Spoken(words.Mark(m)+": "), sentence(numbers))
	}
	return app.Span().Class("ttt-number-lines").Body(line(rules.X, x), line(rules.O, o))
}
