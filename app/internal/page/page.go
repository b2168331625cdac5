// Package page is this project's site as go-app components. It draws a visit, and
// passes it what the player does.
//
// Start with render.go, which names every part of the page: each has a file. Then
// run.go and mount.go join the page to the browser.
package page

import (
	"context"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/visit"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/app/internal/words/site"
)

// page is the root of this project's site.
type page struct {
	app.Compo

	version  string
	visit    visit.Visit
	language *words.Language // nil until first used, for English
	request  languageRequest
	dialog   dialog
	offline  browser.Offline
	framed   bool // it is the board alone in another site's frame: see frame.go

	// What the dialog is about, for those that need it.
	message   visit.Message
	surrender visit.Surrender
	toForget  savedGame
	byHand    bool // the message could be neither shared nor copied

	ctx      app.Context // set once it is mounted
	document document

	// For starting: see run.go.
	outOfSight                               bool
	phase                                    phase // while out of sight
	takeOver, restoreAddress, restoreStorage func()

	stopPresenting context.CancelFunc // nil unless "Board only" has the screen
}

func (p *page) say() *words.Language {
	if p.language == nil {
		p.language = words.English(ui.Intl{})
	}
	return p.language
}

func (p *page) scene() words.Scene { return site.Scene(p.say(), &p.visit) }

// A dialog is what fills the page's one modal dialog.
type dialog uint8

const (
	noDialog dialog = iota
	menuDialog
	settingsDialog
	resetDialog
	nameXDialog
	nameODialog
	helpDialog
	friendsDialog
	pasteDialog
	shareDialog
	giveUpDialog
	forgetDialog
	installDialog
	calendarDialog
	progressDialog
	addDialog
)

// document is what was last told to the document around the root, which go-app does not manage.
type document struct {
	theme           save.Theme
	title, language string
}

// A languageRequest is a language that is on its way, or did not come. The zero value is none.
type languageRequest struct {
	tag string
	err error
}

// dispatch runs f on the UI goroutine, and then renders.
func (p *page) dispatch(f func()) { ui.Dispatcher(p.ctx)(f) }

// dispatched makes a browser callback that dispatches f.
func (p *page) dispatched(f func()) func() { return func() { p.dispatch(f) } }
