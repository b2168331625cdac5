//go:build !js

package web

import (
	"bytes"
	"compress/gzip"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"testing"
)

func ask(h http.Handler, method, target string, headers ...string) *httptest.ResponseRecorder {
	r, w := httptest.NewRequest(method, target, nil), httptest.NewRecorder()
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		r.Header.Set(name, value)
	}
	h.ServeHTTP(w, r)
	return w
}

func TestServerSendsExactlyTheExport(t *testing.T) {
	s := filesOf(t, siteOf("a"))
	h := s.handler()
	types := map[string]string{
		".bin": "application/octet-stream", ".webmanifest": "application/manifest+json",
		".json": "application/json", ".js": "text/javascript", ".html": "text/html", ".svg": "image/svg+xml", ".png": "image/png",
	}
	for name, content := range s {
		w := ask(h, http.MethodGet, "/"+name)
		header := w.Header()
		if w.Code != http.StatusOK || !bytes.Equal(w.Body.Bytes(), content) ||
			!strings.HasPrefix(header.Get("Content-Type"), types[path.Ext(name)]) ||
			header.Get("X-Content-Type-Options") != "nosniff" ||
			header.Get("Access-Control-Allow-Origin") != "*" || header.Get("Cross-Origin-Opener-Policy") != "" ||
			strings.Contains(header.Get("Cache-Control"), "immutable") != strings.HasPrefix(name, "build/") {
			t.Errorf("%s: %d, %v", name, w.Code, header)
		}
		if again := ask(h, http.MethodGet, "/"+name, "If-None-Match: "+header.Get("ETag")); again.Code != http.StatusNotModified {
			t.Errorf("%s with its ETag: %d", name, again.Code)
		}
	}
}

func TestServerCompressesForThoseWhoAsk(t *testing.T) {
	s := filesOf(t, siteOf("a"))
	h := s.handler()
	plain, packed := ask(h, http.MethodGet, "/"), ask(h, http.MethodGet, "/?from=chat", "Accept-Encoding: br, GZIP;q=0.5")
	unpacker, err := gzip.NewReader(packed.Body)
	if err != nil {
		t.Fatal(err)
	}
	if body, err := io.ReadAll(unpacker); err != nil || !bytes.Equal(body, s["index.html"]) ||
		packed.Header().Get("ETag") == plain.Header().Get("ETag") || packed.Header().Get("Vary") != "Accept-Encoding" {
		t.Errorf("%v, %v", err, packed.Header())
	}
	if refused := ask(h, http.MethodGet, "/", "Accept-Encoding: gzip; q=0"); refused.Header().Get("Content-Encoding") != "" {
		t.Error("gzip was sent to a client that refused it")
	}
}

func TestServerRefusesAllElse(t *testing.T) {
	s := filesOf(t, siteOf("a"))
	h := s.handler()
	for _, target := range []string{"/nope", "/build/", "/../go.mod", "/robots.txt"} {
		if w := ask(h, http.MethodGet, target); w.Code != http.StatusNotFound || !bytes.Equal(w.Body.Bytes(), s["404.html"]) {
			t.Errorf("%s: %d", target, w.Code)
		}
	}
	if w := ask(h, http.MethodPost, "/"); w.Code != http.StatusMethodNotAllowed || w.Header().Get("Allow") != "GET, HEAD" {
		t.Errorf("POST: %d, %v", w.Code, w.Header())
	}
	if w := ask(h, http.MethodHead, "/"); w.Code != http.StatusOK || w.Body.Len() != 0 {
		t.Errorf("HEAD: %d, with %d bytes", w.Code, w.Body.Len())
	}
}

func TestServerBringsARelayUnlessToldOtherwise(t *testing.T) {
	for typed, want := range map[string]int{"": http.StatusOK, "off": http.StatusMethodNotAllowed, "http://127.0.0.1:1": http.StatusMethodNotAllowed} {
		s := siteOf("a")
		s.Relay, _ = ParseRelay(typed)
		h, err := s.handler()
		if got := ask(h, http.MethodPost, "/relay/room").Code; err != nil || got != want || strings.Contains(ask(h, http.MethodGet, "/").Body.String(), "ntfy.sh") {
			t.Errorf("%q: %d, %v", typed, got, err)
		}
	}
}

func TestAServerOnAllInterfacesNamesTheNetworksAddress(t *testing.T) {
	var machine []net.Addr
	for _, ip := range []string{"127.0.0.1", "::1", "fe80::1", "169.254.0.9", "192.168.1.20"} {
		machine = append(machine, &net.IPNet{IP: net.ParseIP(ip)})
	}
	for ip, want := range map[string]string{
		"127.0.0.1": "Play at http://127.0.0.1:8000/",
		"::":        "Play at http://localhost:8000/ or, with others on this network, at http://192.168.1.20:8000/",
	} {
		if got := WhereToPlay(&net.TCPAddr{IP: net.ParseIP(ip), Port: 8000}, machine); got != want {
			t.Errorf("on %s: %s", ip, got)
		}
	}
}
