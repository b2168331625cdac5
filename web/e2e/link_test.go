//go:build !js

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tictactoe/tictactoe/web/internal/testkit/chrome"
	"github.com/tictactoe/tictactoe/web/internal/testkit/pages"
)

const classicLink = "#game=classic&first=x&vs=human&moves="

func (p player) follow(fragment string) { p.Do(fmt.Sprintf(`location.hash = %q`, fragment)) }

// shares presses a button, and returns the fragment that it gave to the share sheet.
func (p player) shares(button string) string {
	p.TB.Helper()
	p.Do(`window.shared = ""; navigator.share = async ({ url }) => { shared = new URL(url).hash }`)
	p.press(button)
	p.Until(`shared`)
	return chrome.Eval[string](p.Tab, `shared`)
}

func TestALinkOpensBesideTheOwnMatch(t *testing.T) {
	p := newPlayer(t).open("")
	p.tap("9")
	p.open("index.html?fbclid=1#FIRST=o&amp;moves=a1,%20a2-b1b2).").sees(view{"marks": "oo.xx....", "last": "b2", "status": "o"})
	p.tap("3")
	p.reload().sees(view{"status": "o-won", "hash": "#game=classic&first=o&vs=human&moves=a1a2b1b2c1"})
	p.press("New round")
	p.sees(view{"status": "x", "hash": classicLink})
	p.press("Back to my game")
	p.sees(view{"marks": "........x", "score": "0 0 0", "hash": ""})

	for range 2 { // Opening the same link a second time must work too.
		p.follow("moves=b2")
		p.sees(view{"marks": "....x...."})
		p.choose("Game", "classic")
		p.sees(view{"marks": "........x", "hash": ""})
	}
}

func TestABadLinkExplainsItselfAndMovesNothing(t *testing.T) {
	p := newPlayer(t).open("")
	p.tap("9")
	before := chrome.Eval[string](p.Tab, boardBox)
	for link, cause := range map[string]string{
		"#moves=b2b2":                           "Move 2, b2, is already taken.",
		"#moves=b%":                             "Move 1, “b%”, can’t be read.",
		"#moves=" + strings.Repeat("a1", 3_000): "It has over 4,096 characters.",
	} {
		want := view{"marks": "........x", "alert": "That link won’t open. " + cause + "…"}
		p.open(link).sees(want)
		p.press("Dismiss")
		p.follow(link)
		p.sees(want)
	}
	if after := chrome.Eval[string](p.Tab, boardBox); after != before {
		t.Errorf("the board went from %s to %s", before, after)
	}
	p.open("#100%").sees(view{"marks": "........x", "alert": "", "hash": "#100%"})
}

func (p player) back() {
	p.TB.Helper()
	p.drawn()
	p.Do(`history.back()`)
}

func TestBackClosesASheetThenTheReviewAndThenLeaves(t *testing.T) {
	p := newPlayer(t).open("#moves=c3")
	p.follow("moves=a1a2b1b2c1")
	p.press("Review")
	p.menu("Settings")
	p.back()
	p.sees(view{"dialog": "", "count": "2", "focus": "menu"})
	p.back()
	p.sees(view{"count": "5"})
	p.menu("Settings")
	p.press("Close")
	p.back()
	p.sees(view{"marks": "........x"})
}

func TestPlayingByLink(t *testing.T) {
	p := newPlayer(t)
	withoutRelay, err := pages.Export("test", "off")
	if err != nil {
		t.Fatal(err)
	}
	p.host.Publish(withoutRelay)
	p.BeforeLoad(`navigator.share = async data => { window.sent = data.title + " " + data.url + (data.text ?? "") }`)
	p.open("?from=chat").tap("9")
	p.press("Play a friend")
	p.press("Invite a friend")
	p.choose("Game", "ultimate")
	p.tap("e5 e4")
	p.reload().sees(view{"count": "1", "headline": "Invite your friend", "names": "You Friend"})
	p.back()
	p.sees(view{"marks": "........x", "hash": ""})

	p.press("Play a friend")
	p.Click(query("[data-do=resume]"))
	p.press("Send the invitation")
	p.Until(`window.sent === "Come and play tic-tac-toe with me! (Ultimate) " + location.href.replace("?from=chat", "")`)

	first := p.read("hash")
	friend := playerIn(browser.NewProfile(t), p.host).open(first)
	friend.tap("d4")
	p.follow(friend.shares("Send your move"))
	p.sees(view{"count": "2", "headline": "Your turn", "alert": ""})
	p.open(first).sees(view{"count": "2", "headline": "Your turn", "alert": "That’s an older link…"})
}

func TestShareFallsBack(t *testing.T) {
	const refuse = `async () => { throw new DOMException("no", "NotAllowedError") }`
	p := newPlayer(t).open("")
	p.tap("5")
	link := p.host.URL + classicLink + "b2"

	p.Do(`navigator.clipboard.writeText = async text => { window.copied = text };
		navigator.share = async () => { throw new DOMException("closed", "AbortError") }`)
	p.menu("Share", "Send the link")
	p.Until(`!window.copied`)

	p.Do(`navigator.share = ` + refuse)
	p.press("Send the link")
	p.reads("Link copied")
	p.Until(fmt.Sprintf(`copied === %q`, link))

	p.Do(`navigator.share = undefined; navigator.clipboard.writeText = ` + refuse)
	p.press("Send the link")
	p.reads("Copy this link and send it")
	p.Until(fmt.Sprintf(`getSelection().toString().trim() === %q`, link))
}

func TestAPastedLinkOpens(t *testing.T) {
	const field = "Paste your link here"
	p := newPlayer(t).open("")
	p.press("Play a friend")
	p.press("Open a link")
	p.fill(field, "hello")
	p.press("Open")
	p.sees(view{"alert": "That doesn’t look like a link to a game.…"})
	p.paste(p.host.URL + "#game=misere\n&moves=b2")
	p.press("Open")
	p.sees(view{"alert": "It’s hard to tell where the link ends.…"})
	p.paste("Your move: " + p.host.URL + "#game=misere&moves=b2")
	p.Do(`document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter"}))`)
	p.sees(view{"marks": "....x....", "pairing": "misere human", "alert": ""})
}

func TestAnAddressWithAGameHasNoCanonicalLink(t *testing.T) {
	p := newPlayer(t)
	published, err := pages.Export("test", "off", "-url", "https://example.org/play/")
	if err != nil {
		t.Fatal(err)
	}
	p.host.Publish(published)
	canonical := query("link[rel=canonical]")
	p.open("#moves=b2").Until("!" + canonical)
	p.press("Back to my game")
	p.Until(canonical)
	p.press("Play a friend")
	p.press("Invite a friend")
	p.Until("!" + canonical)
}
