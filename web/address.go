//go:build !js

package web

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strconv"
	"strings"
)

// A URL is the address where a site is published. Only link previews and search engines need it.
// The zero value means that the address is not known.
type URL struct{ folder string }

var (
	webScheme = regexp.MustCompile(`^(?i)https?://`)
	pageName  = regexp.MustCompile(`(?i)\.(html?|php|aspx?)$`)
)

// ParseURL reads the absolute http or https address of a site's folder.
func ParseURL(text string) (URL, error) {
	text = strings.TrimSuffix(strings.TrimSpace(text), "/index.html")
	u, err := url.Parse(text)
	switch {
	case !webScheme.MatchString(text):
		return URL{}, errors.New("the site's address must start with https:// or http://")
	case err != nil:
		return URL{}, errors.Unwrap(err) // The inner error names the cause without repeating the address.
	case u.User != nil || strings.ContainsAny(text, "?#"):
		return URL{}, errors.New("the site's address must have no user, query or fragment")
	case !validHost(u):
		return URL{}, fmt.Errorf("%q is no host name or IPv4 address, with a port of at most 65535; write a name in another script in punycode", u.Host)
	case strings.Contains(u.Path, "//") || strings.Contains(u.Path+"/", "./"):
		return URL{}, errors.New(`the site's path must have no "//", and no part that ends in a dot`)
	case strings.TrimRight(u.Path, ",;:!)>") != u.Path:
		return URL{}, errors.New("the site's address ends in punctuation; if that is meant, put a slash after it")
	case pageName.MatchString(u.Path):
		return URL{}, errors.New("the site's address must be that of its folder, not of a page")
	}
	u.Host = strings.ToLower(u.Host)
	return URL{strings.TrimSuffix(u.String(), "/") + "/"}, nil
}

// of returns the URL of one of the site's files. If the site's address is not known, the URL is
// relative.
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
