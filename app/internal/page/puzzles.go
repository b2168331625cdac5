package page

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/mode/puzzles"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/progress"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

func (d drawer) dateTitle(t puzzles.DateTitle) app.UI {
	form := ui.DayAndMonth
	if t.WithYear {
		form = ui.ShortDate
	}
	return d.draw(screen.Title(ui.Intl{}.Date(d.say.Tag(), t.Date.Time(), form)))
}

func (d drawer) today(s puzzles.TodayButton) app.UI {
	description := solvedCount(d.say, s.Today)
	if s.Days > 0 {
		description += ", " + d.say.Count("puzzle.streakOf", s.Days)
	}
	return d.do.EmptyButton("puzzles", puzzles.OpenDate(link.Today)).DataSet("puzzles", true).DataSet("waits", ui.Flag(s.Waits)).
		Aria("label", d.say.Say("puzzle.today")).Aria("description", description).
		Body(ui.Text(d.say.Say("puzzle.short")), d.streak(s.Streak), dots(s.Today))
}

// streak draws a flame and the number of days in a row. The flame is lit once the player has solved
// one of today's puzzles.
func (d drawer) streak(s puzzles.Streak) app.UI {
	return app.Span().Class("streak").DataSet("counts", ui.Flag(s.Today.InTime())).Attr("hidden", ui.Flag(s.Days == 0)).
		Body(ui.Icon(screen.FlameIcon), ui.Spoken(d.say.Say("puzzle.streak")), ui.Number(s.Days).DataSet("streak", true))
}

// dots draws three dots for a date, and fills one for each solved puzzle.
func dots(day progress.Day) app.UI {
	var all strings.Builder
	for number := range puzzle.PerDay {
		fmt.Fprintf(&all, `<i class="%s"></i>`, ui.TextIf(day.Solved(number), "solved"))
	}
	return app.Raw(`<span class="dots">` + all.String() + `</span>`)
}

func solvedCount(say *words.Language, day progress.Day) string {
	return say.Numbered("puzzle.count", day.Count())
}

func (d drawer) strip(s puzzles.Strip) app.UI {
	say, date := d.say, s.Daily.Date
	strip := app.Div().Class("above", "puzzle").DataSet("puzzle", string(s.Stage)).DataSet("setup", s.Setup)
	if date == 0 {
		return strip.Body(gameArt(s.Game), app.B().Body(ui.Text(say.Game(s.Game))))
	}
	var tabs []app.UI
	for number, game := range puzzle.Games(date) {
		open := puzzles.OpenDaily{Date: date, Number: number}
		tabs = append(tabs, d.do.EmptyButton(fmt.Sprint("daily-", date, "-", number), open).Class("ttt-tool").
			Aria("label", say.Numbered("puzzle.numbered", number+1, "game", say.Game(game))).
			Aria("description", ui.TextIf(s.Solved[number], say.Say("puzzle.solved"))).
			Aria("current", ui.Flag(number == s.Daily.Number)).DataSet("done", ui.Flag(s.Solved[number])).
			Body(gameArt(game), ui.Text(say.Game(game))))
	}
	return strip.Role("group").Aria("label", ui.Intl{}.Date(say.Tag(), date.Time(), ui.WholeDate)).Body(tabs...)
}

// calendar shows one month of puzzles. Dates after today cannot be opened.
type calendar struct {
	app.Compo
	Words *words.Language
	Days  progress.Days
	Today puzzle.Date

	do     ui.Do
	cursor puzzle.Date // cursor is the date that the Tab key stops at. The calendar shows its month.
}

func (d drawer) calendar(part puzzles.Calendar) app.UI {
	c := &calendar{Words: d.say, Days: part.Days, Today: part.Today, do: d.do}
	c.moveTo(part.Open)
	return c
}

// month returns the first date of the month that is shown, and the first date of the next month.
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
		ctx.Defer(func(app.Context) { c.JSValue().Call("querySelector", "[data-focus]").Call("focus") })
	}
}

func (c *calendar) Render() app.UI {
	turner := func(id string, icon screen.Icon, to puzzle.Date) app.UI {
		turn := ui.Do(func(play.Action) { c.moveTo(to) })
		button := screen.Button{
			Action: puzzles.OpenDate(to), Label: c.Words.Say("calendar." + id),
			Icon: icon, Look: screen.IconOnly, Absent: !c.offers(to), Repeats: true,
		}
		return turn.Button(button).DataSet("do", id+"-month")
	}
	total := func(name string, n int) app.UI {
		return app.Span().Body(ui.Text(c.Words.Say("calendar."+name)+" "), ui.Number(n).DataSet(name, true))
	}
	best, _ := c.Days.Streaks(c.Today)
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
		turner("previous", screen.PreviousIcon, first-1),
		app.Elem("h3").Aria("live", "polite").Body(ui.Text(c.format(first, ui.MonthAndYear))),
		turner("next", screen.NextIcon, end),
		app.Div().OnKeyDown(c.onKeyDown).Body(cells...),
		app.P().Body(total("best-streak", best), total("solved", c.Days.PuzzleCount())),
	)
}

func (c *calendar) day(date puzzle.Date) app.UI {
	say, day := c.Words, c.Days.On(date)
	description := solvedCount(say, day)
	if day.InTime() {
		description += ", " + say.Say("calendar.counts")
	}
	return c.do.EmptyButton(date.String(), screen.Closing{Then: puzzles.OpenDate(date)}).
		Aria("label", c.format(date, ui.WholeDate)).Aria("description", description).Aria("current", ui.TextIf(date == c.Today, "date")).
		DataSet("counts", ui.Flag(day.InTime())).DataSet("focus", ui.Flag(date == c.cursor)).
		Attr("tabindex", ui.TextIf(date != c.cursor, "-1")).
		Body(ui.Number(date.Time().Day()), dots(day), ui.When(day.InTime(), func() app.UI { return ui.Icon(screen.FlameIcon) }))
}

func (c *calendar) format(date puzzle.Date, form ui.DateForm) string {
	return ui.Intl{}.Date(c.Words.Tag(), date.Time(), form)
}
