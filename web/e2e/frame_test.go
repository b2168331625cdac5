//go:build !js

package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/tictactoe/tictactoe/web/internal/testkit/chrome"
)

// watchFrame runs in each frame. It blocks storage as a browser does for a third party, and
// tells the blog around the frame what it shows.
const watchFrame = `if (top !== self) {
	const refuse = () => { throw new DOMException("blocked", "SecurityError") };
	for (const name of ["localStorage", "sessionStorage", "caches"]) Object.defineProperty(window, name, {get: refuse});
	Object.defineProperty(navigator, "serviceWorker", {get: refuse});
	setInterval(() => "ready" in document.documentElement.dataset && top.postMessage({
		...` + readView + `, way: document.links[0].target + " " + document.links[0].hash, cards: document.querySelectorAll("[data-game]").length,
		centre: document.querySelector("[data-cell=b2]").getBoundingClientRect().toJSON(),
	}, "*"), 50);
} else {
	window.shown = [];
	addEventListener("message", ({source, data}) => shown[Array.from(frames).indexOf(source)] = data);
}`

// blogWith opens a page of another origin that has the README's frame, and then one with a puzzle.
func (p player) blogWith(site string) {
	p.TB.Helper()
	readme, err := os.ReadFile("../../README.md")
	if err != nil {
		p.TB.Fatal(err)
	}
	line := regexp.MustCompile(`(?m)^<iframe .*`).FindString(string(readme))
	line = strings.Replace(line, "https://example.org/play/", site, 1)
	puzzle := regexp.MustCompile(`#[^"]*`).ReplaceAllString(line, "#moves=a1a2b1b2&goal=1&view=board")
	blog := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = fmt.Fprint(w, "<!doctype html>", line, puzzle)
	}))
	p.TB.Cleanup(blog.Close)
	p.Resize(1280, 800)
	p.BeforeLoad(watchFrame)
	p.Go(blog.URL)
}

// playsInABlog plays in the README's frame of a site.
func (p player) playsInABlog(site string) {
	p.TB.Helper()
	p.blogWith(site)
	p.Until(`shown[0]?.centre.width >= 100 && shown[0].cards === 0 && shown[1]?.puzzle === "open" && document.activeElement === document.body`)
	p.Until(`shown[0].way === "_blank #game=classic&vs=easy"`)
	entries := chrome.Eval[int](p.Tab, `history.length`)
	at := chrome.Eval[[2]float64](p.Tab, `(([frame, tile]) => [frame.x + tile.x + 50, frame.y + tile.y + 50])([`+query("iframe")+`.getBoundingClientRect(), shown[0].centre])`)
	chrome.Run(p.Tab, chromedp.MouseClickXY(at[0], at[1]))
	p.keys(kb.Escape)
	p.Until(fmt.Sprintf(`shown[0].count === "2" && shown[0].boardOnly && !shown[0].alert && shown[1].count === "4" && history.length === %d`, entries))
	p.Until(`shown[0].way.startsWith("_blank #game=classic&first=x&vs=easy&moves=b2")`)
}

// TestTheBuiltProgram also plays in this frame, with the site served by "tictactoe serve".
func TestTheReadmesFramePlaysFromAnExportWithStorageBlocked(t *testing.T) {
	p := newPlayer(t)
	p.playsInABlog(p.host.URL)
}
