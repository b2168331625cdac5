//go:build !js

package e2e

import (
	"encoding/hex"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"golang.org/x/crypto/blake2s"

	"github.com/tictactoe/tictactoe/web/internal/testkit/chrome"
)

// invite starts a live game, and returns a friend who has joined it on another device.
func (p player) invite() player {
	p.TB.Helper()
	p.press("Play a friend")
	p.reads("go through 127.0.0.1:")
	p.Until(`!performance.getEntriesByType("resource").some(r => /sse\?|firebase/.test(r.name))`)
	p.press("Invite a friend")
	p.sees(view{"live": "waiting"})
	guest := playerIn(browser.NewProfile(p.TB), p.host)
	guest.Go(chrome.Eval[string](p.Tab, query("[data-invite]")+".textContent"))
	for _, friend := range []player{p, guest} {
		friend.Allow("net::ERR_")
		friend.sees(view{"live": "connected"})
		friend.Until("!" + query("[data-invite]"))
	}
	return guest
}

var gameID = regexp.MustCompile(`[0-9a-f]{32}`)

func (p player) room() string { return roomOf(gameID.FindString(p.read("hash"))) }

// roomOf follows the format that package live documents.
func roomOf(id string) string {
	sum := blake2s.Sum256([]byte("tictactoe 3 room " + id))
	return hex.EncodeToString(sum[:16])
}

// meet returns two friends in a live game of Classic.
func meet(t *testing.T) (host, guest player) {
	host = newPlayer(t).open("")
	return host, host.invite()
}

// alternate plays moves in turn, each once its player has seen the one before.
func alternate(first, second player, moves string) {
	first.TB.Helper()
	for _, cell := range cellsOf(moves) {
		first.tap(cell)
		second.sees(view{"last": cell})
		first, second = second, first
	}
}

func TestLiveRoundsOnTwoDevices(t *testing.T) {
	host := newPlayer(t).open("")
	guest := host.invite()
	host.fill("What should your friend call you?", "<b>Ann\r")
	host.Until(`document.title.startsWith("Your turn")`)
	guest.tap("9")
	alternate(host, guest, "1 4 2 5 3")
	host.sees(view{"headline": "You win!", "score": "1 0 0", "names": "<b>Ann Friend"})
	guest.sees(view{"headline": "<b>Ann wins!", "marks": "xxxoo....", "mood": "lost"})
	guest.press("New round")
	host.sees(view{"round": "2", "status": "o", "detail": "You won the last round."})
	host.Until(`document.title === "Tic-tac-toe"`)
	guest.press("Back to my game")
	host.reads("Friend away")
	guest.sees(view{"count": "0", "score": "0 0 0", "live": ""})
}

func TestLiveLosesNothingToAReloadOrASecondDevice(t *testing.T) {
	host := newPlayer(t).open("")
	host.choose("Game", "ultimate")
	guest := host.invite()
	alternate(host, guest, "d4 c3")
	invitation := guest.read("hash")
	guest.Go(guest.host.URL + "404.html")
	host.tap("g7")
	host.open(invitation).sees(view{"count": "3", "headline": "Send your move"})

	tablet := playerIn(browser.NewProfile(t), host.host).open(invitation)
	tablet.sees(view{"count": "3", "headline": "Your turn"})
	alternate(tablet, host, "c2 g4")
	guest.open("").press("Play a friend")
	guest.Click(query("[data-do=resume]"))
	guest.sees(view{"count": "5", "live": "connected"})
}

