package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/browser"
)

// invitation is under the board until the friend has joined: the row of steps, and the address.
func (p *page) invitation(steps app.UI) app.UI {
	message := p.visit.Invitation()
	return app.Div().Class("invitation").Role("group").Aria("label", p.say().Say("friend.invitation")).Body(
		steps,
		app.P().Dir("ltr").Attr("translate", "no").DataSet("invite", true).Text(browser.LinkTo(message.Fragment)),
	)
}
