package page

import (
	"context"

	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/visit"
)

// inFrame changes a device for a board in another site's frame. Such a board keeps nothing.
// So it needs no storage, two boards on one page do not follow each other, and the reader's
// Back still belongs to that site.
func inFrame(device visit.Device) visit.Device {
	device.Storage, device.History, device.Lock = memory{}, fixedHistory{}, ownLock{}
	device.KeepStorage = func() {}
	return device
}

// memory is storage that lasts as long as the page.
type memory map[string]string

func (m memory) Get(key string) (string, error) { return m[key], nil }

func (m memory) Set(key, value string) error {
	m[key] = value
	return nil
}

func (m memory) Remove(key string) error { return m.Set(key, "") }

// fixedHistory reads the address, and never changes it.
type fixedHistory struct{ browser.History }

func (fixedHistory) Replace(_, _ string) {}
func (fixedHistory) Push()               {}
func (fixedHistory) SetTag(string)       {}

// ownLock is shared with no other tab, so nobody ever steals it.
type ownLock struct{}

func (ownLock) Request(context.Context, bool, func(bool)) {}
