// Package mode says what a way to play must do, and gives it what it needs.
//
// The packages below this one are the four ways: own, shared, friends and puzzles. None imports
// another. Each has a [Mode], which lives while it is open, and an [Entrance], which lives as
// long as the page. To add one, write those two, and list them in page/modes.go.
package mode

import (
	"errors"

	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/screen"
)

// A Mode is a way to play that is open. It embeds a [Table], and overrides what it does differently.
type Mode interface {
	// Do takes an action before anyone else does. It returns nil if it has dealt with the action,
	// and otherwise what is left to do. Only the mode on top is asked.
	Do(play.Action) play.Action
	// Sync follows every action, and all background work. It makes the mode and the save agree,
	// whichever has changed. An error closes the mode, and is shown as the fault of its link.
	Sync() error
	// Address returns what opens the mode again after a reload.
	Address() Address
	// Describe fills in the screen, and changes nothing else. Only the mode on top is asked.
	Describe(*screen.Screen)

	State() play.State
	Close()
}

// ErrEnded is the error of a Sync that the player need not be told of.
var ErrEnded = errors.New("the mode has ended")

// An Entrance is the ways into a mode: its links, and its buttons on other modes' screens.
type Entrance interface {
	// Open returns the mode that a link opens, or nil if the link is another mode's.
	// The note is that of the mode's own [Address], or empty for a link from elsewhere.
	Open(l link.Link, note string) (Mode, error)
	// Do takes what the mode on top has left to do.
	Do(play.Action) play.Action
	// Describe adds to the screen of the mode on top. To add to the menu, the help, the settings
	// or "Share", append to the SheetBody while that sheet is open.
	Describe(*screen.Screen)
}

// An Address is a mode as the tab's history keeps it.
type Address struct {
	Fragment string // for the address bar, and empty for the own match
	Note     string // whatever else the mode needs, which is no part of a link
}

// What a mode or an entrance can ask of the visit.
type (
	// Open closes all modes, and opens this one.
	Open struct{ Mode Mode }
	// Push keeps the bottom mode, closes any other, and opens this one on top. [screen.Back]
	// returns to the bottom mode. So at most two are open.
	Push struct{ Mode Mode }
	// Refuse tells the player why something cannot be opened. Each error has its sentence in visit/notices.go.
	Refuse struct{ Err error }
	// ShowLink opens a sheet with a message's link and QR code.
	ShowLink struct{ Message }
	// Send passes a message to the share sheet, or else to the clipboard.
	Send struct{ Message }
)

// Passed is the news that a message may have left the device.
type Passed struct {
	Message
	Copied bool
}

// The news of the page itself.
const (
	Woke    play.Press = "woke"    // it has come back into view, or online
	Offline play.Press = "offline" // the device has lost its network
	Leaving play.Press = "leaving" // it is about to go
)

// A Message is a link to pass on.
type Message struct {
	Fragment string
	Title    string      // says what the link is, in the apps that show a title
	Text     string      // has to arrive with the link, if set
	Carries  match.Match // to a friend, if that is what the link is for
}
