package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Share passes a link to the share sheet, or else to the clipboard and calls
// copied, or else calls byHand.
func Share(title, url string, copied, byHand func()) {
	toClipboard := func() {
		clipboard := navigator().Get("clipboard")
		if !clipboard.Truthy() {
			byHand()
			return
		}
		settle(clipboard.Call("writeText", url), func(app.Value) { copied() }, func(app.Value) { byHand() })
	}
	if !navigator().Get("share").Truthy() {
		toClipboard()
		return
	}
	settle(navigator().Call("share", map[string]any{"title": title, "url": url}), ignore, func(err app.Value) {
		if closedByPlayer := err.Truthy() && Text(err.Get("name")) == "AbortError"; !closedByPlayer {
			toClipboard()
		}
	})
}
