//go:build !js

package web

import (
	"cmp"
	"errors"
	"fmt"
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
	if strings.ContainsAny(text, " \t\"'<>") {
		return Relay{}, errors.New("the relay must be one address, with no space or quote in it")
	}
	address, err := parseAddress(text)
	if err != nil {
		return Relay{}, fmt.Errorf(`%w; "off" turns live play off`, err)
	}
	return Relay{address}, nil
}

// address returns the relay's URL for the page, or "" if live play is off.
func (r Relay) address(otherwise string) string {
	if r.url == relayOff {
		return ""
	}
	return cmp.Or(r.url, otherwise)
}
