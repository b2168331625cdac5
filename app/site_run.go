package app

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/think"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/visit"
	"github.com/tictactoe/tictactoe/app/internal/words"
)

// keyPrefix and the site's path make the storage key. Sites on GitHub Pages share
// an origin, and two copies of the game may be of different versions.
const keyPrefix = "tictactoe:"

// Run starts this project's site in a page that [Shells] made, and never returns.
// Outside a browser it does nothing.
func Run(version string) {
	if !app.IsClient {
		return
	}
	s, history := &page{version: version}, browser.History{}
	device := s.device()
	if browser.StandingIn() {
		s.warmUp()
	}
	// From here to the first render is one task, so no tap can fall in between.
	unstored := browser.HandOver()
	if file := browser.LanguageFile(); len(file) > 0 {
		s.language = must(words.Parse(file, ui.Intl{}))
	}

	// Go-app panics on a fragment such as "#100%", so it starts without any.
	fragment, note := history.Current()
	history.Replace("", "")
	restoreStorage := browser.HideStorage()
	s.begin = func() {
		history.Replace(fragment, note)
		s.visit.Start(device, unstored)
	}
	s.mounted = func() {
		restoreStorage()
		browser.TakenOver()
	}

	// The site may be in any folder, and may be asked for by a file's name.
	app.Route(app.Window().URL().Path, func() app.Composer { return s })
	app.RunWhenOnBrowser()
}

// warmUp runs most of what the first render will, in slices between which the
// stand-in still takes taps. A browser compiles each function when it is first
// called, and all at once that would freeze a phone for most of a second.
func (s *page) warmUp() {
	for _, slice := range []func(){
		func() { s.say() },
		func() { _, _ = save.Decode(save.Encode(save.State{})) },
		func() { _, _ = link.Parse("") },
		func() { app.HTMLString(s.header(match.Match{})) },
		func() { app.HTMLString(Table{Words: s.say()}.Stage()) },
		func() { app.HTMLString(s.table(s.scene(), s.visit.Steps())) },
		func() { app.HTMLString(s.Render()) },
	} {
		time.Sleep(time.Millisecond)
		slice()
	}
	time.Sleep(time.Millisecond)
}

// device is the browser, as a visit needs it.
func (s *page) device() visit.Device {
	key, worker := keyPrefix+browser.Folder(), think.Worker(s.dispatch)
	device := visit.Device{
		Storage: browser.OpenStorage(), Key: key,
		History: browser.History{}, Lock: browser.Lock{Name: key, Dispatch: s.dispatch},
		Clock: worker, Thinker: worker,
		NewRoom: browser.NewRoom, Characters: browser.Characters, Chime: browser.Chime,
	}
	if url := browser.RelayURL(); url != "" {
		device.Relay = browser.Relay{URL: url, Dispatch: s.dispatch}
	}
	return device
}

// OnInit runs before the first render, which therefore shows the right game.
func (s *page) OnInit() { s.begin() }

func (s *page) OnMount(ctx app.Context) {
	s.ctx = ctx
	s.mounted()
	ctx.Defer(func(app.Context) { s.updateDocument() })
	ctx.PreventUpdate() // the first render stands

	browser.WatchAddress(s.dispatched(s.visit.FollowAddress))
	browser.WhenVisible(s.dispatched(s.visit.Wake))
	browser.Listen(app.Window(), "online", func(app.Value) { s.dispatch(s.visit.Wake) })
	browser.Listen(app.Window(), "storage", func(app.Value) { s.dispatch(s.visit.Refresh) })
	browser.Listen(app.Window(), "pagehide", func(app.Value) { s.dispatch(s.visit.Leave) })
	browser.Listen(app.Window(), "keydown", s.onKeyDown)
	browser.WhenLanguageComes(func(file []byte) { s.dispatch(func() { s.useLateLanguage(file) }) })
	browser.WatchInstall(ctx.Update)
	browser.Root().Call("setAttribute", "data-ready", "")
}

// dispatch runs f on the UI goroutine, and then renders.
func (s *page) dispatch(f func()) { ui.Dispatcher(s.ctx)(f) }

// dispatched makes a browser callback that dispatches f.
func (s *page) dispatched(f func()) func() { return func() { s.dispatch(f) } }
