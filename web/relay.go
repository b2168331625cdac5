//go:build !js

package web

import (
	"cmp"
	"fmt"
	"net/url"
	"strings"
)

// A Relay is the server that carries a site's live games. With the zero value, an export uses
// https://ntfy.sh, and Serve runs its own relay.
type Relay struct{ url string }

const (
	publicRelay = "https://ntfy.sh"
	ownRelay    = "relay" // The built-in relay is served at this path of the site.
	relayOff    = "off"
)

// ParseRelay reads the address of an ntfy server, "off", or "" for the default.
func ParseRelay(text string) (Relay, error) {
	text = strings.TrimSpace(text)
	if text == "" || strings.EqualFold(text, relayOff) {
		return Relay{strings.ToLower(text)}, nil
	}
	u, err := url.Parse(text)
	switch {
	case err != nil || u.Scheme != "http" && u.Scheme != "https":
		return Relay{}, fmt.Errorf("the relay %q must start with https:// or http://, or be \"off\"", text)
	case u.Hostname() == "" || strings.Trim(strings.ToLower(u.Hostname()), "abcdefghijklmnopqrstuvwxyz0123456789.-") != "":
		return Relay{}, fmt.Errorf("the relay %q needs a host that a Content-Security-Policy can name: ASCII, and no IPv6 address", text)
	case !validHost(u):
		return Relay{}, fmt.Errorf("the relay %q has no valid host name and port", text)
	case strings.ContainsAny(text, " \t\"'<>") || strings.Contains(u.Path, "//"):
		return Relay{}, fmt.Errorf("the relay %q must be one address, with no space or quote in it", text)
	case u.User != nil || strings.ContainsAny(text, "?#"):
		return Relay{}, fmt.Errorf("the relay %q must have no user, query or fragment", text)
	}
	return Relay{strings.TrimRight(u.String(), "/")}, nil
}

// address returns the relay's URL for the page, or "" if live play is off.
func (r Relay) address(otherwise string) string {
	if r.url == relayOff {
		return ""
	}
	return cmp.Or(r.url, otherwise)
}
