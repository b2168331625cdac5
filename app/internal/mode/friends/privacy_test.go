package friends

import (
	"encoding/base64"
	"strings"
	"testing"

	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/rules"
)

func TestTheRelaySeesNoIDMoveOrName(t *testing.T) {
	host, guest := meet(t)
	guest.Do(screen.Rename{Name: "Bartholomew"})
	alternate(host, guest, "a1 a2 b1 b2 c1")
	guest.Do(screen.ChooseGame(rules.Ultimate))
	alternate(guest, host, "e5 d4")
	host.Do(play.Undo)
	guest.Settled().Do(allow)
	guest.Do(React("laugh"))
	guest = guest.Settled().Reopened()
	bothHave(host, guest, "ultimate human {1 0 0} e5")
	host.Is(open(host).game.O.Name, "Bartholomew")

	id := open(host).game.ID
	// The last secret is the start of the guest's name in base 32, as a link has it.
	secrets := []string{id[:8], id[24:], "a1a2b1", "e5d4", "classic", "ultimate", "laugh", "Bartholomew", "ijqxe5di"}
	nonces := map[string]bool{}
	for _, text := range host.B.Relay.Saw {
		box, _ := base64.StdEncoding.DecodeString(text)
		for _, secret := range secrets {
			if strings.Contains(text+string(box), secret) {
				t.Fatalf("the relay saw %q in %q", secret, text)
			}
		}
		if len(box) > 24 {
			nonces[string(box[:24])] = true
		}
	}
	if posts := host.B.Relay.Posts; len(nonces) != posts || posts < 15 {
		t.Errorf("%d messages had %d different nonces", posts, len(nonces))
	}
}

func TestANameForPlayOnOneDeviceStaysThere(t *testing.T) {
	atHome := func(s *save.Settings) { s.NameX, s.NameO = "Anna", "Ben" }
	host := newBrowser().Open(t, "")
	host.Change(atHome)
	host.Do(invite)
	guest := host.B.Another().Open(t, "")
	guest.Change(atHome)
	guest.Follow(host.Fragment)
	alternate(host, guest.Settled(), "a1 a2")
	for _, me := range []*tab{host, guest} {
		me.Is(names(me), " ")
		me.That(asksName(me), "there is no field for a name")
	}
}
