package page

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/friend"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
)

const face = `<circle cx="12" cy="12" r="10.5"/>`

// reactionDrawings are SVG on a grid of 24.
var reactionDrawings = map[friend.Reaction]string{
	"nice":  `<path class="skin" d="M7 10.5 11 2.5c2.5 0 3.3 2 2.5 6.5h5.5a2.3 2.3 0 0 1 2.3 2.8l-1.5 7.2a2.8 2.8 0 0 1-2.8 2.2H7z"/><path class="cool" d="M2.5 10H7v11.5H2.5z"/>`,
	"wow":   face + `<path d="M6.5 6.7q1.5-1.5 3.2-.9m4.6 0q1.7-.6 3.2.9"/><path class="eyes" d="M8.5 9.8v.4m7-.4v.4"/><ellipse cx="12" cy="16" rx="2.2" ry="2.8"/>`,
	"oops":  face + `<path d="m6.5 8 3 1.7-3 1.7m11-3.4-3 1.7 3 1.7M7.5 16.5l2.2-1.5 2.3 1.5 2.3-1.5 2.2 1.5"/><path class="cool" d="M20.5 1q4.5 6.5 0 6.8-4.5-.3 0-6.8z"/>`,
	"laugh": face + `<path d="M6.5 9.7q1.8-2.7 3.6 0m3.8 0q1.8-2.7 3.6 0"/><path class="mouth" d="M6.5 13h11a5.5 5.5 0 0 1-11 0z"/>`,
}

func reactionArt(r friend.Reaction) app.UI {
	return app.Raw(`<svg class="reaction" viewBox="0 0 24 24" aria-hidden="true">` + reactionDrawings[r] + `</svg>`)
}

func reactionButtons(say *words.Language, ok bool, react func(friend.Reaction)) app.UI {
	var buttons []app.UI
	for _, r := range friend.Reactions() {
		name := say.Say("reaction." + string(r))
		button := ui.Button("react-"+string(r), func() { react(r) }).Class("ttt-tool").DataSet("reaction", string(r)).Aria("label", name).Title(name)
		buttons = append(buttons, ui.Usable(button, ok).Body(reactionArt(r)))
	}
	return app.Div().Class("reactions").Role("group").Aria("label", say.Say("reaction.label")).Body(buttons...)
}

// bubbles lies over the scoreboard, and has what each side has just said on its card.
func (p *page) bubbles(scene words.Scene) app.UI {
	say, g := p.say(), p.visit.FriendGame()
	of := func(seat rules.Mark) app.UI {
		r := g.Reaction(seat)
		return ui.When(r != "", func() app.UI {
			return &bubble{
				Reaction: r, Name: say.Say("reaction." + string(r)), Speaker: say.Name(scene, seat),
				seat: seat, mine: seat == g.Seat, at: g.Player(seat).ReactedAt,
			}
		})
	}
	return app.Div().Class("bubbles").Aria("live", "polite").Body(of(rules.X), of(rules.O))
}

// A bubble is replaced for each reaction, so that the same one twice pops up twice.
type bubble struct {
	app.Compo
	Reaction      friend.Reaction
	Name, Speaker string

	seat rules.Mark
	mine bool
	at   friend.Moment
}

func (b *bubble) CompoID() string { return fmt.Sprint(b.at, b.mine) }

func (b *bubble) Render() app.UI {
	return app.P().DataSet("by", b.seat.String()).DataSet("reacted", ui.TextIf(!b.mine, string(b.Reaction))).
		Body(reactionArt(b.Reaction), ui.Spoken(b.Speaker), ui.Text(b.Name))
}
