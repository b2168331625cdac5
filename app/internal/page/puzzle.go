package page

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// puzzleStrip takes the scoreboard's place. It has the date and its three puzzles, or
// else names the game.
func (p *page) puzzleStrip(m match.Match) app.UI {
	say := p.say()
	strip := app.Div().Class("puzzle").DataSet("puzzle", string(m.Stage())).DataSet("setup", ui.TextIf(m.Stage() != "", link.ToPuzzle(m.AsSet())))
	daily, isDaily := p.visit.CurrentDaily()
	if !isDaily {
		return strip.Body(gameArt(m.Game), app.P().Body(ui.Text(say.Say("puzzle.title")), app.B().Body(ui.Text(say.Game(m.Game)))))
	}
	format := func(form ui.DateForm) app.UI { return ui.Text(ui.Intl{}.Date(say.Tag(), daily.Date.Time(), form)) }
	above := ui.Weekday
	if daily.Date.Time().Year() != p.visit.Today().Time().Year() {
		above = ui.Year
	}
	body := []app.UI{app.P().Body(format(above), app.B().Body(format(ui.DayAndMonth)))}
	for number := range puzzle.PerDay {
		body = append(body, p.puzzleTab(save.Daily{Date: daily.Date, Number: number}, number == daily.Number))
	}
	return strip.Role("group").Aria("label", ui.Intl{}.Date(say.Tag(), daily.Date.Time(), ui.WholeDate)).Body(body...)
}

// puzzleTab opens one of the three, and has its tally in small squares.
func (p *page) puzzleTab(daily save.Daily, current bool) app.UI {
	say, game, tally := p.say(), puzzle.Games(daily.Date)[daily.Number], p.visit.Saved().Attempt(daily).Tally
	var squares strings.Builder
	for _, event := range []byte(tally) {
		fmt.Fprintf(&squares, `<i class="%c"></i>`, event)
	}
	label := say.Say("puzzle.numbered", "number", strconv.Itoa(daily.Number+1), "game", say.Game(game))
	return ui.Button(fmt.Sprint("daily-", daily.Date, "-", daily.Number), func() { p.visit.OpenDaily(daily) }).
		Aria("label", label).Title(label).Aria("description", ui.TextIf(tally.Solved(), say.Say("puzzle.solved"))).
		Aria("current", ui.Flag(current)).DataSet("solved", ui.Flag(tally.Solved())).
		Body(gameArt(game), app.Raw(`<span class="tally">`+squares.String()+`</span>`))
}

// puzzleControls is the row under a puzzle's board. Its last place has a guide while the
// puzzle is open, and then the one obvious next step.
func (p *page) puzzleControls(scene words.Scene) app.UI {
	say, v, m := p.say(), &p.visit, scene.Match
	primary := func(id, label, outline string, press func()) app.UI {
		return ui.Button(id, press).DataSet("primary", true).Body(ui.Icon(outline), ui.Text(label))
	}
	var last app.UI
	switch _, complete := v.DayResult(); {
	case complete && !v.StreakWaits():
		last = primary("result", say.Say("puzzle.share"), sendIcon, func() { p.share(v.ShareResult) })
	case m.Stage() == match.Solved:
		last = primary("next-puzzle", say.Say("puzzle.next"), nextIcon, v.NextPuzzle)
	case m.Stage() == match.Wrong:
		last = primary("retry", say.Say("puzzle.retry"), ui.UndoIcon, v.Table.TryAgain)
	default:
		last = paragraph(say.PuzzleGuide(scene)).Class("caption").Aria("hidden", true) // the status line says it too
	}
	return app.Div().Class("ttt-controls", "with-puzzle").Body(
		ui.Tool("hint", say.Say("button.hint"), ui.HintIcon, scene.CanHint(), v.Table.Hint),
		ui.Tool("restart", say.Say("puzzle.restart"), ui.NewRoundIcon, m.Restart() != m, func() { v.Table.Change(match.Match.Restart) }),
		last,
	)
}
