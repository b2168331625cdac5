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
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// todaysPuzzles is the button in the header that opens today's puzzles, and shows how today has gone.
type todaysPuzzles struct {
	app.Compo
	Words  *words.Language
	Today  progress.Day
	Streak int

	open func(puzzle.Date)
}

func (t *todaysPuzzles) Render() app.UI {
	say := t.Words
	description := site.SolvedCount(say, t.Today)
	if t.Streak > 0 {
		description += ", " + say.Count("puzzle.streakOf", t.Streak)
	}
	return ui.Button("puzzles", func() { t.open(link.Today) }).DataSet("puzzles", true).Aria("label", say.Say("puzzle.today")).Aria("description", description).Body(
		app.Span().Body(ui.Text(say.Say("puzzle.short")), dots(t.Today)),
		streak(say, t.Today, t.Streak),
	)
}

// streak is a flame and the days in a row. The flame is lit once today counts.
func streak(say *words.Language, today progress.Day, days int) app.UI {
	return app.Span().Class("streak").DataSet("counts", ui.Flag(today.InTime())).Attr("hidden", ui.Flag(days == 0)).
		Body(ui.Icon(flameIcon), ui.Spoken(say.Say("puzzle.streak")), ui.Number(days).DataSet("streak", true))
}

// dots has one for each of a date's puzzles.
func dots(day progress.Day) app.UI {
	var all strings.Builder
	for number := range puzzle.PerDay {
		fmt.Fprintf(&all, `<i class="%s"></i>`, ui.TextIf(day.Solved(number), "solved"))
	}
	return app.Raw(`<span class="dots">` + all.String() + `</span>`)
}
