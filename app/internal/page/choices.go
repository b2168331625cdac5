package page

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/rules"
)

// The opponents and the cards of [screen.Choices] are separate views. One seldom changes when the
// other does, so go-app can skip it.
type (
	opponents screen.Choices
	cards     struct {
		playing   rules.Game
		stars     []match.Stars
		showStars bool
	}
)

func (opponents) IsPart() {}
func (cards) IsPart()     {}

func (d drawer) opponents(row opponents) app.UI {
	say := d.say
	var buttons []app.UI
	for _, o := range match.Opponents() {
		beaten := row.ShowStars && row.Stars[row.Game].Has(o)
		description := say.Both(ui.TextIf(row.Unfinished[o], say.Say("step.finish")), ui.TextIf(beaten, say.Say("star.held")))
		rung := ui.TextIf(o == match.Medium && row.Rung > 0, strconv.Itoa(int(row.Rung)))
		if rung != "" {
			description = say.Both(say.Say("rung.is", "number", rung), description)
		}
		buttons = append(buttons, d.do.EmptyButton(o.String(), screen.ChooseOpponent(o)).Class("ttt-tool").
			DataSet("level", o.String()).Aria("pressed", o == row.Opponent).Aria("description", description).
			DataSet("rung", rung).
			DataSet("waits", ui.Flag(row.Unfinished[o])).
			DataSet("beaten", ui.Flag(beaten)).
			DataSet("suggested", ui.Flag(o != match.Human && o == row.Suggested)).
			Body(
				faceOf(o),
				ui.Text(say.Level(o)),
				ui.When(beaten, func() app.UI { return ui.Icon(screen.StarIcon) }),
				ui.When(rung != "", func() app.UI { return app.Span().Class("rung").Aria("hidden", true).DataSet("number", rung) }),
			))
	}
	if row.Friend.Action != nil {
		buttons = append(buttons, d.do.Button(row.Friend).Aria("label", row.Friend.Label).
			Body(ui.Portrait("", phone), ui.Text(say.Say("level.friend"))))
	}
	return app.Div().Class("opponents").Role("group").Aria("label", say.Say("button.opponent")).
		DataSet("new-star", ui.Flag(row.NewStar)).DataSet("stepped-up", ui.Flag(row.SteppedUp)).Body(buttons...)
}

func (d drawer) cards(c cards) app.UI {
	say := d.say
	var all []app.UI
	for _, g := range rules.Games() {
		stars := c.stars[g].Count()
		card := d.do.EmptyButton(g.String(), screen.ChooseGame(g)).Class("ttt-tool").DataSet("game", g.String()).DataSet("stars", stars).
			Aria("current", ui.Flag(g == c.playing)).Aria("description", ui.TextIf(c.showStars, say.Numbered("star.count", stars)))
		all = append(all, card.Body(
			gameArt(g),
			ui.Text(say.Game(g)),
			ui.When(c.showStars, func() app.UI { return app.Span().Class("stars").Aria("hidden", true) }),
			app.Span().Class("rule", "note").Body(ui.Text(say.Say("goal."+g.String()))),
		))
	}
	return app.Div().Class("cards").Role("group").Aria("label", say.Say("button.games")).Body(all...)
}

// Human opponents are drawn in the colours of X and O: as two faces side by side, or as one face on
// a phone.
const (
	pair = `<circle fill="#63b8ff" cx="33" cy="20" r="14"/><path class="line" d="M31 16v2m8-2v2m-8 6q4 3 8 0"/>` +
		`<circle fill="#ff9d73" cx="15" cy="30" r="14"/><path class="line" d="M11 26v2m8-2v2m-9 6q5 4 10 0"/>`
	phone = `<rect fill="#fff4e4" x="10" y="2" width="28" height="44" rx="6"/><circle fill="#63b8ff" cx="24" cy="22" r="11"/>` +
		`<path class="line" d="M20.5 19v1.5m7-1.5v1.5M20 25q4 3 8 0m-7 15h6"/><path stroke="#2a9d5c" class="line" d="M42 17q3 5 0 10m-36-10q-3 5 0 10"/>`
)

func faceOf(o match.Opponent) app.UI {
	if o == match.Human {
		return ui.Portrait("", pair)
	}
	return ui.Face(o, ui.Calm)
}
