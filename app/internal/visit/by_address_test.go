package visit

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/rules"
)

const classic = "game=classic&first=x&vs=human&"

func TestALinkOpensBesideTheOwnMatch(t *testing.T) {
	me := newBrowser().open(t, "").tap("c3")
	me.follow("top")
	me.follow("moves=a1a2b1b2")
	me.tap("c1").has("classic human {0 0 0} a1a2b1b2c1")
	me.is(me.fragment, classic+"moves=a1a2b1b2c1")
	me.is(me.CanName(rules.X), false)
	me = me.reopened()
	me.is(me.Sending(), Sending(""))
	me.GoBack()
	me.has("classic human {0 0 0} c3")
	me.is(me.fragment, "")

	me.follow("moves=b2")
	me.ChooseGame(rules.Classic)
	me.has("classic human {0 0 0} c3")
}

func TestABadLinkIsToldUntilThePlayerMovesOn(t *testing.T) {
	me := newBrowser().open(t, "moves=b2b2")
	me.is(errors.Is(me.Notices.BadLink, rules.ErrTaken), true)
	me.is(me.tap("a1").Notices.BadLink, nil)
	me.is(me.OpenPasted("hello"), link.ErrNoLink)
}

func TestAReloadNeverSwapsSidesWithTheComputer(t *testing.T) {
	me := newBrowser().open(t, "vs=expert&first=o&moves=a1a2")
	me.Table.Play(8)
	me.is(me.fragment, "vs=expert&first=o&moves=a1a2")
	me.b.pass(time.Second)
	me = me.reopened().tap("b2").reopened()
	me.is(me.Table.State().Mood(), play.Won)
	me.is(newBrowser().open(t, me.Share().Fragment).match().Mine(), rules.O)
}

func TestShareSendsThePositionOnScreen(t *testing.T) {
	me := newBrowser().open(t, "").tap("a1 a2 b1 b2 c1")
	me.Table.ViewMove(2)
	me.is(me.Share(), Message{Fragment: classic + "moves=a1a2", Purpose: ShowGame})
}

func TestALinkWithASeatAndNoIDIsAGameWithAFriend(t *testing.T) {
	ann, bo := newBrowser().open(t, "you=x"), newBrowser().open(t, "")
	ann.ChooseGame(rules.Misere)
	for i, c := range strings.Fields("a1 a2 b1 b2 c1") {
		from, to := []*tab{ann, bo}[i%2], []*tab{bo, ann}[i%2]
		from.tap(c+" c3").is(from.Sending(), Send)
		message := from.Share()
		from.is(message.Purpose, map[bool]Purpose{false: YourMove, true: Result}[i == 4])
		from.Passed(message, true)
		from.is(from.Sending(), SendAgain)
		from.is(from.Notices, Notices{Sent: true, Copied: message.Purpose})
		to.is(to.OpenPasted("https://example.com/#"+message.Fragment), nil)
		to.is(len(to.Saved().Friends), 1)
	}
	bo.has("misere human {0 1 0} a1a2b1b2c1")
	bo.is(bo.Table.State().Mood(), play.Won)
	bo.is(len(bo.earlier), 1)
}

func TestAnUnsentMoveIsNeverLost(t *testing.T) {
	const got = "moves=a1a2b1b2&you=x"
	for name, leave := range map[string]func(*tab){
		"back":         (*tab).BackToOwn,
		"opponent":     func(me *tab) { me.ChooseOpponent(match.Easy) },
		"another game": func(me *tab) { me.PlayByLink() },
		"another link": func(me *tab) { me.follow("moves=b2&you=o") },
	} {
		t.Run(name, func(t *testing.T) {
			b := newBrowser()
			me := b.open(t, got).tap("c1")
			leave(me)
			me.close()
			resumed := b.open(t, "")
			resumed.is(resumed.AnyFriendWaits(), true)
			id := resumed.Saved().Friends[len(resumed.Saved().Friends)-1].ID
			resumed.Resume(id)
			for _, me := range []*tab{resumed, b.open(t, got)} {
				me.has("classic human {1 0 0} a1a2b1b2c1")
				me.is(me.Sending(), Send)
			}
			resumed.Forget(id)
			b.open(t, got).has("classic human {0 0 0} a1a2b1b2")
		})
	}
}

func TestOnlyTheMoveThatWasSharedCountsAsSent(t *testing.T) {
	me := newBrowser().open(t, "moves=b2&you=o").tap("a1")
	message := me.Turn()
	me.Undo()
	me.tap("c3").Passed(message, false)
	me.is(me.Sending(), Send)
}
