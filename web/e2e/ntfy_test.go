//go:build !js

package e2e

import (
	"strings"
	"testing"
	"time"

	"github.com/tictactoe/tictactoe/web/internal/testkit/chrome"
)

// atNtfy returns two friends at a real ntfy server that is theirs alone. The digit names their game.
func atNtfy(t *testing.T, digit string, flags ...string) (host, guest player) {
	if *ntfy == "" {
		t.Skip(`needs a real ntfy server: see "make test-relay"`)
	}
	id := strings.Repeat(digit, 32)
	stop, err := carrier.MoveToNtfy(roomOf(id), *ntfy, flags...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(stop) // This runs after the pages have closed, or they would log its absence.
	host = newPlayer(t)
	guest = playerIn(browser.NewProfile(t), host.host)
	host.Allow("429", "net::ERR_")
	guest.Allow("429", "net::ERR_")
	host.open("#live=" + id + "&you=x")
	guest.open("#live=" + id + "&you=o").sees(view{"friend": "here"})
	host.sees(view{"friend": "here"})
	return host, guest
}

func keptTheirStreams(p player) {
	p.TB.Helper()
	if streams := carrier.Streams(p.room()); streams != 2 {
		p.TB.Errorf("two players opened %d streams", streams)
	}
}

func TestLiveGoesOnAfterNtfysBurst(t *testing.T) {
	host, guest := atNtfy(t, "a", "--visitor-request-limit-burst", "6")
	for _, p := range []player{host, guest} {
		p.Do(`void until(() => window.told ||= document.body.innerText.includes("is refusing messages"))`)
	}
	alternate(host, guest, "1 4 2 5 3")
	// Both players share one address, so the relay may refuse either of them.
	if !chrome.Eval[bool](host.Tab, `Boolean(window.told)`) && !chrome.Eval[bool](guest.Tab, `Boolean(window.told)`) {
		t.Error("nobody was told of the relay's limit")
	}
	host.sees(view{"live": "connected", "alert": ""})
	guest.sees(view{"live": "connected", "alert": ""})
	keptTheirStreams(host)
}

func TestLiveGoesOnByLinkAfterNtfysQuota(t *testing.T) {
	host, guest := atNtfy(t, "b", "--visitor-message-daily-limit", "5")
	for range 5 {
		host.Do(`fetch(document.documentElement.dataset.relay + "/` + host.room() + `", {method: "POST", body: "spend"}).then(() => {})`)
	}
	host.tap("1")
	host.reads("is refusing messages")
	guest.follow(host.shares("Send your move"))
	guest.sees(view{"marks": "x........", "headline": "Your turn"})
	keptTheirStreams(host)
}

// A page that missed the keepalive at 45 s would open another stream 10 s later.
func TestLiveHearsNtfysKeepalive(t *testing.T) {
	host, guest := atNtfy(t, "c")
	alternate(host, guest, "1 4 2 5 3")
	time.Sleep(65 * time.Second)
	host.sees(view{"live": "connected", "friend": "here"})
	keptTheirStreams(host)
}
