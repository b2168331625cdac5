package visit

import (
	"strings"
	"testing"
)

func TestALinkWithOnlyAPairingOpensTheOwnMatch(t *testing.T) {
	me := newBrowser().open(t, "GAME=Pick15&utm=chat").tap(won)
	me.is(me.fragment, "")
	me.follow("vs=easy")
	me.has("classic easy {0 0 0}")
	me.follow("game=pick15&moves=")
	me.tap(won).has("pick15 human {0 0 0} " + won)
	me.is(me.OpenPasted("Try https://example.org/#game=pick15"), nil)
	me.reopened().has("pick15 human {1 0 0} " + won)
}

func TestAnyLinkOpensAsTheBoardAloneUntilThatIsLeft(t *testing.T) {
	for _, fragment := range []string{"", "game=misere", "moves=b2", "you=x", "puzzle=today", "moves=b2b1&goal=3", "moves=z9", "id=" + strings.Repeat("a", 32)} {
		t.Run(fragment, func(t *testing.T) {
			me := newBrowser().open(t, "VIEW=Board&"+fragment).settled()
			opened := me.match()
			me = me.reopened().settled()
			me.is(me.BoardOnly() && me.match() == opened, true)
			me.is(strings.Contains(me.Share().Fragment, "view"), false)
			me.ShowAll()
			me = me.reopened().settled()
			me.is(!me.BoardOnly() && me.match() == opened, true)
		})
	}
}

func TestAnotherSitesViewIsNoLink(t *testing.T) {
	me := newBrowser().open(t, "game=misere")
	me.follow("view=grid")
	me.is(me.BoardOnly(), false)
	me.has("misere human {0 0 0}")
}
