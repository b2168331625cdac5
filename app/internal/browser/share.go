package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// A Post is a link to pass on. Given a text as well, some apps drop the link, and many drop
// a title. So words that must arrive go in one text with the link.
type Post struct{ Title, Text, URL string }

// String returns what is copied of a post.
func (p Post) String() string { return strings.TrimSpace(p.Text + "\n" + p.URL) }

// Share passes a post to the share sheet or else the clipboard, and calls passed.
// With neither to be had, it calls byHand. If the player closes the sheet, it calls none.
func Share(post Post, passed func(copied bool), byHand func()) {
	toClipboard := func() {
		clipboard := navigator().Get("clipboard")
		if !clipboard.Truthy() {
			byHand()
			return
		}
		settle(clipboard.Call("writeText", post.String()), func(app.Value) { passed(true) }, func(app.Value) { byHand() })
	}
	if !navigator().Get("share").Truthy() {
		toClipboard()
		return
	}
	data := map[string]any{"title": post.Title, "url": post.URL}
	if post.Text != "" {
		data = map[string]any{"text": post.String()}
	}
	settle(navigator().Call("share", data), func(app.Value) { passed(false) }, func(err app.Value) {
		if errorName(err) != "AbortError" {
			toClipboard()
		}
	})
}
