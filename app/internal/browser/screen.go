package browser

import (
	"context"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Present goes full screen and keeps the screen awake until ctx ends. If the browser lacks or
// refuses either, the page works without it. The function left is called if the player leaves full
// screen before then.
func Present(ctx context.Context, left func()) {
	// The wake lock is requested first. In Safari both requests need a recent tap, and going full
	// screen uses that tap up.
	keepAwake(ctx)
	// The browser takes the wake lock away from a hidden page, so it is requested again when the
	// page is back in view.
	listenWhile(ctx, Document(), "visibilitychange", func(app.Value) { keepAwake(ctx) })

	_ = try(func() { settle(Root().Call("requestFullscreen"), ignore, ignore) })
	listenWhile(ctx, Document(), "fullscreenchange", func(app.Value) {
		if !isFullScreen() {
			left()
		}
	})
	context.AfterFunc(ctx, func() {
		if isFullScreen() {
			settle(Document().Call("exitFullscreen"), ignore, ignore)
		}
	})
}

func isFullScreen() bool { return Document().Get("fullscreenElement").Truthy() }

func keepAwake(ctx context.Context) {
	releaseLater := func(lock app.Value) { context.AfterFunc(ctx, func() { lock.Call("release") }) }
	_ = try(func() { settle(navigator().Get("wakeLock").Call("request", "screen"), releaseLater, ignore) })
}

// SetTheme makes the page and the browser's own bars "light" or "dark". With "", they follow the
// system.
func SetTheme(theme string) {
	if Text(Root().Call("getAttribute", "data-theme")) != theme {
		Root().Call("setAttribute", "data-theme", theme)
	}
	for _, scheme := range []string{"light", "dark"} {
		media := "not all"
		switch theme {
		case "":
			media = "(prefers-color-scheme: " + scheme + ")"
		case scheme:
			media = "all"
		}
		Document().Call("getElementById", "bars-"+scheme).Set("media", media)
	}
}
