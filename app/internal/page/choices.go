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
			Body(portrait("", phone), ui.Text(say.Say("level.friend"))))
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

// The computer's levels are drawn as a chick, a fox and a dragon, so that a child who cannot read
// can rank them. Each is SVG on a 48×48 grid, and all have their eyes in the same place.
var characters = map[match.Opponent]string{
	match.Easy: `<path fill="#ffd84a" d="M22 13q-4-5 0-6 2 1 2 4 2-5 6-3-1 4-4 5a14.5 14.5 0 1 1-4 0z"/>` +
		`<path fill="#fff" d="m9 33 5 4 5-2 5 4 5-4 5 2 5-4q-1 12-15 12T9 33z"/><path fill="#ff8a2b" d="m20.5 29 3.5-2 3.5 2-3.5 4z"/>`,
	match.Medium: `<path fill="#f5853a" d="M6 4q8 1 12 8h12q4-7 12-8 2 10-1 16l5 9q-9 15-22 15T2 29l5-9Q4 14 6 4z"/>` +
		`<path fill="#fff4e4" d="M2 29q15-3 22 3 7-6 22-3-9 15-22 15T2 29zM10 9l4 4-4 3zm28 0-4 4 4 3z"/><path fill="#33251c" d="M21.5 31h5L24 34z"/>`,
	match.Expert: `<path fill="#e5484d" d="M9 17 1 14l3 8-3 7 8 1zm30 0 8-3-3 8 3 7-8 1zM20 10l4-7 4 7z"/>` +
		`<path fill="#fff4e4" d="M11 15Q5 9 7 1q4 7 11 9zm26 0q6-6 4-14-4 7-11 9z"/>` +
		`<path fill="#a583f2" d="M24 9q16 0 16 15l2 11q0 11-18 11T6 35l2-11Q8 9 24 9z"/>` +
		`<path fill="#fff" d="m12 35 2 7 3-5zm24 0-2 7-3-5z"/><path class="line" d="m13 17.5 8 3.5m14-3.5-8 3.5M20.5 31h1m5 0h1"/>`,
}

// expressions holds a face for each of the computer's moods, and the stylesheet shows the right
// one.
const expressions = `<g class="calm"><path class="eyes" d="M17.5 24v1m13-1v1"/><path class="mouth" d="M19 37q5 3.5 10 0"/></g>` +
	`<g class="thinking"><path class="eyes" d="M19 22.5v.5m13-.5v.5"/><path class="mouth" d="m21 38.5 6-1"/>` +
	`<rect fill="#fff" x="28" y="-3" width="22" height="11" rx="5.5"/><path class="thought" d="M33.5 2.5h0m5.5 0h0m5.5 0h0"/></g>` +
	`<g class="won"><path d="M14 26q3.5-5 7 0m6 0q3.5-5 7 0"/><path class="mouth" fill="#33251c" d="M18.5 36h11q-1 6-5.5 6t-5.5-6z"/></g>` +
	`<g class="lost"><path d="m14.5 22 5 2.5-5 2.5m19-5-5 2.5 5 2.5"/><path class="mouth" d="M19.5 40q4.5-4 9 0"/>` +
	`<path fill="#63b8ff" d="M36 26q6 8 0 8.5-6-.5 0-8.5z"/></g>`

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
		return portrait("", pair)
	}
	return portrait(o.String(), characters[o]+expressions)
}

func portrait(class, drawing string) app.UI {
	return app.Raw(`<svg class="face ` + class + `" viewBox="0 0 48 48" aria-hidden="true">` + drawing + `</svg>`)
}
