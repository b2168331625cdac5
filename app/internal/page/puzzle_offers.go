package page

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/progress"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/app/internal/words/site"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// todaysPuzzles is what to come back for: the button under the cards.
type todaysPuzzles struct {
	app.Compo
	Words  *words.Language
	Today  progress.Day
	Streak int

	open func()
}

func (p *page) todaysPuzzles() app.UI {
	today, streak := p.visit.TodaysRecord()
	open := func() {
		p.visit.OpenDate(link.Today)
		scrollToBoard()
	}
	return &todaysPuzzles{Words: p.say(), Today: today, Streak: streak, open: open}
}

func (t *todaysPuzzles) Render() app.UI {
	say := t.Words
	return ui.Button("puzzles", t.open).Class("today").DataSet("puzzles", true).DataSet("counts", ui.Flag(t.Today.InTime())).
		Aria("description", site.SolvedCount(say, t.Today)).Body(
		ui.Icon(puzzleIcon),
		app.Span().Body(
			ui.Text(say.Say("puzzle.today")),
			app.Span().Class("streak").Attr("hidden", ui.Flag(t.Streak == 0)).Body(ui.Icon(flameIcon), ui.Text(say.Say("puzzle.streak")), ui.Number(t.Streak).DataSet("streak", true)),
		),
		dots(t.Today),
	)
}

// dots has one for each of a date's puzzles.
func dots(day progress.Day) app.UI {
	var all strings.Builder
	for number := range puzzle.PerDay {
		fmt.Fprintf(&all, `<i class="%s"></i>`, ui.TextIf(day.Solved(number), "solved"))
	}
	return app.Raw(`<span class="dots">` + all.String() + `</span>`)
}

// puzzleOffers makes a puzzle of the position on the board, or of a win that was missed.
func (p *page) puzzleOffers(scene words.Scene) app.UI {
	say, t := p.say(), &p.visit.Table
	_, missed := scene.MissedWin()
	refused, why := scene.View.NoPuzzle, "puzzle.none"
	if refused.TooLong {
		why = "puzzle.tooLong"
	}
	return app.Div().Class("offers").Body(
		ui.Usable(ui.Button("make-puzzle", t.MakePuzzle), scene.CanMakePuzzle()).Body(ui.Icon(puzzleIcon), ui.Text(say.Say("puzzle.make"))),
		ui.When(missed, func() app.UI {
			return ui.Button("missed-win", t.RetryMissedWin).Body(ui.Text(say.Say("puzzle.missed")))
		}),
		app.P().Class("note").Aria("live", "polite").Body(ui.Text(ui.TextIf(refused.For != rules.Nobody, say.Say(why, "mark", words.Mark(refused.For))))),
	)
}
