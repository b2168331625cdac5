package visit_test

import (
	"testing"

	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/rules"
)

// The second player wins this round of Ultimate with its last move.
const ultimateRound = "e8d4c2i4g3a9c7g1a2a4b2f6h9e9f9i7i3h8e4f3h7e3d7c5g6a7h3a6c9g9c8g4f2g5b6i5h6h5f5e5e1d3c4a5"

func TestTheSendingRuleIsTaughtByEveryWayInUntilARoundIsFinished(t *testing.T) {
	const rule = "Your square sends them to the board in the same spot."
	host := newBrowser().Open(t, "game=ultimate").Press("Play a friend", "Invite a friend").Press("Send the invitation")
	for _, fragment := range []string{
		host.Shared[1:], "game=ultimate&you=o&moves=e5", "game=ultimate&you=x&moves=" + ultimateRound[:40],
		"game=ultimate&vs=easy&moves=" + ultimateRound[:40], "game=ultimate&moves=e5&view=board",
	} {
		host.B.Another().Open(t, fragment).Settled().Settled().MustSay(rule)

		veteran := host.B.Another().Open(t, "game=ultimate").Tap(ultimateRound)
		veteran.Follow(fragment)
		veteran.Settled().MustNotSay(rule)
		veteran.Close()
	}
	newBrowser().Open(t, "puzzle=today&number=3").Settled().MustSay(rule)

	newcomer := newBrowser().Open(t, "").Tap(won).Press("New round")
	newcomer.Do(screen.ChooseGame(rules.Ultimate))
	newcomer.Tap("e5").MustSay(rule)
}
