package page

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/components"
	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/must"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/think"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/visit"
	"github.com/tictactoe/tictactoe/app/internal/words"
)

// Run takes over from the pre-rendered page and its stand-in, and never returns.
func Run(version string) {
	p, history := &page{version: version}, browser.History{}
	device := p.device()
	if browser.StandingIn() {
		p.warmUp()
	}
	// From here to the first render is one task, so no tap can fall in between.
	unstored := browser.HandOver()
	if file := browser.LanguageFile(); len(file) > 0 {
		p.language = must.Get(words.Parse(file, ui.Intl{}))
	}

	// Go-app panics on a fragment such as "#100%", so it starts without any.
	fragment, note := history.Current()
	history.Replace("", "")
	restoreStorage := browser.HideStorage()
	p.begin = func() {
		history.Replace(fragment, note)
		p.visit.Start(device, unstored)
	}
	p.mounted = func() {
		restoreStorage()
		browser.AfterHandOver()
	}

	// The site may be in any folder, and may be asked for by a file's name.
	app.Route(app.Window().URL().Path, func() app.Composer { return p })
	app.RunWhenOnBrowser()
}

// warmUp runs most of what the first render will, in slices between which the
// stand-in still takes taps. A browser compiles each function when it is first
// called, and all at once that would freeze a phone for most of a second.
func (p *page) warmUp() {
	for _, slice := range []func(){
		func() { p.say() },
		func() { _, _ = save.Decode(save.Encode(save.State{})) },
		func() { _, _ = link.Parse("") },
		func() { app.HTMLString(p.header(match.Match{})) },
		func() { app.HTMLString(components.Parts{Words: p.say()}.Stage()) },
		func() { app.HTMLString(p.playArea(p.scene(), p.visit.Steps())) },
		func() { app.HTMLString(p.Render()) },
	} {
		time.Sleep(time.Millisecond)
		slice()
	}
	time.Sleep(time.Millisecond)
}

// device is the browser, as a visit needs it.
func (p *page) device() visit.Device {
	key, worker := save.KeyPrefix+browser.Folder(), think.Worker(p.dispatch)
	device := visit.Device{
		Storage: browser.OpenStorage(), Key: key,
		History: browser.History{}, Sheet: modalSheet{p}, Lock: browser.Lock{Name: key, Dispatch: p.dispatch},
		Clock: worker, Thinker: worker, Maker: worker,
		RandomHex: browser.RandomHex, Characters: browser.Characters, Chime: browser.Chime,
		Today: browser.Today, KeepStorage: browser.KeepStorage,
	}
	if url := browser.RelayURL(); url != "" {
		device.Relay = browser.Relay{URL: url, Dispatch: p.dispatch}
	}
	return device
}

// OnInit runs before the first render, which therefore shows the right game.
func (p *page) OnInit() { p.begin() }

func (p *page) OnMount(ctx app.Context) {
	p.ctx = ctx
	p.mounted()
	ctx.Defer(func(app.Context) { p.updateDocument() })
	ctx.PreventUpdate() // the first render stands

	browser.WatchAddress(p.dispatched(p.visit.FollowAddress))
	browser.WhenVisible(p.dispatched(p.visit.Wake))
	browser.Listen(app.Window(), "online", func(app.Value) { p.dispatch(p.visit.Wake) })
	browser.Listen(app.Window(), "offline", func(app.Value) { p.dispatch(p.visit.Offline) })
	browser.Listen(app.Window(), "storage", func(app.Value) { p.dispatch(p.visit.Refresh) })
	browser.Listen(app.Window(), "pagehide", func(app.Value) { p.dispatch(p.visit.Leave) })
	browser.Listen(app.Window(), "keydown", p.onKeyDown)
	browser.WhenLanguageComes(func(file []byte) { p.dispatch(func() { p.useLateLanguage(file) }) })
	browser.WatchInstall(ctx.Update)
	browser.Root().Call("setAttribute", "data-ready", "")
}
