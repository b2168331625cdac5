package page

import (
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/live"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words/site"
)

// notices is what the page has to tell.
func (p *page) notices() app.UI {
	say, n, state := p.say(), &p.visit.Notices, p.visit.Status()
	notice := func(role, message string, actions ...app.UI) app.HTMLDiv {
		return app.Div().Class("notice").Role(role).Body(append([]app.UI{app.P().Body(ui.Text(message))}, actions...)...)
	}
	dismisser := func(id string, dismiss func()) app.UI {
		return ui.IconButton("dismiss-"+id, say.Say("button.dismiss"), closeIcon, dismiss)
	}
	dismissible := func(id, message string, dismiss func()) app.HTMLDiv {
		return notice("alert", message, dismisser(id, dismiss))
	}
	flagged := func(shown *bool, key string) app.UI {
		return ui.When(*shown, func() app.UI { return dismissible(key, say.Say(key), func() { *shown = false }) })
	}
	untilRead := func(holds bool, read *bool, id, message string) app.UI {
		return ui.When(holds && !*read, func() app.UI { return dismissible(id, message, func() { *read = true }) })
	}
	meanwhile := site.Meanwhile(say, &p.visit)
	damage, saveErr := p.visit.Damage(), p.visit.SaveErr()
	reload := ui.Button("reload", p.ctx.Reload).Body(ui.Text(say.Say("notice.reload")))
	return app.Div().ID("notices").Body(
		ui.When(n.Added && !p.visit.AddedIsStored(), func() app.UI { return flagged(&n.Added, "progress.notKept") }),
		ui.When(n.BadLink != nil, func() app.UI {
			return dismissible("link", say.Say("link.bad", "cause", site.LinkFault(say, n.BadLink)), func() { n.BadLink = nil })
		}),
		ui.When(state.Troubled() && (!n.TroubleRead || state.Connection == live.Paused), func() app.UI {
			action := dismisser("trouble", func() { n.TroubleRead = true })
			if state.Connection == live.Paused {
				action = ui.Button("go-live", p.visit.GoLive).Body(ui.Text(say.Say("friend.live")))
			}
			return notice("alert", site.Trouble(say, state.Connection, browser.RelayHost()), action).Class("trouble")
		}),
		ui.When(state.Friend == live.Newer, func() app.UI { return notice("alert", say.Say("relay.outdated"), reload) }),
		ui.When(state.Friend == live.Ahead, func() app.UI {
			return notice("alert", say.Say("relay.ahead"), ui.Button("catch-up", p.visit.CatchUp).Body(ui.Text(say.Say("relay.catchUp"))))
		}),
		flagged(&n.WrongClock, "notice.clock"),
		flagged(&n.OldLink, "notice.oldLink"),
		flagged(&n.OtherDevice, "notice.otherDevice"),
		ui.When(damage.Found, func() app.UI { return dismissible("damaged", site.Damage(say, damage), p.visit.DismissDamage) }),
		untilRead(errors.Is(saveErr, save.ErrNewer), &n.NewerRead, "newer", say.Say("notice.newer")),
		untilRead(errors.Is(saveErr, save.ErrNotSaved), &n.NotSavedRead, "not-saved", say.Say("notice.notSaved")),
		ui.When(p.offline.Moved, func() app.UI {
			return notice("alert", say.Say("notice.moved"), ui.Button("follow", func() { browser.FollowMove(p.visit.ProgressToTake()) }).Body(ui.Text(say.Say("notice.follow"))))
		}),
		app.Div().Class("news").Aria("live", "polite").Body(
			ui.When(p.offline.Newer && state.Friend != live.Newer, func() app.UI { return notice("", say.Say("notice.update"), reload) }),
			ui.When(n.Added && p.visit.AddedIsStored(), func() app.UI {
				return notice("", say.Say("progress.added"), dismisser("added", func() { n.Added = false }))
			}),
			ui.When(meanwhile != "", func() app.UI { return notice("", meanwhile) }),
			ui.When(p.visit.OffersInvitation(), func() app.UI {
				resume := ui.Button("invitation", func() { p.visit.Resume(n.Invitation) }).Body(ui.Text(say.Say("notice.resume")))
				return notice("", say.Say("notice.invitation"), resume, dismisser("invitation", func() { n.Invitation = "" }))
			}),
		),
	)
}