func TestLiveTellsOfARefusalAndGoesOn(t *testing.T) {
	host := newPlayer(t).open("")
	host.Allow("429", "503")
	guest, room := host.invite(), host.room()
	guest.Allow("429", "503")
	host.sees(view{"friend": "here"})
	for _, junk := range []string{"hello", `{"tictactoe":1,"kind":1,"from":"x","game":"classic","moves":"a1b1"}`} {
		post(t, room, junk)
	}
	carrier.Refuse(room, http.StatusTooManyRequests)
	host.tap("5")
	host.sees(view{"live": "offline"})
	host.reads("is refusing messages")
	carrier.Refuse(room, 0)
	guest.sees(view{"marks": "....x....", "live": "connected", "alert": ""})

	carrier.Refuse(room, http.StatusServiceUnavailable)
	guest.tap("1")
	guest.sees(view{"headline": "Send your move"})
	host.follow(guest.shares("Send your move"))
	host.sees(view{"marks": "o...x....", "headline": "Your turn"})
	carrier.Refuse(room, 0)
	alternate(host, guest, "9 2")
}

func TestLiveFriendIsAwayOnceTheirPageHasGone(t *testing.T) {
	host, guest := meet(t)
	invitation := guest.read("hash")
	guest.Go(guest.host.URL + "404.html")
	host.sees(view{"friend": "away", "headline": "Your turn"})
	host.Until(named("Send the link"))
	guest.open(invitation)
	host.sees(view{"friend": "here"})
	host.Do(`dispatchEvent(new Event("offline")); window.wasOffline = until(() => document.querySelector("[data-live=offline]"))`)
	host.Do(`wasOffline`)
	host.sees(view{"live": "connected", "friend": "here"})
}

// A browser allows six connections to a host, so eight games cannot each have a stream.
func TestLiveInEightTabs(t *testing.T) {
	host, guest := meet(t)
	for _, digit := range "1234567" {
		tab := playerIn(host.NewTab(), host.host).open("#you=x&live=" + strings.Repeat(string(digit), 32))
		tab.Allow("net::ERR_")
		tab.sees(view{"live": "waiting"})
	}
	guest.sees(view{"friend": "away"})
	chrome.Call(host.Tab, page.BringToFront, struct{}{})
	alternate(host, guest, "1 4")
	host.sees(view{"live": "connected", "friend": "here"})
}

func post(t *testing.T, room, text string) {
	t.Helper()
	response, err := http.Post(carrier.URL+"/"+room, "text/plain", strings.NewReader(text))
	if err != nil || response.StatusCode != http.StatusOK || response.Body.Close() != nil {
		t.Fatal(response, err)
	}
}

func TestWhatAFriendDoesShowsDuringAReview(t *testing.T) {
	host, guest := meet(t)
	alternate(host, guest, "1 4 2 5 3")
	host.press("Review")
	guest.press("New round")
	guest.tap("5")
	host.reads("Your friend has moved in the next round.")
	guest.press("Undo")
	host.reads("In the next round, your friend would like to take a move back.")
	host.press("Done")
	host.press("Allow")
	guest.sees(view{"count": "0", "detail": "That move was taken back."})
}

// A phone that is locked freezes its page, which then says nothing and hears nothing.
func TestAPhoneThatIsLockedInMidTurn(t *testing.T) {
	host, guest := meet(t)
	freeze := func(state page.SetWebLifecycleStateState) {
		chrome.Call(guest.Tab, page.SetWebLifecycleState, page.SetWebLifecycleStateParams{State: state})
	}
	alternate(host, guest, "1 4")
	guest.Do(`window.frozen = false; document.addEventListener("freeze", () => window.frozen = true)`)
	freeze(page.SetWebLifecycleStateStateFrozen)
	// The page freezes a moment later, and until then it would still answer.
	for !chrome.Eval[bool](guest.Tab, "frozen") {
		time.Sleep(10 * time.Millisecond)
	}
	host.tap("2")
	host.restsAt(view{"count": "3"})
	host.skip(time.Minute)
	host.sees(view{"friend": "away", "headline": "Send your move"})
	freeze(page.SetWebLifecycleStateStateActive)
	guest.sees(view{"marks": "xx.o.....", "headline": "Your turn"})
	host.sees(view{"friend": "here", "headline": "Your friend’s turn"})
}
