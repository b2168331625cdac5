package visit

import (
	"context"

	"github.com/tictactoe/tictactoe/app/internal/mode"
	"github.com/tictactoe/tictactoe/app/internal/words"
)

// A Window is what a visit needs of a browser, beyond what its modes need.
type Window struct {
	mode.Device
	History History
	Version string
	Intl    words.Intl

	// LinkIn is like LinkTo, but its link opens in a given language.
	LinkIn func(tag, fragment string) string

	// Share calls passed once a link has gone to the share sheet or the clipboard. It calls byHand
	// if neither works, so the player must copy the link. If the player closes the share sheet, it
	// calls nothing.
	Share func(title, text, url string, passed func(copied bool), byHand func())

	Languages func() []words.Named

	// LoadLanguage fetches a language's file. If that fails, done gets no file, and outdated says
	// whether the host now has a newer build.
	LoadLanguage func(tag string, done func(file []byte, outdated bool))

	// PersistStorage asks the browser never to evict the save.
	PersistStorage func()

	// CanInstall reports whether the game can be installed, by a prompt or by hand.
	CanInstall func() bool

	Install                func() (prompted bool)
	Reload, ReloadNewBuild func()

	// FollowMove opens a fragment at the site's new address.
	FollowMove func(fragment string)
}

// History is the tab's history. Each entry has a URL fragment and a state. The state survives a
// reload, but is not part of the link.
type History interface {
	Current() (fragment, state string)
	Replace(fragment, state string)

	// Push adds a copy of the current entry, so that Back returns to it.
	Push()

	Back()
}

// Detached returns a window that saves nothing, takes no lock and never changes the history.
func (w Window) Detached() Window {
	w.Storage, w.Lock, w.History, w.PersistStorage = memory{}, ownLock{}, readOnly{w.History}, nil
	return w
}

// InFrame returns the window for a board in another site's frame. It is detached, so two boards on
// one page do not affect each other, and the browser's Back still belongs to that site. Its links are
// copied by hand, because a browser gives a frame neither the share sheet nor the clipboard.
func (w Window) InFrame() Window {
	w.Framed = true
	w.Share = func(_, _, _ string, _ func(bool), byHand func()) { byHand() }
	return w.Detached()
}

// memory is storage that lasts only as long as the page.
type memory map[string]string

func (m memory) Get(key string) (string, error) { return m[key], nil }

func (m memory) Set(key, value string) error {
	m[key] = value
	return nil
}

func (m memory) Remove(key string) error { return m.Set(key, "") }

// ownLock is a lock that no other tab shares, so it is never stolen.
type ownLock struct{}

func (ownLock) Request(context.Context, bool, func(bool)) {}

// readOnly wraps a History, and ignores every change. If it wraps nil, the address is empty.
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
