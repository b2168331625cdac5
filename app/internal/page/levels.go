package page

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
)

// levels is a button for each of the computer's characters.
type levels struct {
	app.Compo
	Words              *words.Language
	Playing, Suggested match.Opponent
	Stars              match.Stars // of the game in play

	choose func(match.Opponent)
}

// levelButtons is also on the pre-rendered page, hidden, for the stand-in to show.
func (p *page) levelButtons(m match.Match, suggested match.Pairing) app.UI {
	return ui.When(m.HasLevel() || !app.IsClient, func() app.UI {
		l := &levels{Words: p.say(), Playing: m.Opponent, Stars: p.visit.Saved().Stars(m.Game), choose: p.visit.ChooseLevel}
		if suggested.Game == m.Game {
			l.Suggested = suggested.Opponent
		}
		return l
	})
}

func (l *levels) Render() app.UI {
	say := l.Words
	var buttons []app.UI
	for _, level := range match.Levels() {
		button := ui.Button(level.String(), func() { l.choose(level) }).DataSet("level", level.String()).
			Aria("pressed", level == l.Playing).Aria("description", ui.TextIf(l.Stars.Has(level), say.Say("star.held"))).
			DataSet("beaten", ui.Flag(l.Stars.Has(level))).DataSet("suggested", ui.Flag(level == l.Suggested))
		buttons = append(buttons, button.Body(faceOf(level), ui.Text(say.Level(level)), ui.Icon(starIcon)))
	}
	return app.Div().Class("levels").Role("group").Aria("label", say.Say("level.label")).
		Attr("hidden", ui.Flag(l.Playing == match.Human)).Body(buttons...)
}

// portrait lies on the computer's score card, in place of its name. It too is pre-rendered.
func portrait(m match.Match) app.UI {
	return ui.When(m.HasLevel() || !app.IsClient, func() app.UI {
		return app.Div().Class("portrait").Body(faceOf(cmp.Or(m.Opponent, match.DefaultLevel)))
	})
}
