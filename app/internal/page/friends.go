package page

import (
	"fmt"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/mode/friends"
	"github.com/tictactoe/tictactoe/app/internal/remote"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/app/internal/ui"
)

func (d drawer) connection(c friends.Connection) app.UI {
	return paragraph(c.Text).Class("connection", "note").Aria("live", "polite").DataSet("live", c.Live).DataSet("friend", c.Friend)
}

func (d drawer) bubbles(b friends.Bubble) app.UI {
	said := ui.When(b.Reaction != "", func() app.UI { return &bubble{Said: b, Name: d.say.Say("reaction." + string(b.Reaction))} })
	return app.Div().Class("bubbles").Aria("live", "polite").Body(said)
}

// withFriend draws the foot of a game with a friend. The name field keeps its position among its
// siblings, so that it does not lose the focus if the friend joins while the player is typing.
func (d drawer) withFriend(f friends.Foot) app.UI {
	inviting := f.Invitation != ""
	return app.Div().Class("with-friend").DataSet("inviting", ui.Flag(inviting)).Body(
		ui.When(f.Code, func() app.UI { return &qrCode{Label: d.say.Say("friend.qr"), Link: f.Invitation} }),
		d.draw(f.Send),
		ui.When(f.Reacts, func() app.UI { return d.reactions(f.CanReact) }),
		d.draw(f.AskName),
		d.draw(f.Undo),
		d.draw(f.Relay),
		ui.When(inviting, func() app.UI { return linkText(f.Invitation).DataSet("invite", true) }),
	)
}

func (d drawer) savedGame(g friends.Summary) app.UI {
	if g.PlayedAt != 0 {
		g.Kind += " · " + ui.Intl{}.Ago(d.say.Tag(), time.Since(time.Unix(g.PlayedAt, 0)))
	}
	summary := []app.UI{
		gameArt(g.Game), app.B().Body(ui.Text(g.Title)), ui.Text(g.Standing),
		app.Span().Class("note").Body(ui.Text(g.Kind)),
	}
	if g.Resume == nil {
		return app.Div().Class("saved").Body(app.Div().Body(summary...))
	}
	forget := screen.Button{
		Action: g.Forget, Label: d.say.Say("friend.forget", "game", g.Title),
		Icon: screen.CloseIcon, Look: screen.IconOnly,
	}
	return app.Div().Class("saved").Body(d.do.EmptyButton("resume", g.Resume).Body(summary...), d.do.Button(forget).DataSet("do", "forget"))
}

func (d drawer) reactions(usable bool) app.UI {
	var buttons []app.UI
	for _, r := range remote.Reactions() {
		name := d.say.Say("reaction." + string(r))
		button := d.do.EmptyButton("react-"+string(r), friends.React(r)).Class("ttt-tool").
			DataSet("reaction", string(r)).Aria("label", name).Title(name)
		buttons = append(buttons, button.Aria("disabled", ui.Flag(!usable)).Body(reactionArt(r)))
	}
	return app.Div().Class("reactions").Role("group").Aria("label", d.say.Say("reaction.label")).Body(buttons...)
}

// A bubble shows a reaction. Its CompoID changes with each reaction, so that sending the same one
// twice plays the animation twice.
type bubble struct {
	app.Compo
	Said friends.Bubble
	Name string
}

func (b *bubble) CompoID() string { return fmt.Sprint(b.Said.At, b.Said.Mine) }

func (b *bubble) Render() app.UI {
	said := b.Said
	return app.P().DataSet("by", said.Seat.String()).DataSet("reacted", ui.TextIf(!said.Mine, string(said.Reaction))).
		Body(reactionArt(said.Reaction), ui.Spoken(said.Speaker), ui.Text(b.Name))
}

const face = `<circle cx="12" cy="12" r="10.5"/>`

// reactionDrawings holds each reaction's picture, as SVG on a 24×24 grid.
var reactionDrawings = map[remote.Reaction]string{
	"nice":  `<path class="skin" d="M7 10.5 11 2.5c2.5 0 3.3 2 2.5 6.5h5.5a2.3 2.3 0 0 1 2.3 2.8l-1.5 7.2a2.8 2.8 0 0 1-2.8 2.2H7z"/><path class="cool" d="M2.5 10H7v11.5H2.5z"/>`,
	"wow":   face + `<path d="M6.5 6.7q1.5-1.5 3.2-.9m4.6 0q1.7-.6 3.2.9"/><path class="eyes" d="M8.5 9.8v.4m7-.4v.4"/><ellipse cx="12" cy="16" rx="2.2" ry="2.8"/>`,
	"oops":  face + `<path d="m6.5 8 3 1.7-3 1.7m11-3.4-3 1.7 3 1.7M7.5 16.5l2.2-1.5 2.3 1.5 2.3-1.5 2.2 1.5"/><path class="cool" d="M20.5 1q4.5 6.5 0 6.8-4.5-.3 0-6.8z"/>`,
	"laugh": face + `<path d="M6.5 9.7q1.8-2.7 3.6 0m3.8 0q1.8-2.7 3.6 0"/><path class="mouth" d="M6.5 13h11a5.5 5.5 0 0 1-11 0z"/>`,
}

func reactionArt(r remote.Reaction) app.UI {
	return app.Raw(`<svg class="reaction" viewBox="0 0 24 24" aria-hidden="true">` + reactionDrawings[r] + `</svg>`)
}
