package page

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
	"rsc.io/qr/coding"

	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/must"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/visit"
)

// invitation is under the board until the friend has joined: the QR code, the row of
// steps beside it, and the address.
func (p *page) invitation(steps app.UI) app.UI {
	message := p.visit.Invitation()
	return app.Div().Class("invitation").Role("group").Aria("label", p.say().Say("friend.invitation")).Body(
		// The dialog has the same code, larger.
		app.Div().Body(ui.When(p.dialog != qrDialog, func() app.UI { return p.qrCode(message) })),
		steps,
		app.P().Dir("ltr").Attr("translate", "no").DataSet("invite", true).Text(browser.LinkTo(message.Fragment)),
	)
}

func (p *page) showQR() {
	p.tellName()
	p.dialog, p.message = qrDialog, p.visit.Share()
	p.visit.Passed(p.message, false)
}

func (p *page) qrSheet() []app.UI {
	if _, fits := qrVersion(browser.LinkTo(p.message.Fragment)); !fits {
		return append([]app.UI{paragraph(p.say().Say("friend.qrTooLong"))}, p.copyByHand()...)
	}
	note := p.say().Say("friend.qrNote")
	if p.visit.OnLoopback() {
		note = p.say().Say("friend.loopback")
	}
	return []app.UI{p.qrCode(p.message), paragraph(note).Class("note")}
}

func (p *page) qrCode(message visit.Message) app.UI {
	return &qrCode{Label: p.say().Say("friend.qr"), Link: browser.LinkTo(message.Fragment)}
}

// A qrCode is black on white in either theme, as not every camera reads it the other way.
// Its white is a shape, because a browser's forced dark mode darkens backgrounds.
type qrCode struct {
	app.Compo
	Label, Link string
}

func (c *qrCode) Render() app.UI {
	const margin = 4 // modules, by the standard
	version, fits := qrVersion(c.Link)
	if !fits {
		return app.Div()
	}
	// This is qr.Encode without package qr, whose pictures would add to the download.
	code := must.Get(must.Get(coding.NewPlan(version, coding.L, 0)).Encode(coding.String(c.Link)))
	var dark strings.Builder
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				fmt.Fprintf(&dark, "M%d %dh1v1h-1z", x+margin, y+margin)
			}
		}
	}
	side := code.Size + 2*margin
	return app.Div().DataSet("qr", true).Role("img").Aria("label", c.Label).Body(
		app.Raw(fmt.Sprintf(`<svg viewBox="0 0 %d %d" aria-hidden="true"><rect width="100%%" height="100%%" fill="#fff"/><path d="%s"/></svg>`, side, side, &dark)),
	)
}

// qrVersion returns the size of the smallest code that holds a link.
func qrVersion(link string) (version coding.Version, fits bool) {
	// This size holds 858 bytes, and has three pixels to a module on a phone's screen.
	const densestToScan = 20
	for version = coding.MinVersion; version <= densestToScan; version++ {
		if coding.String(link).Bits(version) <= 8*version.DataBytes(coding.L) {
			return version, true
		}
	}
	return 0, false
}
