// Package mode defines what a way to play must do, and provides what it needs. Start with mode.go.
//
// The four modes are the packages below this one: own, shared, friends and puzzles. None imports
// another. Each has a [Mode], which lives while it is open, and an [Entrance], which lives as long
// as the page. To add a mode, write those two, and list the entrance in page/run.go.
package mode

import (
	"errors"

	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/screen"
)

// A Mode is a way to play that is open. It embeds a [Base], and overrides what it does differently.
type Mode interface {
	// Do gets each action first. It returns nil if it has handled the action, and otherwise
	// whatever is left to do. Only the mode on top is asked.
	Do(play.Action) play.Action
	// Hear tells the mode of an event. Every open mode is told.
	Hear(Event)

	// Sync is called after every action and event, and after all background work. It makes the mode
	// and the save agree, whichever of them has changed. An error closes the mode, and the player
	// sees it as the reason why the mode's link failed.
	Sync() error
	// Address returns what opens the mode again after a reload.
	Address() Address
	// Describe fills in the screen, and changes nothing else. Only the mode on top is asked.
	Describe(*screen.Screen)
	// DescribeBeneath adds the mode's news to the screen, before the mode on top of it fills that in.
	DescribeBeneath(*screen.Screen)

	// ShareMessage returns a link to whatever is on the board. Anyone may be given it.
	ShareMessage() Message

	State() play.State
	Close()
}

// ErrEnded is what Sync returns to close its mode without any message to the player.
var ErrEnded = errors.New("the mode has ended")

// An Entrance opens a mode: from a link, or from a button that it adds to other modes' screens.
type Entrance interface {
	// Open returns the mode that a link opens, or nil if the link is for another mode. The memo
	// comes from the mode's own [Address] after a reload, and is empty for a link from elsewhere.
	Open(l link.Link, memo string) (Mode, error)
	// Do gets any action that the mode on top has not handled.
	Do(play.Action) play.Action
	// Describe adds to the screen of the mode on top. To add to the menu, the help, the settings
	// or "Share", append to the SheetBody while that sheet is open.
	Describe(*screen.Screen)
}

// An Address is what the tab's history keeps of a mode, so that a reload can open it again.
type Address struct {
	Fragment string // Fragment goes into the address bar. It is empty for the own match.
	Memo     string // Memo is any other state that the mode needs. It stays out of the address bar.
}

// A mode or an entrance returns these actions to ask the visit for something.
type (
	// Open closes all modes, and opens this one.
	Open struct{ Mode Mode }
	// Push opens a mode on top of the bottom one, and closes any other. [screen.Back] then returns
	// to the bottom mode. So at most two modes are open.
	Push struct{ Mode Mode }
	// CannotOpen tells the player why something cannot be opened. Each error has its sentence in
	// visit/notices.go.
	CannotOpen struct{ Err error }
	// ShowLink opens a sheet with a message's link and QR code.
	ShowLink struct{ Message }
	// Send passes a message to the device's share sheet, or else copies it to the clipboard.
	Send struct{ Message }
)

// Passed tells a mode that a message was shared or copied, and so may have left the device.
type Passed struct {
	Message
	Copied bool
}

func (Open) IsAction()       {}
func (Push) IsAction()       {}
func (CannotOpen) IsAction() {}
func (ShowLink) IsAction()   {}
func (Send) IsAction()       {}
func (Passed) IsAction()     {}

// An Event is something that happens to the page, and that the player did not ask for.
type Event uint8

const (
	Woke           Event = iota // Woke means that the page is visible again, or back online.
	Focused                     // Focused means that the player has turned to this window.
	Offline                     // Offline means that the device has lost its network.
	Leaving                     // Leaving means that the page is about to close.
	AddressChanged              // AddressChanged means that the browser has gone to another entry of its history.
	StorageChanged              // StorageChanged means that another tab has saved.
)

// A Message is a link that the player can share.
type Message struct {
	Fragment string
	Title    string      // Title describes the link, in apps that show a title.
	Text     string      // Text, if set, must be sent together with the link.
	Carries  match.Match // Carries is the match that the link takes to a friend, if the link is for that.
}
