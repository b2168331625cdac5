//go:build !js

package web

import (
	"errors"
	"net/url"
	"regexp"
	"strconv"
	"strings"
)

// A URL is the address where a site is published. Only link previews and search engines need it.
// The zero value means that the address is not known.
type URL struct{ folder string }

var pageName = regexp.MustCompile(`(?i)([^/]/)[^/]*\.(html?|php|aspx?)\s*$`)

// ParseURL reads the absolute http or https address of a site's folder, or of a page in it.
func ParseURL(text string) (URL, error) {
	folder, err := parseAddress(pageName.ReplaceAllString(text, "$1"))
	return URL{folder + "/"}, err
}

// of returns the URL of one of the site's files. If the site's address is not known, the URL is
// relative.
func (u URL) of(name string) string {
	if u.folder != "" && name == "index.html" {
		return u.folder
	}
	return u.folder + name
}

// hostAndPort matches the hosts that a Content-Security-Policy can name.
var hostAndPort = regexp.MustCompile(`^(\w([\w-]*\w)?\.)*\w([\w-]*\w)?\.?(:[1-9]\d*)?$`)

// parseAddress reads the address of a site or a relay, and returns it with no slash at its end.
func parseAddress(text string) (string, error) {
	u, err := url.Parse(strings.TrimSpace(text))
	if err != nil {
		return "", errors.Unwrap(err) // The inner error names the cause without repeating the address.
	}
	_, portErr := strconv.ParseUint("0"+u.Port(), 10, 16)
	switch {
	case u.Scheme != "http" && u.Scheme != "https":
		return "", errors.New("the address must start with https:// or http://")
	case !hostAndPort.MatchString(u.Host) || portErr != nil:
		return "", errors.New("the address needs a host name in ASCII or an IPv4 address, and no port above 65535")
	case u.User != nil || strings.ContainsAny(text, "?#") || strings.Contains(u.Path, "//"):
		return "", errors.New(`the address must have no user, query, fragment or second "//"`)
	}
	u.Host = strings.ToLower(u.Host)
	return strings.TrimRight(u.String(), "/"), nil
}
