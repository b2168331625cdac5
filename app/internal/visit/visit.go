// Package visit decides all that the site does around its table: which match is
// open, where it is kept, what the address says, and what the player must be told.
//
// It knows the browser only as a [Device], and is used by one goroutine.
package visit

import (
	"context"

	"github.com/tictactoe/tictactoe/app/internal/live"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/rules"
)

// A Device is what a visit needs of a browser.
type Device struct {
	Storage save.Storage
	Key     string // of the save
	History History
	Lock    Lock
	Clock   live.Clock
	Thinker play.Thinker
	Relay   live.Relay // nil where live play is off

	NewRoom    func() string
	Characters func(string) int // as a reader counts them
	Chime      func(notes ...float64)
}

// History is the tab's entries. A note survives a reload, but is no part of a link.
type History interface {
	Current() (fragment, note string)
	Replace(fragment, note string)
	Push(fragment, note string)
}

// A Lock is held by one tab at a time, and freed when that tab goes.
type Lock interface {
	// Request waits for the lock or, with steal, takes it. It holds it until ctx
	// ends, and until then reports getting it and having it stolen.
	Request(ctx context.Context, steal bool, report func(hasLock bool))
}

// A Visit is one tab's stay. The zero value can be read, and is a first visit.
type Visit struct {
	Table   play.Table
	Notices Notices

	device Device
	store  save.Store
	keeper keeper // of the open match
	lead   lead
	live   *live.Session // of the open match, if it is live

	starred match.Match // the one that earned a star in this tab
}

// A keeper is where the open match lives: see own.go, shared.go and live.go.
type keeper interface {
	play.Keeper
	// refresh shows what other tabs have saved of the match.
	refresh()
	// wake starts again whatever may have stopped while the tab was out of view.
	wake()
}

// Start reads the save, adds what was done before the wasm arrived, and opens the
// match that the address asks for. Unstored is the end of the early log, if storage
// refused it.
func (v *Visit) Start(device Device, unstored string) {
	v.device, v.store = device, *save.NewStore(device.Storage, device.Key)
	v.lead = lead{lock: device.Lock, changed: v.Table.Resume}
	v.Table = play.Table{Clock: device.Clock, Thinker: device.Thinker, OnMove: v.chime}
	v.reload()
	v.takeEarly(unstored)
	v.applySettings()
	v.openAddress()
}

// Saved returns what is kept between visits.
func (v *Visit) Saved() save.State { return v.store.State() }

func (v *Visit) match() match.Match { return v.Table.State().Match }

func (v *Visit) chime(s play.State) {
	if v.Saved().Settings.Sound {
		v.device.Chime(s.Tune()...)
	}
}

// reload reads what other tabs have saved.
func (v *Visit) reload() { v.Notices.storageFault(v.store.Refresh()) }

// update changes the latest save, so that no other tab's change is lost.
func (v *Visit) update(change func(save.State) save.State) {
	v.reload()
	v.takeEarly("")
	v.Notices.storageFault(v.store.Save(change(v.Saved())))
}

// Refresh shows what other tabs have saved.
func (v *Visit) Refresh() {
	v.reload()
	// A tab that is loading can finish its round, but its wasm may never come to save it.
	if v.storedEarly().endsARound() {
		v.takeEarly("")
	}
	v.applySettings()
	v.keeper.refresh()
}

// Wake is for a tab that comes back into view or online.
func (v *Visit) Wake() {
	v.reload()
	v.takeEarly("")
	v.Refresh()
	v.keeper.wake()
}

// open leaves the match on the table for another.
func (v *Visit) open(m match.Match, k keeper) {
	if v.live != nil {
		v.live.Leave()
		v.live = nil
	}
	v.lead.release()
	v.Notices.BadLink, v.Notices.Copied, v.Notices.Sent = nil, "", false
	v.keeper = k
	k.Lead()
	v.Table.Open(m, k)
}

func (v *Visit) openOwn() { v.open(v.Saved().Match(), ownKeeper{v}) }

// BackToOwn leaves a shared or live game for the own match.
func (v *Visit) BackToOwn() {
	v.device.History.Replace("", "")
	v.reload()
	v.openOwn()
}

// ChooseGame changes the game. A game with a friend that has no move yet changes
// with it, and any other gives way to the own match.
func (v *Visit) ChooseGame(game rules.Game) {
	m := v.match()
	if m.HasFriend() && m.Untouched() {
		v.Table.Change(func(m match.Match) match.Match {
			if m.Game != game {
				m = match.Match{Pairing: match.Pairing{Game: game}, Mode: m.Mode, Seat: m.Seat, Round: m.Round.Upto(0), LastSent: m.LastSent.Upto(0)}
			}
			return m
		})
		return
	}
	v.choose(match.Pairing{Game: game, Opponent: m.Opponent})
}

// ResumeGame is ChooseGame against whoever that game was last played against.
func (v *Visit) ResumeGame(game rules.Game) {
	v.reload()
	m := v.match()
	if m.HasFriend() && m.Untouched() {
		v.ChooseGame(game)
		return
	}
	v.choose(v.Saved().Resumed(game, m.Opponent))
}

// ChooseOpponent opens the own match of the game on the board against another opponent.
func (v *Visit) ChooseOpponent(opponent match.Opponent) {
	pairing := match.Pairing{Game: v.match().Game, Opponent: opponent}
	v.update(func(s save.State) save.State { return s.WithLast(pairing) })
	v.choose(pairing)
}

func (v *Visit) choose(pairing match.Pairing) {
	v.update(func(s save.State) save.State {
		s.Pairing = pairing
		return s
	})
	v.BackToOwn()
}

// ResetScores takes a pairing's match back to round 1, unless another tab or the
// Back button has changed the match since the player was asked.
func (v *Visit) ResetScores(asked match.Pairing) {
	if m := v.match(); m.Traits().Saved == match.ByPairing && m.Pairing == asked {
		v.Table.Change(match.Match.Reset)
	}
}
