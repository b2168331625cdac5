package page

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/progress"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/app/internal/words/site"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// calendar is one month of puzzles, up to today. Its weeks start on Monday, the easiest day.
type calendar struct {
	app.Compo
	Words       *words.Language
	Days        progress.Days
	Today, Open puzzle.Date

	turned int // months from that of the open date
	choose func(puzzle.Date)
}

func (p *page) calendar() []app.UI {
	daily, _ := p.visit.CurrentDaily()
	choose := func(date puzzle.Date) {
		p.leaveSheet()
		p.visit.OpenDate(date)
	}
	return []app.UI{
		&calendar{Words: p.say(), Days: p.visit.Saved().Days, Today: p.visit.Today(), Open: daily.Date, choose: choose},
		paragraph(p.say().Say("calendar.note")).Class("note"),
	}
}

// month returns the first date of the month on show, and that of the next.
func (c *calendar) month() (first, end puzzle.Date) {
	year, month, _ := max(min(c.Open, c.Today), puzzle.FirstDate).Time().Date()
	month += time.Month(c.turned)
	return puzzle.DateOf(year, month, 1), puzzle.DateOf(year, month+1, 1)
}

func (c *calendar) offers(date puzzle.Date) bool { return date.HasPuzzles() && date <= c.Today }

// canTurn reports whether the month before, or after, has a date on offer.
func (c *calendar) canTurn(by int) bool {
	first, end := c.month()
	return by < 0 && c.offers(first-1) || by > 0 && c.offers(end)
}

func (c *calendar) Render() app.UI {
	say := c.Words
	turner := func(id, outline string, by int) app.UI {
		turn := func() {
			if c.canTurn(by) {
				c.turned += by
			}
		}
		return ui.Usable(ui.IconButton(id+"-month", say.Say("calendar."+id), outline, turn), c.canTurn(by)).DataSet("repeats", true)
	}
	first, end := c.month()
	monday := first - puzzle.Date(first.Time().Weekday()+6)%7
	var cells []app.UI
	for date := monday; date < monday+7; date++ {
		cells = append(cells, app.Span().Class("note").Aria("hidden", true).Body(ui.Text(c.format(date, ui.WeekdayLetter))))
	}
	for date := monday; date < end; date++ {
		switch {
		case date < first:
			cells = append(cells, app.Span())
		case c.offers(date):
			cells = append(cells, c.day(date))
		default:
			cells = append(cells, app.Span().Class("note").Aria("hidden", true).Text(date.Time().Day()))
		}
	}
	return app.Div().Class("calendar").Body(
		turner("previous", previousIcon, -1),
		app.Elem("h3").Aria("live", "polite").Body(ui.Text(c.format(first, ui.MonthAndYear))),
		turner("next", nextIcon, +1),
		app.Div().Body(cells...),
	)
}

func (c *calendar) day(date puzzle.Date) app.UI {
	say, day := c.Words, c.Days.On(date)
	description := site.SolvedCount(say, day)
	if day.InTime() {
		description += ", " + say.Say("calendar.counts")
	}
	return ui.Button(date.String(), func() { c.choose(date) }).
		Aria("label", c.format(date, ui.WholeDate)).Aria("description", description).Aria("current", ui.TextIf(date == c.Today, "date")).
		DataSet("counts", ui.Flag(day.InTime())).Attr("autofocus", ui.Flag(date == c.Open)).
		Body(ui.Number(date.Time().Day()), dots(day))
}

func (c *calendar) format(date puzzle.Date, form ui.DateForm) string {
	return ui.Intl{}.Date(c.Words.Tag(), date.Time(), form)
}
