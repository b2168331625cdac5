package friends

import (
	"testing"

	"github.com/tictactoe/tictactoe/app/internal/screen"
)

// opensAs opens a link on a new device, whose owner has typed a name for friends unless it is empty.
func opensAs(name string, host *tab, fragment string) *tab {
	me := host.B.Another().Open(host.T, fragment).Settled()
	if name != "" {
		me.Do(screen.Rename{Name: name})
	}
	return me.Settled()
}

// Names are merged by their number and then by the alphabet, so each order is tried.
var twoPeople = [][2]string{{"Bo", "Cy"}, {"Cy", "Bo"}, {"", "Cy"}, {"Bo", ""}}

func TestOfTwoAnswersFromAGroupTheFirstStandsUnderItsOwnName(t *testing.T) {
	for _, people := range twoPeople {
		host := withoutRelay().Open(t, "")
		host.Do(invite)
		toGroup := sent(host.Tap("b2"))
		first, second := opensAs(people[0], host, toGroup), opensAs(people[1], host, toGroup)
		standsAt := func(me *tab, moves string) {
			me.Has("classic human {0 0 0} " + moves)
			me.Is(names(me), " "+people[0])
			me.MustTell("notice.conflict")
		}
		host.Follow(sent(first.Tap("a1")))
		host.Follow(sent(second.Tap("c3")))
		standsAt(host, "b2a1")
		second.Follow(sent(host.Tap("c1")))
		standsAt(second, "b2a1c1")
	}
}

func TestTheSameAnswerFromASecondPersonRenamesNobody(t *testing.T) {
	for _, people := range twoPeople[:2] {
		for _, next := range []string{"", "c3"} {
			host := withoutRelay().Open(t, "")
			host.Do(invite)
			toGroup := sent(host.Tap("a1"))
			host.Follow(sent(opensAs(people[0], host, toGroup).Tap("b2")))
			host.Tap(next).Follow(sent(opensAs(people[1], host, toGroup).Tap("b2")))
			host.Is(names(host), " "+people[0])
			host.MustTell("notice.conflict")
		}
	}
}

func TestWhoeverOnlyOpenedTheInvitationLeavesNoName(t *testing.T) {
	for _, people := range twoPeople {
		for _, leave := range []func(*tab){(*tab).Close, (*tab).Crash} {
			host := newBrowser().Open(t, "")
			host.Do(invite)
			invitation := host.Fragment
			leave(opensAs(people[0], host, invitation))
			guest := opensAs(people[1], host, invitation)
			host.Is(names(host), " "+people[1])
			guest.Is(names(guest), " "+people[1])
		}
	}
}

func TestAThirdPersonsNameComesWithTheirMoveAndNotWithTheirVisit(t *testing.T) {
	host, guest := meet(t)
	guest.Do(screen.Rename{Name: "Bo"})
	invitation := guest.Fragment
	alternate(host, guest, "a1 a2 b1")
	second := opensAs("", host, invitation)
	second.That(asksName(second), "there is no field for a name")
	third := host.B.Another().Open(t, "")
	third.Do(invite)
	third.Do(screen.Rename{Name: "Zed"})
	third.Follow(invitation)
	third.Settled()
	host.Is(names(host), "Ann Bo")
	third.Tap("b2")
	host.Is(names(host), "Ann Zed")
	alternate(host, guest, "c3 a3")
	host.Is(names(host), "Ann Bo")
	opensAs("", host, invitation).Press("Give up", "Give up").Settled()
	host.Is(names(host), "Ann ")
}
