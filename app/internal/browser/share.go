package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Share passes a link to the share sheet or else the clipboard, and calls passed.
// With neither to be had, it calls byHand. If the player closes the sheet, it calls none.
func Share(title, url string, passed func(copied bool), byHand func()) {
	toClipboard := func() {
		clipboard := navigator().Get("clipboard")
		if !clipboard.Truthy() {
			byHand()
			return
		}
		settle(clipboard.Call("writeText", url), func(app.Value) { passed(true) }, func(app.Value) { byHand() })
	}
	if !navigator().Get("share").Truthy() {
		toClipboard()
		return
	}
	// Given a text as well, some apps drop the link.
	settle(navigator().Call("share", map[string]any{"title": title, "url": url}), func(app.Value) { passed(false) }, func(err app.Value) {
		if errorName(err) != "AbortError" {
			toClipboard()
		}
	})
}
