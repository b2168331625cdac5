//go:build engines && !js

// Package engines plays the exported site in Firefox and in WebKit, the engine of every browser on
// an iPhone. It also plays by ear, under the screen reader Orca. Start with engines_test.go.
//
// The engines that have been tried are Chromium 156, Firefox 153 and WebKitGTK 2.50, and the screen
// reader is Orca 43.1 in Chromium. The oldest browsers that the README names have not been tried.
// They are the first that have every feature that the site cannot do without.
package engines

import (
	"fmt"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/tictactoe/tictactoe/web/internal/testkit/chrome"
	"github.com/tictactoe/tictactoe/web/internal/testkit/pages"
)

// An engine is a browser that the tests drive. It has only the few commands that both remote
// protocols need.
type engine interface {
	open(url string)
	eval(expression string) (string, error)
	click(x, y int)
}

// pointerClick is a click in the form that both protocols share.
func pointerClick(x, y int) []map[string]any {
	return []map[string]any{{"type": "pointer", "id": "mouse", "actions": []map[string]any{
		{"type": "pointerMove", "x": x, "y": y}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0},
	}}}
}

func need(t *testing.T, programs ...string) {
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			t.Fatalf(`%v: the Makefile's target for this test installs it`, err)
		}
	}
}

// launch starts a program, and ends it and its children with the test.
func launch(t *testing.T, name string, args ...string) {
	process := exec.Command(name, args...)
	process.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = syscall.Kill(-process.Process.Pid, syscall.SIGTERM), process.Wait() })
}

// eventually tries until there is no error.
func eventually(t *testing.T, try func() error) {
	t.Helper()
	for end := time.Now().Add(chrome.Patience); ; time.Sleep(100 * time.Millisecond) {
		if err := try(); err == nil {
			return
		} else if time.Now().After(end) {
			t.Fatal(err)
		}
	}
}

type player struct {
	engine
	t *testing.T
}

func (p player) expect(expression, want string) {
	p.t.Helper()
	eventually(p.t, func() error {
		got, err := p.eval("String(" + expression + ")")
		if err == nil && got != want {
			err = fmt.Errorf("%s is %q, want %q", expression, got, want)
		}
		return err
	})
}

// sees waits for the wasm to show the marks, the status and X's score, with no alert.
func (p player) sees(want string) {
	p.t.Helper()
	p.expect(`"ready" in document.documentElement.dataset && !document.querySelector("[role=alert]") && [
		[...document.querySelectorAll("[data-mark]")].map(t => t.dataset.cell + t.dataset.mark).join(""),
		document.querySelector("[data-status]").dataset.status,
		document.querySelector("[data-score=x]").textContent].join(" ")`, want)
}

func (p player) press(selector string) {
	p.t.Helper()
	var x, y int
	eventually(p.t, func() error {
		at, err := p.eval(fmt.Sprintf(`(e => {
			e.scrollIntoView({block: "nearest"});
			const box = e.getBoundingClientRect();
			return Math.round(box.x + box.width / 2) + " " + Math.round(box.y + box.height / 2);
		})(document.querySelector(%q))`, selector))
		if err == nil {
			_, err = fmt.Sscan(at, &x, &y)
		}
		return err
	})
	// Wait, because the browser might otherwise count two presses as a double click.
	time.Sleep(600 * time.Millisecond)
	p.click(x, y)
}

func (p player) tap(cells string) {
	for cell := range strings.FieldsSeq(cells) {
		p.press("[data-cell=" + cell + "]")
	}
}

// playLive invites a friend in Chromium, and each makes a move.
func (p player) playLive(friend *chrome.Tab) {
	p.t.Helper()
	p.press("[data-do=friend]")
	p.press("[data-do=live]")
	p.expect(`document.querySelector("[data-live]")?.dataset.live`, "waiting")
	invitation, _ := p.eval(`document.querySelector("[data-invite]").textContent`)
	friend.Go(invitation)
	p.expect(`document.querySelector("[data-live]").dataset.live`, "connected")
	p.tap("b2")
	friend.Until(`document.querySelector("[data-mark]")`)
	friend.Click(`document.querySelector("[data-cell=a1]")`)
	p.sees("a1ob2x x 0")
	friend.Close()
	p.press("[data-do=back]")
}

func TestEngines(t *testing.T) {
	carrier, err := pages.StartRelay("")
	if err != nil {
		t.Fatal(err)
	}
	defer carrier.Close()
	site, err := pages.Export("engines", carrier.URL)
	if err != nil {
		t.Fatal(err)
	}
	chromium, err := chrome.Launch()
	if err != nil {
		t.Fatal(err)
	}
	defer chromium.Close()
	for name, start := range map[string]func(*testing.T) engine{"Firefox": startFirefox, "WebKit": startWebKit} {
		t.Run(name, func(t *testing.T) {
			host, p := pages.Serve(t, site, "/tictactoe/"), player{start(t), t}
			visit := func(fragment string) {
				p.open("about:blank")
				p.open(host.URL + fragment)
			}
			visit("")
			p.sees(" x 0")
			agent, _ := p.eval("navigator.userAgent")
			t.Log(agent)
			p.tap("a1 a2 b1 b2 c1")
			p.sees("a1xb1xc1xa2ob2o x-won 1")

			p.expect(`window.stale = (setTimeout(() => location.reload(), 100), true)`, "true")
			p.expect(`window.stale`, "undefined")
			p.sees("a1xb1xc1xa2ob2o x-won 1")

			visit("#vs=expert&moves=c3b2b3a3")
			p.sees("b2oa3ob3xc3x x 0")
			p.tap("b1")
			p.sees("b1xc1ob2oa3ob3xc3x o-won 0")
			p.press("[data-do=back]")
			p.sees("a1xb1xc1xa2ob2o x-won 1")

			p.playLive(chromium.NewProfile(t))

			p.press("[data-do=menu]")
			p.press("[data-do=settings]")
			p.expect(`document.querySelector("dialog:modal") !== null`, "true")
			p.expect(`(s => (s.value = "ar", s.dispatchEvent(new Event("change"))))(document.querySelector("#language"))`, "true")
			p.expect(`document.dir`, "rtl")
			p.press("[data-do=close]")
			p.expect(`(offline.languages.split(" ").includes("ar"))`, "true")

			host.Set(pages.Weather{Down: true})
			visit("?offline#game=ultimate&vs=expert")
			p.sees(" x 0")
			p.expect(`document.documentElement.lang`, "ar")
			p.tap("e5")
			p.expect(`document.querySelectorAll("[data-mark]").length`, "2")
		})
	}
}
