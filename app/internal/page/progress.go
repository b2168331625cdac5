package page

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words/site"
)

// moveProgress has both ways: this device's link, and a place for another's, as an
// installed app has no address bar.
func (p *page) moveProgress() []app.UI {
	say := p.say()
	since := p.visit.MoveProgress().Since
	return slices.Concat(
		[]app.UI{
			paragraph(say.Say("progress.text")),
			app.B().Body(ui.Text(site.Progress(say, p.visit.Saved().Progress()))),
			fault(ui.TextIf(since != 0, say.Say("progress.since", "date", say.Isolate(since.String())))),
		},
		p.linkAndCode(p.visit.MoveProgress),
		[]app.UI{choice("open", linkIcon, say.Say("friend.open"), say.Say("progress.openNote"), p.opener(pasteDialog))},
	)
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
