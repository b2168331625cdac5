package visit

import (
	"strings"
	"testing"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/live"
)

func TestAMoveInTheInvitationsCodeStands(t *testing.T) {
	host := newBrowser().open(t, "")
	host.b.relay.Down = true
	host.PlayLive()
	host.b.pass(5 * time.Second)
	guest := host.b.another().open(t, host.tap("a1").fragment)
	guest.tap("b2")
	host.Undo()
	host.tap("c3")
	host.b.relay.Down = false
	host.b.pass(time.Minute)
	bothHave(host, guest, "classic human {0 0 0} a1b2")
}

func TestAMoveThatLeftWithAGoodbyeIsSent(t *testing.T) {
	host, guest := meet(t)
	alternate(host, guest, "a1 a2")
	host.b.relay.Silent = true
	host.React("wow")
	host.tap("b1")
	host.is(host.FriendGame().Unsent, true)
	host.b.relay.Silent = false
	host.BackToOwn()
	host.b.pass(time.Second)
	guest.has("classic human {0 0 0} a1a2b1")
	host.is(host.Saved().Friends[0].Unsent, false)
}

func TestEditedLinksCannotDamageTheSave(t *testing.T) {
	host, guest := meetByLink(t)
	alternate(guest, host, "a2 b1 b2 c1")
	guest.Table.NewRound()
	for _, moves := range [][2]string{{"a1", "a2"}, {"b1", "b2"}, {"c3", "c2"}} {
		sent := guest.tap(moves[0]).send()
		unseen := strings.Replace(sent, "c1.5.1.0.1.0", "c1.5.1.0.0.0", 1)
		host.is(unseen != sent, true)
		host.follow(unseen)
		guest.follow(host.tap(moves[1]).send())
	}
	bothHave(host.reopened(), guest, "classic human {2 0 0} a1a2b1b2c3c2")
}

func TestADeviceThatLostItsOwnMovesCanCatchUp(t *testing.T) {
	host, guest := meet(t)
	alternate(host, guest, "a1 a2")
	host.b.storage.Quota = 1
	alternate(host, guest, "b1 b2")
	host.close()
	host.b.pass(time.Second)
	host.b.relay.Restart()
	host.b.storage.Quota = 0
	host = host.b.load(&tab{t: t, history: host.history}, "")
	host.b.pass(time.Minute)
	host.has("classic human {0 0 0} a1a2")
	host.is(host.Status().Friend, live.Ahead)

	host.CatchUp()
	bothHave(host, guest, "classic human {0 0 0} a1a2b1b2")
	host.is(host.Status(), together)
	host.is(guest.Status(), together)
}

func TestOnlyAMoveThatDidNotGetThroughMustBeSent(t *testing.T) {
	host, guest := meet(t)
	host.tap("a1").b.pass(time.Second)
	host.b.relay.Down = true
	host.Offline()
	host.is(host.Status().Troubled(), true)
	host.is(host.MustSend(), false)
	guest.tap("b2").b.pass(time.Minute)
	guest.is(guest.MustSend(), true)
}

func TestWhatHasNotArrivedStaysUnsent(t *testing.T) {
	// Each starts with the host's move on the board, and returns who then sends what to whom.
	for name, prepare := range map[string]func(host, guest *tab) (from, to *tab, act func()){
		"a move":    func(host, guest *tab) (*tab, *tab, func()) { return guest, host, func() { guest.tap("b2") } },
		"a request": func(host, guest *tab) (*tab, *tab, func()) { return host, guest, host.Undo },
		"a yes":     func(host, guest *tab) (*tab, *tab, func()) { host.Undo(); return guest, host, guest.Allow },
		"a no":      func(host, guest *tab) (*tab, *tab, func()) { host.Undo(); return guest, host, guest.Refuse },
	} {
		t.Run(name, func(t *testing.T) {
			host, guest := meet(t)
			from, to, act := prepare(host.tap("a1"), guest)
			b, id := from.b, from.FriendGame().ID
			b.pass(time.Second)
			b.relay.Down = true
			act()
			for _, goOn := range []func(){func() {}, func() { from = from.reopened() }, func() { from.BackToOwn(); from.Resume(id) }} {
				goOn()
				b.pass(time.Second)
				from.is(from.Sending(), Send)
			}
			b.relay.Down = false
			b.pass(time.Minute)
			from.is(from.FriendGame().MustSend() || from.FriendGame().HasPlayFor(to.FriendGame()), false)
		})
	}
}

func TestAMoveThatAFriendWentWithoutIsUnsent(t *testing.T) {
	host, guest := meet(t)
	guest.crash()
	host.tap("a1").is(host.MustSend(), false)
	host.b.pass(70 * time.Second)
	host.is(host.MustSend(), true)
	guest.b.load(&tab{t: t, history: guest.history}, "")
	host.b.pass(time.Second)
	host.is(host.FriendGame().MustSend(), false)
}

func TestAMoveByLinkIsAnsweredByLink(t *testing.T) {
	for name, open := range map[string]func(*tab, string) *tab{
		"in the same tab": func(me *tab, fragment string) *tab { me.follow(fragment); return me },
		"in a new one":    func(me *tab, fragment string) *tab { return me.b.open(t, fragment) },
	} {
		t.Run(name, func(t *testing.T) {
			host, guest := meet(t)
			host.tap("a1")
			guest.friend.dropLine()
			guest.device.Relay = nil
			host = open(host, guest.tap("b2").send())
			host.tap("c3").is(host.Sending(), Send)
		})
	}
}

func TestAfterFiveRefusalsTheRelayIsLeftAloneUntilThePlayerAsks(t *testing.T) {
	host, guest := meet(t)
	second, relay := host.b.open(t, host.fragment), host.b.relay
	guest.BackToOwn()
	host.b.pass(time.Second)
	relay.Status = 429
	host.tap("a1").b.pass(10 * time.Second)
	before := relay.Posts + relay.Listens
	host.b.pass(time.Hour)
	host.is(relay.Posts+relay.Listens-before <= 3, true)

	before, relay.Status = relay.Posts+relay.Listens, 0
	for _, me := range []*tab{second, host.reopened()} {
		me.Wake()
		me.b.pass(2 * time.Minute)
		me.is(me.Status().Connection, live.Paused)
		me.is(me.Sending(), Send)
	}
	host.is(relay.Posts+relay.Listens+relay.Streams(), before)

	second.GoLive()
	guest.Resume(second.FriendGame().ID)
	bothHave(second, guest, "classic human {0 0 0} a1")
	second.is(second.Status(), together)
}

func TestAForgottenGameStaysForgotten(t *testing.T) {
	host, guest := meet(t)
	asleep := host.b.open(t, host.fragment)
	host.Forget(host.FriendGame().ID)
	asleep.Table.Play(0)
	guest.React("wow")
	host.b.clock.Pass(time.Second)
	asleep.Wake()
	host.b.pass(time.Minute)
	host.is(asleep.PlaysFriend(), false)
	host.is(len(host.reopened().Saved().Friends), 0)
}
