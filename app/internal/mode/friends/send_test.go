package friends

import (
	"strings"
	"testing"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/mode"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/rules"
)

func TestAStepThatACutOffFriendMissedCanBeSent(t *testing.T) {
	// Each case starts at a1 a2 b1 b2. The host takes the step, after the guest has made any request.
	steps := map[string]struct {
		asks bool
		step func(host *tab)
	}{
		"a move":         {false, func(host *tab) { host.Tap("c3") }},
		"a winning move": {false, func(host *tab) { host.Tap("c1") }},
		"a new round":    {false, func(host *tab) { host.Tap("c1").Press("New round") }},
		"giving up":      {false, func(host *tab) { host.Press("Give up", "Give up") }},
		"a request":      {false, func(host *tab) { host.Tap("c3").Press("Undo") }},
		"a yes":          {true, func(host *tab) { host.Press("Allow") }},
		"a no":           {true, func(host *tab) { host.Press("No") }},
	}
	thens := map[string]func(*tab) *tab{
		"a reload":  (*tab).Reopened,
		"a crash":   func(me *tab) *tab { me.Crash(); return me.Reopened() },
		"leaving":   func(me *tab) *tab { id := open(me).game.ID; me.Do(screen.Back); me.Do(resume(id)); return me },
		"no relay":  func(me *tab) *tab { me.Hear(mode.Offline); return me },
		"a silence": func(me *tab) *tab { me.B.Pass(70 * time.Second); return me },
	}
	for name, tc := range steps {
		for then, goOn := range thens {
			t.Run(name+" and "+then, func(t *testing.T) {
				host, guest := meet(t)
				alternate(host, guest, "a1 a2 b1 b2")
				if tc.asks {
					guest.Press("Undo").Settled()
				}
				guest.Crash()
				tc.step(host)
				host = goOn(host.Settled())

				guest.B.Relay = nil
				guest = guest.Reopened()
				host.Press(sendOffer(host))
				guest.Follow(host.Shared[1:])
				if open(host).game.HasPlayFor(open(guest).game) {
					t.Errorf("the guest has %v, and the host %v", open(guest).game, open(host).game)
				}
			})
		}
	}
}

func TestNothingIsToBeSentWhileTheFriendsAreTogether(t *testing.T) {
	host, guest := meet(t)
	address := host.Fragment
	host.Do(play.Tap(0))
	host.Is(host.Fragment, address)
	for _, me := range []*tab{host, guest} {
		me.Is(sendOffer(me), "")
	}
	host.Is(headline(host), "Your friend’s turn")
}

func TestOnceAMoveIsSentThePageStopsAskingUntilTheNextVisit(t *testing.T) {
	_, guest := meetByLink(t)
	guest.Tap("b2").Is(headline(guest), "Send your move")
	guest.Press("Send your move").Is(headline(guest), "Your friend’s turn")
	guest.Is(sendOffer(guest), "Send it again")
	guest = guest.Reopened()
	guest.Is(sendOffer(guest), "Send your move")
	guest.MustTell("friend.undelivered")
}

func TestAMoveMadeOfflineIsRememberedAfterLeavingTheGame(t *testing.T) {
	host, _ := meet(t)
	host.B.CutOff = true
	host.Hear(mode.Offline)
	host.Tap("a1").Press("Back to my game")
	host.That(host.Screen().Foot.(screen.Choices).Friend.Waits, `"Play a friend" has no dot`)
	host.Press("Play a friend").MustSay("Send your move")
}

func TestAMoveThatComesBackFromACopiedAddressCanBeSent(t *testing.T) {
	host, guest := meetByLink(t)
	copied := guest.Tap("b2").Fragment
	guest.Press("Undo").Follow(copied)
	guest.Press("Send your move")
	host.Follow(guest.Shared[1:])
	bothHave(host, guest, "classic human {0 0 0} a1b2")
}

func TestAMoveByLinkIsAnsweredByLink(t *testing.T) {
	for name, follow := range map[string]func(*tab, string) *tab{
		"in the same tab": func(me *tab, fragment string) *tab { me.Follow(fragment); return me },
		"in a new one":    func(me *tab, fragment string) *tab { return me.B.Open(t, fragment) },
	} {
		t.Run(name, func(t *testing.T) {
			host, guest := meet(t)
			host.Tap("a1")
			guest.Crash()
			guest.B.Relay = nil
			host = follow(host, sent(guest.Reopened().Tap("b2")))
			host.Tap("c3").Is(headline(host), "Send your move")
		})
	}
}

func TestAnInvitationWhileTheRelayIsDownGoesOnByLink(t *testing.T) {
	host := newBrowser().Open(t, "")
	host.B.Relay.Down = true
	host.Do(invite)
	host.Settled().Is(headline(host), "Your turn")
	host.Is(host.Screen().Status.Detail, "Make the first move, then send the invitation.")
	host.Tap("b2").Press("Send the invitation")
	guest := host.B.Another().Open(t, host.Shared[1:])
	alternate(guest, host, "a1 c3")
	bothHave(host, guest, "classic human {0 0 0} b2a1c3")
}

func TestASecondInvitationBringsTheGameThatWasChosenSince(t *testing.T) {
	host := withoutRelay().Open(t, "game=ultimate")
	host.Do(invite)
	guest := host.B.Another().Open(t, sent(host))
	host.Do(screen.ChooseGame(rules.Misere))
	guest.Follow(sent(host))
	guest.Has("misere human {0 0 0}")
}

func TestOnceTheInvitationIsSentTheHostIsToldToMove(t *testing.T) {
	host := newBrowser().Open(t, "")
	host.Press("Play a friend", "Invite a friend").Is(headline(host), "Invite your friend")
	host.Press("Send the invitation").Is(headline(host), "Your turn")
}

func TestAGuestWhoFindsNobodyIsToldToSendTheLinkBack(t *testing.T) {
	host := newBrowser().Open(t, "")
	host.Do(invite)
	host.Settled().Close()
	host.B.Relay.Restart()
	guest := host.B.Another().Open(t, host.Fragment)
	guest.Settled().Is(headline(guest), "Your friend’s turn")
	guest.B.Pass(10 * time.Second)
	guest.Is(headline(guest), "Send the link")
}

func TestHowTheLastRoundEndedIsSaidThoughTheFriendHasLeft(t *testing.T) {
	for _, moves := range []string{"a1", "a1 a2 b1 b2 c1"} {
		host, guest := meet(t)
		alternate(host, guest, moves)
		if host.Match().Over() {
			guest.Press("New round").Tap("b2")
		}
		host.Close()
		guest.Do(screen.ChooseGame(rules.Misere))
		guest.Press("Give up").Settled().Close()
		host = host.Reopened()
		host.B.Pass(time.Minute)
		host.MustTell("gaveUpLast.friend")
		host.That(strings.HasSuffix(headline(host), " turn"), "the headline is not about the turn")
	}
}

func TestBoardOnlyOffersToSendAWinningMoveAndThenANewRound(t *testing.T) {
	host, guest := meetByLink(t)
	alternate(guest, host, "a2 b1 b2")
	host.Do(screen.Menu)
	host.Press("Board only").Tap("c1").Press("Send your move", "New round", "Send the link")
}

func TestTheRelayIsNamedToBoth(t *testing.T) {
	host, guest := meet(t)
	for _, me := range []*tab{host, guest} {
		if note, _ := me.Screen().Foot.(Foot).Relay.(screen.Note); !strings.Contains(string(note), "ntfy.example") {
			t.Errorf("the page says %q", note)
		}
	}
}
