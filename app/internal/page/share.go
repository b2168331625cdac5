package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/visit"
	"github.com/tictactoe/tictactoe/app/internal/words/site"
)

// share composes the message only after a name that was just typed has been taken.
func (p *page) share(compose func() visit.Message) {
	p.tellName()
	message := compose()
	browser.Share(site.Message(p.say(), message), browser.LinkTo(message.Fragment),
		func(copied bool) { p.dispatch(func() { p.visit.Passed(message, copied) }) },
		p.dispatched(func() { p.dialog, p.message = copyDialog, message }),
	)
}

// copyByHand is the last resort, where there is no share sheet and no clipboard.
func (p *page) copyByHand() []app.UI {
	input := app.Input().ReadOnly(true).AutoFocus(true).Dir("ltr").Value(browser.LinkTo(p.message.Fragment)).
		OnFocus(func(ctx app.Context, _ app.Event) { ctx.JSSrc().Call("select") }).
		OnCopy(func(app.Context, app.Event) { p.visit.Passed(p.message, true) })
	return []app.UI{field(p.say().Say("share.byHand"), input)}
}
