package page

import (
	"fmt"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// puzzleTitle is the date of a date's puzzle. It has the year only if that is not this year.
func (p *page) puzzleTitle() string {
	daily, isDaily := p.visit.CurrentDaily()
	if !isDaily {
		return p.say().Say("puzzle.title")
	}
	form := ui.DayAndMonth
	if daily.Date.Time().Year() != p.visit.Today().Time().Year() {
		form = ui.ShortDate
	}
	return ui.Intl{}.Date(p.say().Tag(), daily.Date.Time(), form)
}

// puzzleStrip takes the score's place. It has a date's three puzzles, or else names the game.
func (p *page) puzzleStrip(m match.Match) app.UI {
	strip := app.Div().Class("above", "puzzle").DataSet("puzzle", string(m.Stage())).DataSet("setup", ui.TextIf(m.Stage() != "", link.ToPuzzle(m.AsSet())))
	daily, isDaily := p.visit.CurrentDaily()
	if !isDaily {
		return strip.Body(gameArt(m.Game), app.B().Body(ui.Text(p.say().Game(m.Game))))
	}
	var tabs []app.UI
	for number := range puzzle.PerDay {
		tabs = append(tabs, p.puzzleTab(save.Daily{Date: daily.Date, Number: number}, number == daily.Number))
	}
	return strip.Role("group").Aria("label", ui.Intl{}.Date(p.say().Tag(), daily.Date.Time(), ui.WholeDate)).Body(tabs...)
}

func (p *page) puzzleTab(daily save.Daily, current bool) app.UI {
	say, game, solved := p.say(), puzzle.Games(daily.Date)[daily.Number], p.visit.Saved().Attempt(daily).Tally.Solved()
	return ui.Button(fmt.Sprint("daily-", daily.Date, "-", daily.Number), func() { p.visit.OpenDaily(daily) }).Class("ttt-tool").
		Aria("label", say.Say("puzzle.numbered", "number", strconv.Itoa(daily.Number+1), "game", say.Game(game))).
		Aria("description", ui.TextIf(solved, say.Say("puzzle.solved"))).Aria("current", ui.Flag(current)).DataSet("solved", ui.Flag(solved)).
		Body(gameArt(game), ui.Text(say.Game(game)))
}

// puzzleControls is the row under a puzzle's board. Its last place has the next step.
func (p *page) puzzleControls(scene words.Scene) app.UI {
	say, v, stage := p.say(), &p.visit, scene.Match.Stage()
	_, isDaily := v.CurrentDaily()
	row := []app.UI{
		ui.Tool("calendar", say.Say("step.calendar"), calendarIcon, !v.BoardOnly(), p.opener(calendarDialog)),
		ui.Tool("hint", say.Say("button.hint"), ui.HintIcon, stage == match.Open, v.Table.Hint),
	}
	switch _, complete := v.DayResult(); {
	case complete && !v.StreakWaits():
		row = append(row, primary("result", say.Say("puzzle.share"), sendIcon, func() { p.share(v.ShareResult) }))
	case stage == match.Solved && (isDaily || !p.framed): // a frame keeps to what its link asked for
		row = append(row, primary("next-puzzle", say.Say("puzzle.next"), nextIcon, v.NextPuzzle))
	case stage == match.Wrong:
		row = append(row, primary("retry", say.Say("puzzle.retry"), ui.UndoIcon, v.Table.TryAgain))
	case !isDaily && !v.BoardOnly(): // it may have just been made, in order to be sent
		send := ui.Button("send-puzzle", func() { p.share(v.Share) }).Body(ui.Icon(sendIcon), ui.Text(say.Say("step.send-puzzle")))
		// The empty text stands where "Try again" did. Otherwise go-app would reuse that
		// button for this one, and the focus would stay there and not return to the board.
		row = append(row, app.Text(""), send)
	}
	return app.Div().Class("ttt-controls", "three").Body(row...)
}
