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
	"github.com/tictactoe/tictactoe/app/internal/progress"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// A Device is what a visit needs of a browser.
type Device struct {
	Storage save.Storage
	Key     string // of the save
	History History
	Sheet   Sheet
	Lock    Lock
	Clock   live.Clock
	Thinker play.Thinker
	Maker   Maker
	Relay   live.Relay // nil where live play is off

	Loopback bool // the site has an address, such as localhost, that no other device can open

	RandomHex   func(digits int) string
	Characters  func(string) int // as a reader counts them
	Chime       func(notes ...float64)
	Today       func() puzzle.Date
	KeepStorage func() // asks the browser not to evict it
}

// History is the tab's entries. Each has a note about its game, and a tag for finding it
// again. Both survive a reload, but are no part of a link.
type History interface {
	Current() (fragment, note string)
	Replace(fragment, note string)
	// Push adds a copy of the current entry, so that Back returns to it.
	Push()
	Back()
	Tag() string
	SetTag(string)
}

// A Visit is one tab's stay. The zero value can be read, and is a first visit.
type Visit struct {
	Table   play.Table
	Notices Notices

	device Device
	store  save.Store
	keeper keeper // of the open match
	lead   lead
	entry  entry
	friend *friendKeeper // in a game with a friend, or a detour from one
	origin *origin       // in a detour

	earlyTaken  earlyLog // is in the state in memory, and stays in storage until that state is saved
	askedToKeep bool     // the browser was asked not to evict the save

	view          view
	starred       match.Match        // the one that has just earned a star in this tab
	offered       progress.Progress  // by a link
	stopPreparing context.CancelFunc // a puzzle
}

// A keeper is where the open match lives: see own.go, by_address.go, friend.go,
// tryout.go, puzzle.go and daily.go.
type keeper interface {
	play.Keeper
	// refresh shows what other tabs have saved of the match.
	refresh()
	// wake starts again whatever may have stopped while the tab was out of view.
	wake()
}

// Saved returns what is kept between visits.
func (v *Visit) Saved() save.State { return v.store.State() }

func (v *Visit) match() match.Match { return v.Table.State().Match }

// open leaves the match on the table for another.
func (v *Visit) open(m match.Match, k keeper) {
	v.leaveMatch()
	v.show(m, k)
}

func (v *Visit) leaveMatch() {
	v.Leave()
	v.lead.release()
	v.friend, v.origin = nil, nil
}

// show is open, but stays in a live game's room, and keeps other tabs from starting a round.
func (v *Visit) show(m match.Match, k keeper) {
	if v.stopPreparing != nil {
		v.stopPreparing()
	}
	if v.keeper != nil {
		v.starred = match.Match{} // or it would be earned again on the way back
	}
	v.Notices.leaveMatch()
	v.keeper = k
	k.Lead()
	v.Table.Open(m, k)
	v.noteOutcomes()
}
