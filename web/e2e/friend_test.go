//go:build !js

package e2e

import (
	"fmt"
	"testing"
)

func TestTheListOfGamesAsksBeforeItForgets(t *testing.T) {
	host, guest := meet(t)
	alternate(host, guest, "1 4 2 5 3")
	host.press("New round")
	host.press("Back to my game")
	host.press("Play a friend")
	host.reads("You 1 – 0 Friend\nYour friend’s turn\nClassic, live · ")
	for _, answer := range []string{"Cancel", "Forget"} {
		host.press("Forget this game: You 1 – 0 Friend")
		host.press(answer)
		host.sees(view{"dialog": "Play a friend"})
		host.Until(fmt.Sprintf("!%s === %t", query("[data-do=resume]"), answer == "Forget"))
	}
	host.open(guest.read("hash")).sees(view{"score": "1 0 0", "headline": "Your friend’s turn", "alert": ""})
}
