//go:build !js

// Package pages hosts an exported site on loopback as GitHub Pages would: under a path, gzipped,
// cached for ten minutes, and with no custom headers. A test can also make the host slow, broken or
// unreachable. Start with pages.go.
package pages

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"mime"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

// Files are the gzipped files of a site, by name.
type Files map[string][]byte

// Load reads a site from a folder.
func Load(dir string) (Files, error) {
	files, site := Files{}, os.DirFS(dir)
	return files, fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(site, name)
		var packed bytes.Buffer
		w := gzip.NewWriter(&packed)
		_, writeErr := w.Write(content)
		err = errors.Join(err, writeErr, w.Close())
		files[name] = packed.Bytes()
		return err
	})
}

// Weather is the state of the fake network. The zero value is a perfect network.
type Weather struct {
	Down bool

	// BytesPerSecond is shared by all requests, even a service worker's.
	BytesPerSecond int

	RoundTrip time.Duration

	// Uncompressed makes the host send every file as it is, as a stock nginx or an S3 bucket does.
	Uncompressed bool

	// Quirk, if set, sees each request first. It may change the request, and returns true if it has
	// answered it.
	Quirk func(w http.ResponseWriter, r *http.Request) bool

	// Wasm, if set, sees each request for a wasm file first, and returns true if it has answered
	// it.
	Wasm func(w http.ResponseWriter, r *http.Request, gzipped []byte) bool
}

// Slow4G is Lighthouse's mobile link: 1.6 Mbit/s and 150 ms.
var Slow4G = Weather{BytesPerSecond: 1_638_400 / 8, RoundTrip: 150 * time.Millisecond}

type Host struct {
	URL string

	base     string
	mu       sync.Mutex
	files    Files
	weather  Weather
	sent     map[string]int
	linkFree time.Time
}

// Serve hosts files under a path that starts and ends with a slash, until the test ends.
func Serve(tb testing.TB, files Files, base string) *Host {
	h := &Host{base: base, files: files, sent: map[string]int{}}
	server := httptest.NewServer(h)
	tb.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	h.URL = server.URL + base
	return h
}

// InsecureName is a host name that the tests' browsers find on loopback. They do not trust it as they
// trust 127.0.0.1, so a page there lacks all that it would lack on a classroom's network.
const InsecureName = "class.test"

// Insecure returns an address on loopback with [InsecureName] as its host.
func Insecure(address string) string { return strings.Replace(address, "127.0.0.1", InsecureName, 1) }

func (h *Host) locked(f func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	f()
}

// Publish deploys another build.
func (h *Host) Publish(files Files) { h.locked(func() { h.files = files }) }

func (h *Host) Set(w Weather) { h.locked(func() { h.weather = w }) }

// Sent returns how many bytes have been sent so far of the files whose names end in suffix.
func (h *Host) Sent(suffix string) (total int) {
	h.locked(func() {
		for name, n := range h.sent {
			if strings.HasSuffix(name, suffix) {
				total += n
			}
		}
	})
	return total
}

func (h *Host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var files Files
	var weather Weather
	h.locked(func() { files, weather = h.files, h.weather })
	if weather.Down {
		panic(http.ErrAbortHandler)
	}
	time.Sleep(weather.RoundTrip)
	if weather.Quirk != nil && weather.Quirk(w, r) {
		return
	}

	name, inside := strings.CutPrefix(r.URL.Path, h.base)
	if name == "" {
		name = "index.html"
	}
	status := http.StatusOK
	if !inside || files[name] == nil {
		name, status = "404.html", http.StatusNotFound
	}
	body := files[name]
	etag := fmt.Sprintf(`"%x"`, sha256.Sum256(body))
	w.Header().Set("Access-Control-Allow-Origin", "*")
	w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
	switch {
	case body == nil:
	case weather.Uncompressed:
		body = unpacked(body)
	default:
		w.Header().Set("Content-Encoding", "gzip")
	}
	if strings.Contains(name, ".wasm") && weather.Wasm != nil && weather.Wasm(w, r, body) {
		return
	}
	w.Header().Set("Cache-Control", "max-age=600")
	w.Header().Set("ETag", etag)
	if status == http.StatusOK && r.Header.Get("If-None-Match") == etag {
		w.WriteHeader(http.StatusNotModified)
		return
	}
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(status)
	h.send(w, name, body, weather.BytesPerSecond)
}

// unpacked undoes the gzip of [Load], so it cannot fail.
func unpacked(gzipped []byte) []byte {
	r, _ := gzip.NewReader(bytes.NewReader(gzipped))
	content, _ := io.ReadAll(r)
	return content
}

func (h *Host) send(w http.ResponseWriter, name string, body []byte, bytesPerSecond int) {
	for chunk := range slices.Chunk(body, 2048) {
		var due time.Time
		h.locked(func() {
			h.sent[name] += len(chunk)
			if bytesPerSecond > 0 {
				// The link may catch up by 2 ms, so that a sleep that runs long does not make it
				// slower than intended.
				if idle := time.Now().Add(-2 * time.Millisecond); h.linkFree.Before(idle) {
					h.linkFree = idle
				}
				h.linkFree = h.linkFree.Add(time.Duration(len(chunk)) * time.Second / time.Duration(bytesPerSecond))
				due = h.linkFree
			}
		})
		time.Sleep(time.Until(due))
		if _, err := w.Write(chunk); err != nil || bytesPerSecond > 0 && http.NewResponseController(w).Flush() != nil {
			return
		}
	}
}
