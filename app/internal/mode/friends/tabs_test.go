package friends

import (
	"strings"
	"testing"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/live"
	"github.com/tictactoe/tictactoe/app/internal/mode"
)

func TestTheTabsOfOneGameShareOneStream(t *testing.T) {
	host, guest := meet(t)
	tabs := []*tab{host}
	for range 5 {
		tabs = append(tabs, host.B.Open(t, host.Fragment))
	}
	for i, c := range strings.Fields("a1 a2 b1 b2") {
		[]*tab{tabs[i], guest}[i%2].Tap(c)
		host.B.Pass(2 * time.Minute)
		host.Is(host.B.Relay.Streams(), 2)
		guest.Is(open(guest).status(), together)
	}
	for _, me := range tabs {
		me.Has("classic human {0 0 0} a1a2b1b2")
	}
	tabs[2].Close()
	host.B.Pass(time.Second)
	guest.Is(open(guest).status(), together)
	host.Is(host.B.Relay.Streams(), 2)
}

func TestOfManyGamesInTabsTheOneInUseIsLive(t *testing.T) {
	school := newBrowser()
	var teachers, pupils []*tab
	for range 8 {
		teacher := school.Open(t, "")
		teacher.Do(invite)
		teachers = append(teachers, teacher)
		pupils = append(pupils, school.Another().Open(t, teacher.Fragment))
		teacher.Settled()
	}
	for i, teacher := range teachers {
		teacher.Hear([]mode.Event{mode.Focused, mode.Woke}[i%2])
		teacher.Settled().Is(open(teacher).status(), together)
		teacher.Is(school.Relay.Streams(), len(pupils)+1)
		teacher.Is(open(pupils[(i+1)%len(pupils)]).status().Friend, live.Away)
		bothHave(teacher.Tap("b2"), pupils[i], "classic human {0 0 0} b2")
	}
}

func TestATabInTheBackgroundLeavesTheLineAlone(t *testing.T) {
	host, _ := meet(t)
	host.B.InBackground = true
	behind := host.B.Open(t, host.Fragment)
	behind.Hear(mode.Woke)
	host.Settled().Is(open(host).status(), together)
	host.Close()
	behind.Settled().Is(open(behind).status(), together)
}

func TestATabConnectsThoughStorageTakesNothing(t *testing.T) {
	host, guest := meet(t)
	host.Close()
	host.B.Storage.Fails = func() bool { return true }
	host = host.Reopened().Settled()
	host.Is(open(host).status(), together)
	bothHave(host.Tap("a1"), guest, "classic human {0 0 0} a1")
}

func TestAMoveMadeOfflineLeavesFromAnotherTab(t *testing.T) {
	host, guest := meet(t)
	second, relay := host.B.Open(t, host.Fragment), host.B.Relay
	relay.Down = true
	relay.Restart()
	host.Tap("a1").Close()
	second.Tap("b2").Is(open(second).status().Connection, live.Unreachable)
	relay.Down = false
	second.Hear(mode.Woke)
	guest.Hear(mode.Woke)
	bothHave(second, guest, "classic human {0 0 0} a1")
}
