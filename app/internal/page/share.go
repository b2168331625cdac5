package page

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/visit"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/app/internal/words/site"
	"github.com/tictactoe/tictactoe/rules"
)

// share composes the message only after a name that was just typed has been taken.
func (p *page) share(compose func() visit.Message) {
	p.takeTypedName()
	message := compose()
	browser.Share(p.post(message),
		func(copied bool) { p.dispatch(func() { p.passed(message, copied) }) },
		p.dispatched(func() { p.dialog, p.message, p.byHand = cmp.Or(p.dialog, shareDialog), message, true }),
	)
}

func (p *page) passed(message visit.Message, copied bool) {
	p.byHand = false
	p.visit.Passed(message, copied)
}

func (p *page) post(message visit.Message) browser.Post {
	text, url := site.Message(p.say(), message), browser.LinkTo(message.Fragment)
	if message.Purpose == visit.Boast {
		return browser.Post{Text: text, URL: url}
	}
	return browser.Post{Title: text, URL: url}
}

func (p *page) openShare() {
	p.takeTypedName()
	p.dialog, p.message = shareDialog, p.visit.Share()
	p.visit.ShowedCode(p.message)
	if !p.framed { // a frame has no way back from a puzzle
		p.visit.Table.LookForWin()
	}
}

func (p *page) shareSheet() []app.UI {
	say, t := p.say(), &p.visit.Table
	body := p.linkAndCode(func() visit.Message { return p.message })
	switch win := t.State().View.Win; {
	case win.Goal > 0:
		return append(body, ui.Button("make-puzzle", p.closing(t.MakePuzzle)).Body(ui.Icon(puzzleIcon), ui.Text(say.Say("puzzle.make"))))
	case win.For != rules.Nobody:
		return append(body, paragraph(say.Say("puzzle.tooLong", "mark", words.Mark(win.For))).Class("note"))
	default:
		return body
	}
}

// linkAndCode is a message's QR code, its link, and the button that sends it.
func (p *page) linkAndCode(compose func() visit.Message) []app.UI {
	say, message := p.say(), compose()
	post, note := p.post(message), say.Say("friend.qrNote")
	_, fits := qrVersion(post.URL)
	if !fits {
		note = say.Say("friend.qrTooLong")
	} else if p.visit.OnLoopback() {
		note = say.Say("friend.loopback")
	}
	result := ui.TextIf(p.visit.Notices.Copied == message.Purpose, site.Copied(say, message.Purpose))
	if p.byHand {
		result = say.Say("share.byHand")
	}
	copied := func(app.Context, app.Event) { p.passed(compose(), true) }
	return []app.UI{
		ui.When(fits, func() app.UI { return &qrCode{Label: say.Say("friend.qr"), Link: post.URL} }),
		paragraph(note).Class("note"),
		linkText(post.String()).DataSet("progress", ui.Flag(message.Purpose == visit.MoveProgress)).Attr("autofocus", ui.Flag(p.byHand)).OnCopy(copied),
		primary("send-link", say.Say("step.sendLink"), sendIcon, func() { p.share(compose) }),
		paragraph(result).Class("note", "result").Aria("live", "polite"),
	}
}

// linkText selects itself at a tap or a Tab, to be copied by hand.
func linkText(text string) app.HTMLP {
	return app.P().Class("link", "note").Dir("ltr").Attr("translate", "no").TabIndex(0).Text(text).
		OnFocus(func(ctx app.Context, _ app.Event) {
			app.Window().Call("getSelection").Call("selectAllChildren", ctx.JSSrc())
		})
}
