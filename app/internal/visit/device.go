package visit

import (
	"context"

	"github.com/tictactoe/tictactoe/app/internal/mode"
	"github.com/tictactoe/tictactoe/app/internal/words"
)

// A Device is what a visit needs of a browser, beyond what its modes need.
type Device struct {
	mode.Device
	History History
	Version string
	Intl    words.Intl

	// Share calls passed once a link has gone to the share sheet or the clipboard, or byHand if
	// it can go to neither. If the player closes the share sheet, it calls nothing.
	Share func(title, text, url string, passed func(copied bool), byHand func())

	Languages func() []words.Named
	// LoadLanguage calls done with no file if it fails. Outdated is then whether the host has a newer build.
	LoadLanguage func(tag string, done func(file []byte, outdated bool))

	KeepStorage            func()      // asks the browser not to evict the save
	CanInstall             func() bool // by a prompt or by hand
	Install                func() (prompted bool)
	Reload, ReloadNewBuild func()
	FollowMove             func(fragment string) // to the site's new address
}

// History is the tab's entries. Each has a state, which survives a reload and is no part of a link.
type History interface {
	Current() (fragment, state string)
	Replace(fragment, state string)
	// Push adds a copy of the current entry, so that Back returns to it.
	Push()
	Back()
}

// KeepingNothing returns a device that saves nothing, takes no lock and never changes the history.
// So a board in another site's frame follows no other board, and the reader's Back stays with that site.
func (d Device) KeepingNothing() Device {
	d.Storage, d.Lock, d.History, d.KeepStorage = memory{}, ownLock{}, readOnly{d.History}, nil
	return d
}

// memory is storage that lasts as long as the page.
type memory map[string]string

func (m memory) Get(key string) (string, error) { return m[key], nil }

func (m memory) Set(key, value string) error {
	m[key] = value
	return nil
}

func (m memory) Remove(key string) error { return m.Set(key, "") }

// ownLock is shared with no other tab, so nobody ever steals it.
type ownLock struct{}

func (ownLock) Request(context.Context, bool, func(bool)) {}

// readOnly never changes the history. With no history at all, its address is empty.
type readOnly struct{ History }

func (h readOnly) Current() (fragment, state string) {
	if h.History == nil {
		return "", ""
	}
	return h.History.Current()
}

func (readOnly) Replace(_, _ string) {}
func (readOnly) Push()               {}
func (readOnly) Back()               {}
