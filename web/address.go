//go:build !js

package web

import (
	"fmt"
	"net/url"
	"path"
	"regexp"
	"strconv"
	"strings"
)

// A URL is where a site is published. Link previews and search engines need it, and
// nothing else does. The zero value is an address that is not known.
type URL struct{ folder string }

// ParseURL reads the absolute http or https address of a site's folder.
func ParseURL(text string) (URL, error) {
	text = strings.TrimSpace(text)
	u, err := url.Parse(text)
	switch {
	case !strings.HasPrefix(strings.ToLower(text), "http://") && !strings.HasPrefix(strings.ToLower(text), "https://"):
		return URL{}, fmt.Errorf("the site's address %q must start with https:// or http://", text)
	case err != nil || !validHost(u) || strings.Contains(u.Path, "//"):
		return URL{}, fmt.Errorf("the site's address %q has no valid host name, port and path; a name in another script goes in punycode (xn--)", text)
	case u.User != nil || strings.ContainsAny(text, "?#"):
		return URL{}, fmt.Errorf("the site's address %q must have no user, query or fragment", text)
	case path.Ext(u.Path) == ".html" && path.Base(u.Path) != "index.html":
		return URL{}, fmt.Errorf("the site's address %q must be that of its folder, not of a page", text)
	}
	u.Host = strings.ToLower(u.Host)
	return URL{strings.TrimSuffix(strings.TrimSuffix(u.String(), "/index.html"), "/") + "/"}, nil
}

// of returns the address of one of the site's files. While the site's is not known, that is relative.
func (u URL) of(name string) string {
	if u.folder != "" && name == "index.html" {
		return u.folder
	}
	return u.folder + name
}

var hostAndPort = regexp.MustCompile(`^(\w([\w-]*\w)?\.)*\w([\w-]*\w)?\.?(:\d+)?$`)

func validHost(u *url.URL) bool {
	port, err := strconv.ParseUint(u.Port(), 10, 16)
	return hostAndPort.MatchString(u.Host) && (u.Port() == "" || err == nil && port > 0)
}
