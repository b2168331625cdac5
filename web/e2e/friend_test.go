//go:build !js

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestLiveTakeback(t *testing.T) {
	host, guest := meet(t)
	alternate(host, guest, "1 4")
	guest.press("Undo")
	host.sees(view{"headline": "Let them undo it?", "detail": "Your friend would like to take that move back."})
	host.press("No")
	guest.sees(view{"count": "2", "detail": "Your friend said no…"})
	alternate(host, guest, "2")
	host.press("Undo")
	guest.press("Allow")
	host.sees(view{"marks": "x..o.....", "headline": "Your turn"})
	host.Until("!" + named("Redo") + " && !" + named("Hint") + " && !" + card("classic"))
	host.menu()
	host.Until(named("Show numbers") + " && !" + named("Show outcomes"))
}

func TestLiveGivingUpAndChangingTheGame(t *testing.T) {
	host, guest := meet(t)
	alternate(host, guest, "1 4")
	guest.choose("Game", "misere")
	guest.press("Keep playing")
	guest.sees(view{"count": "2", "pairing": "classic"})
	guest.choose("Game", "misere")
	host.press("Give up")
	guest.press("Give up")
	host.sees(view{"dialog": "", "pairing": "misere", "score": "1 0 0", "detail": "Your friend gave up the last round.…"})

	alternate(guest, host, "5")
	host.press("Give up")
	host.press("Give up")
	guest.sees(view{"status": "o-won", "score": "1 1 0", "detail": "Your friend gave up."})
	guest.press("Review")
	host.choose("Game", "ultimate")
	guest.reads("The next round has started.")
	guest.Until(named("Done") + `.ariaDescription === "Next round"`)
	guest.press("Done")
	guest.sees(view{"pairing": "ultimate", "round": "3", "score": "1 1 0"})
}

func TestLiveReactions(t *testing.T) {
	host, guest := meet(t)
	guest.press("Wow!")
	host.Until(query("[data-reacted=wow]"))
	guest.press("Rename: You")
	guest.keys("Bartholomew")
	guest.press("Done")
	host.Resize(320, 568)
	host.sees(view{"names": "You Bartholomew"})
	host.Until(`[...document.querySelectorAll(".ttt-name, .ttt-headline")].every(text => {
		const [a, b] = [text, document.querySelector("[data-reacted]")].map(e => e.getBoundingClientRect());
		return a.left >= b.right || a.right <= b.left || a.top >= b.bottom;
	})`)
	guest.Until(named("Oops!") + `.ariaDisabled && !` + query("[data-reacted]"))
	alternate(host, guest, "1")
	guest.press("Oops!")
	host.Until(query("[data-reacted=oops]"))
}

func TestLiveNamesAreAskedOnceAndSentWhenDone(t *testing.T) {
	const question = "What should your friend call you?"
	host, guest := meet(t)
	host.selectText(question)
	host.keys(kb.Enter)
	guest.fill(question, strings.Repeat("o", 25)+kb.Enter)
	guest.sees(view{"alert": "That’s too long to save.…"})
	guest.fill(question, " Bo "+kb.Tab)
	host.sees(view{"names": "You Bo"})

	host.Do(`const send = fetch; window.posts = 0; window.fetch = (...args) => (posts += args[1]?.method === "POST", send(...args))`)
	host.press("Rename: You")
	host.keys("Ann")
	host.press("Done")
	guest.sees(view{"names": "Ann Bo"})
	host.Until(`posts === 1`)
	host.press("Back to my game")
	host.sees(view{"names": "Player 1 Player 2"})
	host.press("Play a friend")
	host.press("Invite a friend")
	host.sees(view{"names": "Ann Friend"})
	host.Until("!" + named(question))
}

func TestANameThatWasTypedGoesWithTheLink(t *testing.T) {
	host := newPlayer(t).open("")
	host.press("Play a friend")
	host.press("Invite a friend")
	host.tap("5")
	host.fill("What should your friend call you?", "Ann")
	playerIn(browser.NewProfile(t), host.host).open(host.shares("Send the invitation")).sees(view{"names": "Ann You"})
}

func TestTheListOfGamesAsksBeforeItForgets(t *testing.T) {
	host, guest := meet(t)
	alternate(host, guest, "1 4 2 5 3")
	host.press("New round")
	host.press("Back to my game")
	host.press("Play a friend")
	host.reads("You 1 – 0 Friend\nNo answer seen yet\nClassic · ")
	for _, answer := range []string{"Cancel", "Forget"} {
		host.press("Forget this game: You 1 – 0 Friend")
		host.press(answer)
		host.sees(view{"dialog": "Play a friend"})
		host.Until(fmt.Sprintf("!%s === %t", query("[data-do=resume]"), answer == "Forget"))
	}
	host.open(strings.Replace(guest.read("hash"), "you=o", "you=x", 1)).sees(view{"score": "1 0 0", "headline": "Your friend’s turn"})
}

func TestLiveNoShortcutFiresInAField(t *testing.T) {
	host, guest := meet(t)
	alternate(host, guest, "1")
	guest.fill("What should your friend call you?", "Sam7")
	host.fill("What should your friend call you?", "Ann")
	host.keys("z", chromedp.ModifierCtrl)
	host.restsAt(view{"count": "1", "detail": ""})
	guest.restsAt(view{"count": "1", "headline": "Your turn"})
}
