package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Copyable joins a message and its link into one text. If they were shared separately, some apps
// would drop the link, and many would drop a title.
func Copyable(text, url string) string { return strings.TrimSpace(text + "\n" + url) }

// Share passes a link to the share sheet or else to the clipboard, and then calls passed. If
// neither is available, it calls byHand. If the player closes the share sheet, it calls nothing.
func (d Dispatch) Share(title, text, url string, passed func(copied bool), byHand func()) {
	done := func(copied bool) func(app.Value) {
		return func(app.Value) { d(func() { passed(copied) }) }
	}
	toClipboard := func() {
		clipboard := navigator().Get("clipboard")
		if !clipboard.Truthy() {
			d(byHand)
			return
		}
		settle(clipboard.Call("writeText", Copyable(text, url)), done(true), func(app.Value) { d(byHand) })
	}
	if !navigator().Get("share").Truthy() {
		toClipboard()
		return
	}
	data := map[string]any{"title": title, "url": url}
	if text != "" {
		data = map[string]any{"text": Copyable(text, url)}
	}
	settle(navigator().Call("share", data), done(false), func(err app.Value) {
		if errorName(err) != "AbortError" {
			toClipboard()
		}
	})
}
