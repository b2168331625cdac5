//go:build !js

package web

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"path"
	"strconv"
	"strings"
	"time"

	"github.com/tictactoe/tictactoe/web/internal/relay"
)

// Serve serves the site from memory until ctx ends, and then returns nil. It also runs a relay,
// unless the site has been given another.
func (s *Site) Serve(ctx context.Context, listener net.Listener) error {
	handler, err := s.handler()
	if err != nil {
		return err
	}
	server := &http.Server{
		Handler: handler,
		// Requests inherit ctx, so that the relay's streams end on shutdown.
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      5 * time.Minute, // This is long enough to send the wasm over a very slow link.
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Second)
	defer cancel()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}

// WhereToPlay returns the message that says where a server can be opened. If the server listens on
// all interfaces, the message also lists the machine's network addresses, which other devices can
// open.
func WhereToPlay(listening net.Addr, machine []net.Addr) string {
	server, ok := listening.(*net.TCPAddr)
	if !ok || !server.IP.IsUnspecified() {
		return fmt.Sprintf("Play at http://%v/", listening)
	}
	places := []string{fmt.Sprintf("Play at http://localhost:%d/", server.Port)}
	for _, addr := range machine {
		if network, ok := addr.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
			places = append(places, fmt.Sprintf("http://%v:%d/", network.IP, server.Port))
		}
	}
	return strings.Join(places, " or, with others on this network, at ")
}

// contentType returns a file's media type. It does not use package mime, whose answers depend on
// the machine.
func contentType(name string) string {
	return cmp.Or(map[string]string{
		".html":        "text/html; charset=utf-8",
		".js":          "text/javascript; charset=utf-8",
		".json":        "application/json",
		".bin":         "application/octet-stream",
		".webmanifest": "application/manifest+json",
		".svg":         "image/svg+xml",
		".png":         "image/png",
	}[path.Ext(name)], "text/plain; charset=utf-8")
}

// A response is a file, ready to send.
type response struct {
	plain, gzipped []byte // gzipped is nil if compressing saves little.
	hash           string
}

func newResponse(content []byte) response {
	r := response{plain: content, hash: shortHash(content)}
	if packed := gzipped(content); len(packed) < len(content)*9/10 {
		r.gzipped = packed
	}
	return r
}

func (s *Site) handler() (http.Handler, error) {
	site, err := s.assemble(ownRelay)
	mux := http.NewServeMux()
	mux.Handle("/", site.handler())
	if s.Relay == (Relay{}) {
		mux.Handle("/"+ownRelay+"/", http.StripPrefix("/"+ownRelay, relay.New()))
	}
	return mux, err
}

func (f files) handler() http.Handler {
	responses := map[string]response{}
	for name, content := range f {
		responses[name] = newResponse(content)
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Referrer-Policy", "no-referrer")
		// A sandboxed frame has no origin, so it needs this to fetch the wasm. GitHub Pages sends it
		// too. There is no opener policy, because that would block such a frame's link to the site.
		h.Set("Access-Control-Allow-Origin", "*")
		if r.Method != http.MethodGet && r.Method != http.MethodHead {
			h.Set("Allow", "GET, HEAD")
			http.Error(w, "method not allowed", http.StatusMethodNotAllowed)
			return
		}

		name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
		file, found := responses[name]
		if !found {
			h.Set("Content-Type", contentType("404.html"))
			w.WriteHeader(http.StatusNotFound)
			// A write fails only if the client has gone, so the error is ignored.
			_, _ = w.Write(f["404.html"])
			return
		}
		body, etag := file.plain, file.hash
		if file.gzipped != nil && acceptsGzip(r) {
			body, etag = file.gzipped, etag+"-gzip"
			h.Set("Content-Encoding", "gzip")
		}
		h.Set("Content-Type", contentType(name))
		h.Set("ETag", `"`+etag+`"`)
		h.Set("Vary", "Accept-Encoding")
		h.Set("Cache-Control", "no-cache")
		if strings.HasPrefix(name, hashedDir) {
			h.Set("Cache-Control", "max-age=31536000, immutable")
		}
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
	})
}

func acceptsGzip(r *http.Request) bool {
	for offer := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		coding, weight, _ := strings.Cut(strings.ToLower(strings.ReplaceAll(offer, " ", "")), ";q=")
		if coding == "gzip" {
			q, err := strconv.ParseFloat(weight, 64)
			return err != nil || q > 0
		}
	}
	return false
}
