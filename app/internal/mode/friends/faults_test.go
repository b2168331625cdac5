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

func TestAMoveInTheInvitationsCodeStands(t *testing.T) {
	host := newBrowser().Open(t, "")
	host.B.Relay.Down = true
	host.Do(invite)
	host.B.Pass(5 * time.Second)
	guest := host.B.Another().Open(t, host.Tap("a1").Fragment)
	guest.Tap("b2")
	host.Do(play.Undo)
	host.Tap("c3")
	host.B.Relay.Down = false
	host.B.Pass(time.Minute)
	bothHave(host, guest, "classic human {0 0 0} a1b2")
}

func TestAMoveThatLeftWithAGoodbyeIsSent(t *testing.T) {
	host, guest := meet(t)
	alternate(host, guest, "a1 a2")
	host.B.Relay.Silent = true
	host.Do(React("wow"))
	host.Tap("b1")
	host.That(open(host).game.Unsent, "the move counts as sent")
	host.B.Relay.Silent = false
	host.Do(screen.Back)
	host.B.Pass(time.Second)
	guest.Has("classic human {0 0 0} a1a2b1")
	host.That(!host.Saved().Friends[0].Unsent, "the saved move counts as unsent")
}

func TestEditedLinksCannotDamageTheSave(t *testing.T) {
	host, guest := meetByLink(t)
	alternate(guest, host, "a2 b1 b2 c1")
	guest.Do(play.NewRound)
	for _, moves := range [][2]string{{"a1", "a2"}, {"b1", "b2"}, {"c3", "c2"}} {
		genuine := sent(guest.Tap(moves[0]))
		unseen := strings.Replace(genuine, "c1.5.1.0.1.0", "c1.5.1.0.0.0", 1)
		host.That(unseen != genuine, "the forged game equals the real one, %v", genuine)
		host.Follow(unseen)
		guest.Follow(sent(host.Tap(moves[1])))
	}
	bothHave(host.Reopened(), guest, "classic human {2 0 0} a1a2b1b2c3c2")
}

func TestADeviceThatLostItsOwnMovesGetsThemBackFromTheFriend(t *testing.T) {
	host, guest := meet(t)
	alternate(host, guest, "a1 a2")
	host.B.Storage.Quota = 1
	alternate(host, guest, "b1 b2")
	host.Close()
	host.B.Pass(time.Second)
	host.B.Relay.Restart()
	host.B.Storage.Quota = 0
	host = host.Reopened()
	host.B.Pass(time.Minute)
	bothHave(host, guest, "classic human {0 0 0} a1a2b1b2")
	host.Is(open(host).status(), together)
	host.Is(open(guest).status(), together)
}

func TestARefusalIsNotHeldAgainstTheNextVisit(t *testing.T) {
	host, guest := meet(t)
	host.B.Relay.Refuses = true
	host.Tap("a1").B.Pass(5 * time.Minute)
	host.MustSay("is refusing messages")
	host.Close()
	host.B.Relay.Refuses = false
	host = host.Reopened()
	host.MustNotSay("is refusing messages")
	bothHave(host, guest, "classic human {0 0 0} a1")
}

func TestAForgottenGameStaysForgotten(t *testing.T) {
	host, guest := meet(t)
	asleep := host.B.Open(t, host.Fragment)
	forgetGame(host, open(host).game.ID)
	asleep.Do(play.Tap(0))
	guest.Do(React("wow"))
	host.B.Clock.Pass(time.Second)
	asleep.Hear(mode.Woke)
	host.B.Pass(time.Minute)
	host.Is(asleep.Fragment, "")
	host.Is(len(host.Reopened().Saved().Friends), 0)
}

func TestOfTwoEndingsMadeAtOnceTheOneThatGivesWayIsToldOf(t *testing.T) {
	host, guest := meet(t)
	alternate(host, guest, "a1 a2 b1 b2")
	host.B.Relay.Down = true
	host.Tap("c1").Press("New round")
	guest.Do(screen.ChooseGame(rules.Misere))
	guest.Press("Give up").Tap("b2")
	host.B.Relay.Down = false
	host.B.Pass(time.Minute)
	bothHave(host, guest, "classic human {1 0 0}")
	guest.MustTell("notice.conflict")
	host.MustNotTell("notice.conflict")
}
