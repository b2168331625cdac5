//go:build js

package web

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"net"
)

// A Site cannot be made in a browser. This file lets main.go compile for one
// without the rest of the package, whose imports every player would download.
type Site struct {
	Relay Relay
	URL   URL
}

// A Relay cannot be chosen in a browser.
type Relay struct{}

// ParseRelay fails in a browser.
func ParseRelay(string) (Relay, error) { return Relay{}, errors.ErrUnsupported }

// A URL cannot be chosen in a browser.
type URL struct{}

// ParseURL fails in a browser.
func ParseURL(string) (URL, error) { return URL{}, errors.ErrUnsupported }

// Build fails in a browser.
func Build(fs.FS, string, io.Writer) (*Site, error) { return nil, errors.ErrUnsupported }

// Export fails in a browser.
func (*Site) Export(string) error { return errors.ErrUnsupported }

// Serve fails in a browser.
func (*Site) Serve(context.Context, net.Listener) error { return errors.ErrUnsupported }

// WhereToPlay has no address in a browser.
func WhereToPlay(net.Addr, []net.Addr) string { return "" }
