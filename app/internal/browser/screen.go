package browser

import (
	"context"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Present fills the screen and keeps it awake until ctx ends. A browser that lacks or refuses
// either does without. Left hears if the player leaves full screen first.
func Present(ctx context.Context, left func()) {
	// The lock comes first, because in Safari full screen uses up the tap that both need.
	keepAwake(ctx)
	// A page loses its lock when it is hidden, and is refused another until it is back.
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

// SetTheme colours the page and the browser's own bars "light" or "dark", or for
// "" as the system does.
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
