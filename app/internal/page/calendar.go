package page

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/progress"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/app/internal/words/site"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// calendar is one month of puzzles, up to today.
type calendar struct {
	app.Compo
	Words *words.Language
	Days  progress.Days
	Today puzzle.Date

	cursor puzzle.Date // in the month on show, and its one tab stop
	choose func(puzzle.Date)
}

func (p *page) calendar() []app.UI {
	daily, _ := p.visit.CurrentDaily()
	choose := func(date puzzle.Date) {
		p.leaveSheet()
		p.visit.OpenDate(date)
	}
	c := &calendar{Words: p.say(), Days: p.visit.Saved().Days, Today: p.visit.Today(), choose: choose}
	c.moveTo(cmp.Or(daily.Date, c.Today))
	return []app.UI{
		c,
		paragraph(p.say().Say("calendar.note")).Class("note"),
	}
}

// month returns the first date of the month on show, and that of the next.
func (c *calendar) month() (first, end puzzle.Date) {
	year, month, _ := c.cursor.Time().Date()
	return puzzle.DateOf(year, month, 1), puzzle.DateOf(year, month+1, 1)
}

func (c *calendar) offers(date puzzle.Date) bool { return date.HasPuzzles() && date <= c.Today }

func (c *calendar) moveTo(date puzzle.Date) { c.cursor = max(min(date, c.Today), puzzle.FirstDate) }

func (c *calendar) onKeyDown(ctx app.Context, e app.Event) {
	press := ui.PressOf(e)
	days := across(c.Words, press.Key) + map[string]int{"ArrowUp": -7, "ArrowDown": +7}[press.Key]
	if days != 0 && press.Plain() {
		e.PreventDefault()
		c.moveTo(c.cursor + puzzle.Date(days))
		ctx.Defer(func(app.Context) { ui.FocusFirst(c.JSValue(), "[autofocus]") })
	}
}

func (c *calendar) Render() app.UI {
	turner := func(id, outline string, to puzzle.Date) app.UI {
		button := ui.IconButton(id+"-month", c.Words.Say("calendar."+id), outline, nil).DataSet("repeats", true)
		return ui.Usable(button, c.offers(to)).OnClick(func(app.Context, app.Event) { c.moveTo(to) }, app.EventScope(to))
	}
	first, end := c.month()
	weekStart := first - puzzle.Date(first.Time().Weekday()-ui.Intl{}.FirstWeekday()+7)%7
	var cells []app.UI
	for date := weekStart; date < weekStart+7; date++ {
		cells = append(cells, app.Span().Class("note").Aria("hidden", true).Body(ui.Text(c.format(date, ui.WeekdayLetter))))
	}
	for date := weekStart; date < end; date++ {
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
		turner("previous", previousIcon, first-1),
		app.Elem("h3").Aria("live", "polite").Body(ui.Text(c.format(first, ui.MonthAndYear))),
		turner("next", nextIcon, end),
		app.Div().OnKeyDown(c.onKeyDown).Body(cells...),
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
		DataSet("counts", ui.Flag(day.InTime())).Attr("autofocus", ui.Flag(date == c.cursor)).Attr("tabindex", ui.TextIf(date != c.cursor, "-1")).
		Body(ui.Number(date.Time().Day()), dots(day))
}

func (c *calendar) format(date puzzle.Date, form ui.DateForm) string {
	return ui.Intl{}.Date(c.Words.Tag(), date.Time(), form)
}
