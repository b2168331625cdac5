package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/visit"
	"github.com/tictactoe/tictactoe/app/internal/words/site"
)

// moveProgress has both ways: this device's link, and a place for another's, as an
// installed app has no address bar.
func (p *page) moveProgress() []app.UI {
	say := p.say()
	message := p.visit.MoveProgress()
	return []app.UI{
		paragraph(say.Say("progress.text")),
		app.B().Body(ui.Text(site.Progress(say, p.visit.Saved().Progress()))),
		fault(ui.TextIf(message.Since != 0, say.Say("progress.since", "date", say.Isolate(message.Since.String())))),
		app.P().Dir("ltr").Attr("translate", "no").DataSet("progress", true).Text(browser.LinkTo(message.Fragment)),
		app.Div().Class("buttons").Body(
			ui.Button("send-progress", func() { p.share(p.visit.MoveProgress) }).DataSet("primary", true).Body(ui.Icon(sendIcon), ui.Text(say.Say("step.sendLink"))),
			ui.Button("progress-qr", func() { p.dialog, p.message = qrDialog, p.visit.MoveProgress() }).Body(ui.Icon(qrIcon), ui.Text(say.Say("button.qr"))),
		),
		app.P().Class("note", "foot").Aria("live", "polite").Body(ui.Text(ui.TextIf(p.visit.Notices.Copied == visit.MoveProgress, say.Say("share.copied")))),
		choice("open", linkIcon, say.Say("friend.open"), say.Say("progress.openNote"), p.opener(pasteDialog)),
	}
}

func (p *page) addQuestion() []app.UI {
	say := p.say()
	offered, isNew := p.visit.Offered()
	note := say.Say("progress.keeps")
	if !isNew {
		note = say.Say("progress.known")
	}
	return []app.UI{
		app.B().Body(ui.Text(site.Progress(say, offered))),
		paragraph(note),
		answers(say.Say("button.cancel"), p.closeDialog, "add", say.Say("progress.add"), p.closing(p.visit.AddOffered)),
	}
}
