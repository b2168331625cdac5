package app

import (
	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/save"
)

// keyPrefix and the site's path make the storage key. Sites on GitHub Pages share
// an origin, and two copies of the game may be of different versions.
const keyPrefix = "tictactoe:"

// load reads the save, and adds what was done before the wasm arrived.
func (p *page) load(storage browser.Storage) {
	key := keyPrefix + browser.SiteURL().Get("pathname").String()
	p.store = save.NewStore(storage, key)
	p.notices.storageFault(p.store.Refresh())
	p.table.settings = p.store.State().Settings
	p.takeOver()
}

// refresh takes in what other tabs have saved. They act on their own changes, so
// this tab only shows them.
func (p *page) refresh() {
	p.notices.storageFault(p.store.Refresh())
	state, t := p.store.State(), &p.table
	if !t.match.Shared && t.match != state.Match() {
		t.show(state.Match())
	}
	p.applySettings()
}

func (p *page) save(state save.State) { p.notices.storageFault(p.store.Save(state)) }

// keep is the table's way to storage, or for a shared game to the address. It
// refuses a change to a match that another tab has changed first.
func (p *page) keep(next match.Match) bool {
	p.notices.copied = false
	if now := p.table.match; !now.ComputersTurn() && !now.Over() {
		p.notices.badLink = "" // no timer made this change, so the player has read it and moved on
	}
	if next.Shared {
		p.received = min(p.received, next.Round.Played())
		if !next.ComputersTurn() {
			addressOf(next, p.received).Replace()
		}
		return true
	}
	before := p.table.match
	if p.refresh(); p.table.match != before {
		return false
	}
	p.save(p.store.State().With(next))
	return true
}

// choose changes the game or the opponent of the own match, and returns to it.
func (p *page) choose(change func(*match.Pairing)) {
	pairing := p.table.match.Pairing // what the selects show, in a shared game too
	change(&pairing)
	p.refresh()
	state := p.store.State()
	state.Pairing = pairing
	p.save(state)
	p.backToOwnGame()
}

// configure changes the settings.
func (p *page) configure(change func(*save.Settings)) {
	p.refresh()
	state := p.store.State()
	change(&state.Settings)
	p.save(state)
	p.applySettings()
}

func (p *page) applySettings() {
	if settings := p.store.State().Settings; settings != p.table.settings {
		p.table.settings = settings
		p.table.solve()
		p.applyTheme()
	}
}

func (p *page) applyTheme() { browser.SetTheme(string(p.table.settings.Theme)) }
