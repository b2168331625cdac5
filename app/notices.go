package app

import (
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/save"
)

// notices is what the page has to tell. It stands after the board in the flow of
// the page, where it can neither cover nor move it.
type notices struct {
	damaged, newer, notSaved string // about storage: each stays until dismissed
	warnedNotSaved           bool
	badLink                  string
	copied                   bool // the link to the position on the board
	update                   bool
}

func (n *notices) storageFault(err error) {
	if errors.Is(err, save.ErrDamaged) {
		n.damaged = say.Notices.Damaged
	}
	if errors.Is(err, save.ErrNewer) {
		n.newer = say.Notices.Newer
	}
	if errors.Is(err, save.ErrNotSaved) && !n.warnedNotSaved {
		n.notSaved, n.warnedNotSaved = say.Notices.NotSaved, true
	}
}

func (p *page) noticeList() app.UI {
	alert := func(id string, text *string) app.UI {
		return when(*text != "", func() app.UI {
			return app.Div().Class("notice").Role("alert").Body(
				app.P().Text(*text),
				iconButton(id, say.Notices.Dismiss, closeIcon, func() {
					*text = ""
					p.table.keepFocus()
				}),
			)
		})
	}
	n := &p.notices
	return app.Div().ID("notices").Body(
		alert("dismiss-link", &n.badLink),
		alert("dismiss-damaged", &n.damaged),
		alert("dismiss-newer", &n.newer),
		alert("dismiss-unsaved", &n.notSaved),
		app.Div().Aria("live", "polite").Body(when(n.update, func() app.UI {
			return app.Div().Class("notice news").Body(
				app.P().Text(say.Notices.Update),
				button("reload", p.table.ui.Reload).Text(say.Notices.Reload),
			)
		})),
	)
}
