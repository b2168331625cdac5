//go:build !js

package web

import (
	"bytes"
	"image/png"
	"maps"
	"strings"
	"testing"
)

func TestAnAddressIsReadAsPeopleTypeIt(t *testing.T) {
	for typed, want := range map[string]string{
		"https://example.org/play/":            "https://example.org/play/",
		"https://example.org/play":             "https://example.org/play/",
		" HTTPS://Example.org/Play/index.html": "https://example.org/Play/",
		"https://example.org/play/es.html":     "https://example.org/play/",
		"https://example.org/play/index.PHP ":  "https://example.org/play/",
		"https://example.org/old.html/":        "https://example.org/old.html/",
		"https://games.php":                    "https://games.php/",
		"http://localhost:8000":                "http://localhost:8000/",
		"https://example.org/my games/é":       "https://example.org/my%20games/%C3%A9/",
	} {
		if got, err := ParseURL(typed); err != nil || got.of("index.html") != want {
			t.Errorf("%q: got %v, %v", typed, got, err)
		}
	}
	for bad, cause := range map[string]string{
		"": "must start with", "example.org": "must start with", "/play/": "must start with", "//example.org": "must start with",
		"ftp://example.org": "must start with", "javascript:alert(1)": "must start with", "https:example.org": "host name",
		"https://": "host name", "https://a b": "in host name", "https://a:99999": "65535", "https://bücher.example": "ASCII",
		"https://a/100%": "escape", "https://a//b": `"//"`, "https://me@a": "no user", "https://a/?b": "query", "https://a/#game=misere": "fragment",
	} {
		if _, err := ParseURL(bad); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want %s", bad, err, cause)
		}
	}
}

func TestASiteThatKnowsItsAddressHasALinkPreview(t *testing.T) {
	s := siteOf("a")
	plain := filesOf(t, s)
	s.URL = URL{"https://example.org/play/"}
	named := filesOf(t, s)
	for _, want := range []string{
		`<link rel="canonical" href="https://example.org/play/">`,
		`<meta property="og:url" content="https://example.org/play/">`,
		`<meta property="og:image" content="https://example.org/play/preview.png">`,
		`hreflang="x-default" href="https://example.org/play/">`,
		`hreflang="en" href="https://example.org/play/en.html">`,
	} {
		if !bytes.Contains(named["index.html"], []byte(want)) {
			t.Errorf("the page lacks %s", want)
		}
	}
	if size, err := png.DecodeConfig(bytes.NewReader(named[preview])); err != nil || size.Width != 1200 || size.Height != 630 {
		t.Errorf("the picture is %+v, %v", size, err)
	}
	if bytes.Contains(named["sw.js"], []byte(preview)) {
		t.Error("every player would download the picture")
	}

	// No URL that the site needs to run is absolute, so it still works at any other address.
	if got := bytes.Count(named["index.html"], []byte("example.org")) - bytes.Count(named["index.html"], []byte("hreflang=")); got != 3 {
		t.Errorf("%d addresses besides the languages' are absolute", got)
	}
	maps.DeleteFunc(named, func(name string, _ []byte) bool { return plain[name] != nil })
	if len(named) != 1 || bytes.Contains(plain["index.html"], []byte(`rel="canonical"`)) {
		t.Errorf("an address adds %q, or a page without one has a canonical", named.names())
	}
}
