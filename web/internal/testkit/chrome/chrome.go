//go:build !js

// Package chrome drives a headless browser for the tests and the benchmark. Start with chrome.go.
package chrome

import (
	"context"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// Patience is how long Until waits, and a single action gets five times as long. It only limits how
// long a failure takes, and no test depends on being fast.
const Patience = 60 * time.Second

type Browser struct {
	ctx   context.Context
	Close func()
}

// Launch starts a browser that can reach nothing but this machine's loopback. It finds localhost
// there, and any name that ends in ".test".
func Launch() (*Browser, error) { return launch() }

// LaunchForShortVisits is like Launch, but optimises only the hottest wasm. Most tests end before
// the optimised code would pay for itself. A benchmark must not use it.
func LaunchForShortVisits() (*Browser, error) {
	return launch(chromedp.Flag("js-flags", "--wasm-tiering-budget=1000000000"))
}

// LaunchWithoutStorage is like Launch, with the setting that lets no site save any data. The
// browser keeps its profile in dir.
func LaunchWithoutStorage(dir string) (*Browser, error) {
	const blockAll = `{"profile": {"default_content_setting_values": {"cookies": 2}}}`
	if err := os.CopyFS(dir, fstest.MapFS{"Default/Preferences": {Data: []byte(blockAll)}}); err != nil {
		return nil, err
	}
	return launch(chromedp.UserDataDir(dir))
}

func launch(more ...chromedp.ExecAllocatorOption) (*Browser, error) {
	path, err := Find()
	if err != nil {
		return nil, err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.Flag("disable-component-update", true),
		// Each new profile gets a window, whose address bar would load two pages of its own.
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup"),
		chromedp.Flag("accept-lang", "en-US"),
		chromedp.Flag("host-resolver-rules", "MAP *.test 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("no-proxy-server", true),
		// Another site's frame stays in its tab's process, so that one connection drives both.
		chromedp.Flag("disable-site-isolation-trials", true),
	)
	options = append(options, more...)
	if os.Geteuid() == 0 {
		// Chromium does not start as root with its sandbox on.
		options = append(options, chromedp.NoSandbox)
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, quit := chromedp.NewContext(allocator)
	return &Browser{ctx, func() { quit(); stop() }}, chromedp.Do(ctx)
}

// A Tab is one page in the browser. Its methods end the test on any error. An error in the page's
// console also fails the test, unless Allow has let it pass.
type Tab struct {
	TB    testing.TB
	Close func()

	ctx     context.Context
	mu      sync.Mutex
	logged  []string
	allowed []string

	// newest is where the JavaScript of the page or frame that loaded last runs.
	newest  atomic.Int64
	inFrame bool
}

// NewProfile opens a phone-sized tab with storage and caches of its own.
func (b *Browser) NewProfile(tb testing.TB) *Tab {
	return newTab(b.ctx, tb, chromedp.WithNewBrowserContext())
}

// NewTab opens another tab of the same profile.
func (t *Tab) NewTab() *Tab { return newTab(t.ctx, t.TB) }

func newTab(parent context.Context, tb testing.TB, options ...chromedp.ContextOption) *Tab {
	ctx, cancel := chromedp.NewContext(parent, options...)
	t := &Tab{TB: tb, Close: cancel, ctx: ctx}
	messages := chromedp.Console(ctx)
	go func() {
		for m, err := range messages {
			if err == nil && (m.Type == chromedp.ConsoleError || m.IsException()) {
				t.mu.Lock()
				t.logged = append(t.logged, m.Text+" "+m.URL)
				t.mu.Unlock()
			}
		}
	}()
	contexts := chromedp.Events(ctx, runtime.ExecutionContextCreated)
	go func() {
		for created, err := range contexts {
			if err == nil && created.Context.Name == "" {
				t.newest.Store(int64(created.Context.ID))
			}
		}
	}()
	tb.Cleanup(func() {
		cancel()
		t.mu.Lock()
		defer t.mu.Unlock()
		for _, text := range t.logged {
			if !slices.ContainsFunc(t.allowed, func(part string) bool { return strings.Contains(text, part) }) {
				tb.Errorf("in the console: %s", text)
			}
		}
	})
	t.Resize(360, 640)
	return t
}

// Allow lets a console error pass if it contains any of these texts.
func (t *Tab) Allow(parts ...string) { t.allowed = append(t.allowed, parts...) }

// Try runs an action, and returns its error.
func Try[T any](t *Tab, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(t.ctx, 5*Patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

// Run runs an action, and ends the test if it fails.
func Run[T any](t *Tab, action chromedp.Action[T]) T {
	t.TB.Helper()
	v, err := Try(t, action)
	if err != nil {
		t.TB.Fatal(err)
	}
	return v
}

// Call sends a command of the DevTools protocol.
func Call[P, R any](t *Tab, command cdp.Command[P, R], params P) R {
	t.TB.Helper()
	return Run(t, func(ctx context.Context, target *chromedp.Target) (R, error) {
		return cdp.Call(ctx, target, command, params)
	})
}

// EnterFrame makes all JavaScript run in the page's only frame, until the next call of Go. That
// frame must lie in the page's top left corner, so that clicks need no offset.
func (t *Tab) EnterFrame() {
	t.TB.Helper()
	t.inFrame = true
	t.Until(`top !== self && location.href !== "about:blank"`)
}

func evaluate[T any](t *Tab, expression string) chromedp.Action[T] {
	return chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise, func(p *runtime.EvaluateParams) {
		if t.inFrame {
			p.ContextID = runtime.ExecutionContextID(t.newest.Load())
		}
	})
}

// Eval returns the value of a JavaScript expression, or of its promise.
func Eval[T any](t *Tab, expression string) T {
	t.TB.Helper()
	return Run(t, evaluate[T](t, expression))
}

// TryEval is like Eval, but returns any error.
func TryEval[T any](t *Tab, expression string) (T, error) { return Try(t, evaluate[T](t, expression)) }

// Do runs JavaScript.
func (t *Tab) Do(script string) {
	t.TB.Helper()
	Eval[chromedp.Void](t, script)
}

// Until waits for a JavaScript expression to be truthy. It keeps waiting if the page navigates.
func (t *Tab) Until(expression string) {
	t.TB.Helper()
	for end := time.Now().Add(Patience); ; time.Sleep(20 * time.Millisecond) {
		holds, err := TryEval[bool](t, "(async () => Boolean("+expression+"))()")
		if holds {
			return
		}
		if time.Now().After(end) {
			t.TB.Fatalf("never true: %s (%v)", expression, err)
		}
	}
}

// BeforeLoad runs JavaScript in every later page, ahead of its own scripts.
func (t *Tab) BeforeLoad(script string) {
	t.TB.Helper()
	Call(t, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// Go loads a URL afresh, even if only its fragment is new, and waits for its HTML.
func (t *Tab) Go(url string) {
	t.TB.Helper()
	t.inFrame = false
	Run(t, chromedp.Navigate("about:blank"))
	Call(t, page.Navigate, page.NavigateParams{URL: url})
	t.Until(`location.href !== "about:blank" && document.readyState !== "loading"`)
}

// Reload loads the page again, and waits for its HTML.
func (t *Tab) Reload() {
	t.TB.Helper()
	t.Do(`window.stale = true`)
	Call(t, page.Reload, page.ReloadParams{})
	t.Until(`!window.stale && document.readyState !== "loading"`)
}

// Resize sets the viewport, in CSS pixels.
func (t *Tab) Resize(width, height int64) {
	t.TB.Helper()
	Run(t, chromedp.EmulateViewport(width, height))
}

// Prefer sets one media feature, such as prefers-color-scheme.
func (t *Tab) Prefer(feature, value string) {
	t.TB.Helper()
	Call(t, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: feature, Value: value}}})
}

// Speak sets the languages that the browser prefers, such as "es-MX,en".
func (t *Tab) Speak(tags string) {
	t.TB.Helper()
	t.BeforeLoad(`Object.defineProperty(navigator, "languages", {value: "` + tags + `".split(",")})`)
}

// Centre waits for the element that a JavaScript expression gives, scrolls to it, and returns the
// coordinates of its middle.
func (t *Tab) Centre(element string) (x, y float64) {
	t.TB.Helper()
	t.Until(element)
	at := Eval[[2]float64](t, `(e => {
		e.scrollIntoView({block: "nearest", inline: "nearest"});
		const box = e.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	})(`+element+`)`)
	return at[0], at[1]
}

// Click clicks with the mouse in the middle of an element. If another element covers it, that one
// gets the click.
func (t *Tab) Click(element string) {
	t.TB.Helper()
	Run(t, chromedp.MouseClickXY(t.Centre(element)))
}
