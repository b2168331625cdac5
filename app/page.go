package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/save"
)

// page is the root of the site. It alone owns storage, the address and the keys
// that work anywhere.
type page struct {
	app.Compo

	version string
	table   table
	store   *save.Store
	arrival browser.Address // where the page was opened
	focus   string          // selects what had the focus before the wasm arrived

	received int // how many moves a shared game had when it was opened
	notices  notices
	dialog   dialog
	offline  bool // the whole site is cached
}

// Run starts this project's site in the page that [Prerender] made, and never
// returns. Outside a browser it does nothing.
func Run(version string) {
	if !app.IsClient {
		return
	}
	p := &page{version: version, arrival: browser.CurrentAddress()}
	p.table.keep = p.keep
	p.load(browser.OpenStorage())

	// Go-app panics on a fragment such as "#100%", so it starts without any.
	browser.Address{}.Replace()
	// Any path will do: the site may be in any folder, and may be asked for as index.html.
	app.RouteWithRegexp(".*", func() app.Composer { return p })
	app.RunWhenOnBrowser()
}

// OnInit runs before the first render, which therefore shows the right game.
func (p *page) OnInit() {
	p.arrival.Replace()
	p.followAddress()
}

func (p *page) OnMount(ctx app.Context) {
	p.table.start(ctx)
	p.applyTheme()
	p.restoreFocus()

	browser.WatchAddress(p.dispatched(p.followAddress))
	browser.WhenVisible(p.dispatched(p.refresh))
	browser.Listen(app.Window(), "storage", func(app.Value) { p.dispatch(p.refresh) })
	browser.Listen(app.Window(), "keydown", p.onKeyDown)
	browser.WatchInstall(ctx.Update)
	browser.Root().Call("setAttribute", "data-ready", "")

	browser.KeepOffline(func(cached, newer bool) {
		p.dispatch(func() { p.offline, p.notices.update = cached, newer })
	})
}

// dispatch runs f on the UI goroutine, and then renders.
func (p *page) dispatch(f func()) { p.table.ui.Dispatch(func(app.Context) { f() }) }

// dispatched makes a browser callback that dispatches f.
func (p *page) dispatched(f func()) func() { return func() { p.dispatch(f) } }

func (p *page) Render() app.UI {
	t := &p.table
	return app.Div().Class("page").Body(
		&header{page: p, Pairing: t.match.Pairing},
		app.Main().Body(
			app.Div().Class("play").Body(
				app.Div().Body(
					app.Div().Attr("hidden", flag(t.match.Shared)).Body(t.scoreBoard()),
					when(t.match.Shared, p.sharedBanner),
				),
				t.status(),
				t.board(),
				t.controls(),
			),
			app.Div().Class("side").Body(
				p.noticeList(),
				p.nextSteps(),
				when(t.match.Begun(), t.moveList),
				p.coach(),
				&extras{
					page: p, Game: t.match.Game, Shared: t.match.Shared, Copied: p.notices.copied,
					Offline: p.offline, Installable: browser.CanInstall(),
				},
			),
		),
		p.dialogElement(),
	)
}
