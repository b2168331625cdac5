package page

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
	"rsc.io/qr/coding"

	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/visit"
)

func (d drawer) linkCard(c visit.LinkCard) app.UI {
	note := "friend.qrNote"
	_, fits := qrVersion(c.URL)
	switch {
	case c.Dead:
		note = "notice.gone"
	case !fits:
		note = "friend.qrTooLong"
	case c.Loopback:
		note = "friend.loopback"
	}
	copied := func(app.Context, app.Event) { d.do(visit.CopiedByHand) }
	return app.Div().Class("link-card").Body(
		ui.When(fits && !c.Dead, func() app.UI { return &qrCode{Label: d.say.Say("friend.qr"), Link: c.URL} }),
		paragraph(d.say.Say(note)).Class("note"),
		linkText(browser.Copyable(c.Text, c.URL)).DataSet("progress", ui.Flag(c.IsProgress)).
			DataSet("focus", ui.Flag(c.ByHand)).OnCopy(copied),
		d.draw(c.Send),
		paragraph(c.Result).Class("note", "result").Aria("live", "polite"),
	)
}

// linkText draws a link as text that selects itself when it gets the focus, so that the player can
// copy it.
func linkText(text string) app.HTMLP {
	return app.P().Class("link", "note").Dir("ltr").Attr("translate", "no").TabIndex(0).Text(text).
		OnFocus(func(ctx app.Context, _ app.Event) {
			app.Window().Call("getSelection").Call("selectAllChildren", ctx.JSSrc())
		})
}

// A qrCode is black on white in both themes, because not every camera reads white on black. The
// white is an SVG shape and not a background, because a browser's forced dark mode darkens
// backgrounds.
type qrCode struct {
	app.Compo
	Label, Link string
}

func (c *qrCode) Render() app.UI {
	const margin = 4 // The QR standard asks for a margin of four squares.
	version, fits := qrVersion(c.Link)
	if !fits {
		return app.Div()
	}
	// This does what qr.Encode does. Package qr is not imported, because its image code would add
	// to the download.
	code := ui.Must(ui.Must(coding.NewPlan(version, coding.L, 0)).Encode(coding.String(c.Link)))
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

// qrVersion returns the smallest size of QR code that holds a link, or false if the link is too
// long to scan.
func qrVersion(link string) (version coding.Version, fits bool) {
	// A QR code of this size holds 858 bytes. Its squares are three pixels wide on a phone, and
	// smaller squares do not scan.
	const densestToScan = 20
	for version = coding.MinVersion; version <= densestToScan; version++ {
		if coding.String(link).Bits(version) <= 8*version.DataBytes(coding.L) {
			return version, true
		}
	}
	return 0, false
}
