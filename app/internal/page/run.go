package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/think"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/visit"
	"github.com/tictactoe/tictactoe/app/internal/words"
)

// Run takes over from the pre-rendered page and its stand-in, and never returns.
func Run(version string) {
	p, history := &page{version: version}, browser.History{}
	if browser.StandingIn() {
		p.outOfSight = true
		p.warmUp()
	}
	device := p.device()
	address, _ := history.Current()
	if opened, _ := link.Parse(address); opened.BoardOnly && browser.InFrame() {
		p.framed, device = true, inFrame(device)
	}
	p.takeOver = func() {
		unstored := browser.HandOver()
		p.readLanguage()
		p.visit.Start(device, unstored)
	}

	// From here to OnMount is one task, so no tap and no other script can fall in between.
	browser.WaitOutGesture()
	browser.MakeRoom()
	// Go-app panics on a fragment such as "#100%", so it starts without any.
	fragment, note := history.Current()
	history.Replace("", "")
	p.restoreAddress = func() { history.Replace(fragment, note) }
	p.restoreStorage = browser.HideStorage()

	// The site may be in any folder, and may be asked for by a file's name.
	app.Route(app.Window().URL().Path, func() app.Composer { return p })
	app.RunWhenOnBrowser()
}

// readLanguage adopts that of the stand-in's page, which can change until the take-over.
func (p *page) readLanguage() {
	if browser.Root().Get("lang").String() == p.say().Tag() {
		return
	}
	if file := browser.LanguageFile(); len(file) > 0 {
		p.language = ui.Must(words.Parse(file, ui.Intl{}))
	} else {
		p.language = nil
	}
}

// device is the browser, as a visit needs it.
func (p *page) device() visit.Device {
	key, worker := save.KeyPrefix+browser.Folder(), think.Worker(p.dispatch)
	device := visit.Device{
		Storage: browser.OpenStorage(), Key: key,
		History: browser.History{}, Sheet: modalSheet{p}, Lock: browser.Lock{Name: key, Dispatch: p.dispatch},
		Clock: worker, Thinker: worker, Maker: worker,
		RandomHex: browser.RandomHex, Characters: browser.Characters, Chime: browser.Chime,
		Today: browser.Today, KeepStorage: browser.KeepStorage, Loopback: browser.OnLoopback(),
	}
	if url := browser.RelayURL(); url != "" {
		device.Relay = browser.Relay{URL: url, Dispatch: p.dispatch}
	}
	return device
}

// OnInit runs before the first render, which therefore shows the right game.
func (p *page) OnInit() {
	p.restoreAddress()
	if !p.outOfSight {
		p.takeOver()
	}
}

func (p *page) OnMount(ctx app.Context) {
	p.ctx = ctx
	p.restoreStorage()
	browser.StopRouter()
	if p.outOfSight {
		p.JSValue().Call("remove")
		return
	}
	ctx.PreventUpdate() // the first render stands
	p.show()
}

// show puts the page in place of the stand-in's, and joins it to the browser.
func (p *page) show() {
	browser.ShowPage(p.JSValue())
	p.ctx.Defer(func(app.Context) { p.updateDocument() })

	browser.WhenVisible(p.dispatched(p.visit.Wake))
	browser.Listen(app.Window(), "popstate", func(app.Value) { p.dispatch(p.visit.FollowAddress) })
	browser.Listen(app.Window(), "online", func(app.Value) { p.dispatch(p.visit.Wake) })
	browser.Listen(app.Window(), "offline", func(app.Value) { p.dispatch(p.visit.Offline) })
	browser.Listen(app.Window(), "storage", func(app.Value) { p.dispatch(p.visit.Refresh) })
	browser.Listen(app.Window(), "pagehide", func(app.Value) { p.dispatch(p.visit.Leave) })
	browser.Listen(app.Window(), "keydown", p.onKeyDown)
	browser.WhenLanguageComes(func(file []byte) { p.dispatch(func() { p.useLateLanguage(file) }) })
	browser.WatchInstall(p.ctx.Update)
	browser.Root().Call("setAttribute", "data-ready", "")
}
