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
	host.b.relay.Status = 429
	host.React("wow")
	host.tap("b1")
	host.is(host.FriendGame().Unsent, true)
	host.b.relay.Status = 0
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
