package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/mode"
	"github.com/tictactoe/tictactoe/app/internal/mode/friends"
	"github.com/tictactoe/tictactoe/app/internal/mode/own"
	"github.com/tictactoe/tictactoe/app/internal/mode/puzzles"
	"github.com/tictactoe/tictactoe/app/internal/mode/shared"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/think"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/visit"
	"github.com/tictactoe/tictactoe/app/internal/words"
)

// entrances is the only list of the modes. A link is offered to each in this order, until one opens
// it.
var entrances = []func(*mode.Tab) mode.Entrance{own.Entrance, shared.Entrance, friends.Entrance, puzzles.Entrance}

// Run starts the site in the browser, replaces the pre-rendered page, and never returns.
func Run(version string) {
	p := &page{version: version}
	if browser.MayBeTapping() {
		p.start.outOfSight = true
		p.warmUp()
	}

	// Once no tap is under way, everything up to OnMount runs in one browser task, so no tap and no
	// other script can come in between.
	browser.WaitOutGesture()
	browser.MakeRoom()
	// The route is whatever path the page was opened at, because the site can be in any folder,
	// with or without a file name.
	app.Route(app.Window().URL().Path, func() app.Composer { return p })
	app.RunWhenOnBrowser()
}

// window wraps the browser in the form that a visit needs. Every callback from it goes through
// [page.applyLater].
func (p *page) window() visit.Window {
	fragment, _ := browser.History{}.Current()
	key, worker := save.KeyPrefix+browser.Folder(), think.Worker(p.applyLater)
	opened, _ := link.Parse(fragment) // A bad link is ignored here, because visit.Start parses it again and tells the player.
	window := visit.Window{
		Device: mode.Device{
			Storage: browser.OpenStorage(), Key: key, Lock: browser.Lock{Name: key, Dispatch: p.applyLater},
			Clock: worker, Thinker: worker, Loopback: browser.OnLoopback(), Hidden: browser.Hidden,
			LinkTo: browser.LinkTo, Random: browser.Random, Characters: browser.Characters, Chime: browser.Chime, Today: browser.Today,
		},
		History: browser.History{}, Version: p.version, Intl: ui.Intl{}, LinkIn: browser.LinkIn,
		Share: browser.Dispatch(p.applyLater).Share, Languages: browser.Languages, LoadLanguage: browser.Dispatch(p.applyLater).LoadLanguage,
		PersistStorage: browser.PersistStorage, CanInstall: browser.CanInstall, Install: browser.Install,
		Reload: browser.Reload, ReloadNewBuild: browser.ReloadNewBuild, FollowMove: browser.FollowMove,
	}
	if url := browser.RelayURL(); url != "" {
		window.Relay, window.RelayHost = browser.Relay{URL: url, Dispatch: p.applyLater}, browser.RelayHost()
	}
	if opened.BoardOnly && browser.InFrame() {
		return window.InFrame()
	}
	return window
}

// OnInit starts the visit before the first render, so that the first render already shows the right
// game.
func (p *page) OnInit() {
	if !p.start.outOfSight {
		p.takeOver()
	}
}

func (p *page) OnMount(ctx app.Context) {
	p.ctx = ctx
	for _, f := range p.start.waiting {
		p.later(f)
	}
	if p.start.outOfSight {
		p.JSValue().Call("remove")
		return
	}
	ctx.PreventUpdate() // There is no need to render again, because the first render is already right.
	p.show()
}

// takeOver starts the visit, with what the player has pressed on the pre-rendered page.
func (p *page) takeOver() {
	p.visit = visit.Start(p.window(), p.language(), browser.HandOver(), entrances...)
}

// language returns the language that the pre-rendered page is in now. That can change until Go
// takes over.
func (p *page) language() *words.Language {
	if p.visit != nil && p.visit.Words.Tag() == browser.Root().Get("lang").String() {
		return p.visit.Words.Language
	}
	if file := browser.LanguageFile(); len(file) > 0 {
		return ui.Must(words.Parse(file, ui.Intl{}))
	}
	return words.English(ui.Intl{})
}

// show replaces the pre-rendered page with this one, and starts passing the browser's events to the
// visit.
func (p *page) show() {
	browser.ShowPage(p.JSValue())
	p.ctx.Defer(func(app.Context) { p.updateDocument(p.visit.Screen()) })
	for name, event := range map[string]mode.Event{
		"popstate": mode.AddressChanged, "storage": mode.StorageChanged,
		"focus": mode.Focused, "online": mode.Woke, "offline": mode.Offline, "pagehide": mode.Leaving,
	} {
		browser.Listen(app.Window(), name, func(app.Value) { p.hearLater(event) })
	}
	browser.WhenVisible(func() { p.hearLater(mode.Woke) })
	browser.Listen(app.Window(), "keydown", p.onKeyDown)
	browser.WhenLanguageComes(func(file []byte) { p.applyLater(func() { p.visit.UseLateLanguage(file) }) })
	browser.WatchInstall(p.ctx.Update)
	browser.Root().Call("setAttribute", "data-ready", "")
}
