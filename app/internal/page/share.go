package page

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/visit"
	"github.com/tictactoe/tictactoe/app/internal/words/site"
)

// share composes the message only after a name that was just typed has been taken.
func (p *page) share(compose func() visit.Message) {
	p.tellName()
	message := compose()
	browser.Share(p.post(message),
		func(copied bool) { p.dispatch(func() { p.visit.Passed(message, copied) }) },
		p.dispatched(func() { p.dialog, p.message = copyDialog, message }),
	)
}

func (p *page) post(message visit.Message) browser.Post {
	words, url := site.Message(p.say(), message), browser.LinkTo(message.Fragment)
	if message.Purpose == visit.Boast {
		return browser.Post{Text: words, URL: url}
	}
	return browser.Post{Title: words, URL: url}
}

// copyByHand is the last resort, where there is no share sheet and no clipboard.
func (p *page) copyByHand() []app.UI {
	oneLine := strings.ReplaceAll(p.post(p.message).String(), "\n", " ")
	input := app.Elem("input").Attr("readonly", true).Attr("autofocus", true).Dir("ltr").Attr("value", oneLine).
		OnFocus(func(ctx app.Context, _ app.Event) { ctx.JSSrc().Call("select") }).
		OnCopy(func(app.Context, app.Event) { p.visit.Passed(p.message, true) })
	return []app.UI{field(p.say().Say("share.byHand"), input)}
}
