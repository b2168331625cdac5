package visit

import (
	"strings"
	"testing"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/live"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/rules"
)

var together = live.Status{Connection: live.Online, Friend: live.Here}

func meet(t *testing.T) (host, guest *tab) {
	host = newBrowser().open(t, "")
	host.Configure(func(s *save.Settings) { s.NameX = "Ann" })
	host.is(host.b.relay.Listens+host.b.relay.Posts, 0)
	host.PlayLive()
	host.is(host.Sending(), Invite)
	host.is(host.fragment+host.Share().Fragment, strings.Repeat(host.Invitation().Fragment, 2))
	guest = host.b.another().open(t, host.fragment)
	host.b.pass(time.Second)
	return host, guest
}

// meetByLink returns two friends after the first move.
func meetByLink(t *testing.T) (host, guest *tab) {
	host = newBrowser().open(t, "")
	host.PlayByLink()
	return host, host.b.another().open(t, host.tap("a1").send())
}

// send shares the game, and returns its link.
func (t *tab) send() string {
	message := t.Share()
	t.Passed(message, false)
	return message.Fragment
}

// alternate plays moves in turn. Where the players need links, they send them.
func alternate(first, second *tab, moves string) {
	for c := range strings.FieldsSeq(moves) {
		if first.tap(c).NeedsLinks() {
			second.follow(first.send())
		}
		first, second = second, first
	}
}

func bothHave(a, b *tab, want string) {
	a.t.Helper()
	a.b.pass(time.Second)
	a.has(want)
	b.has(want)
}

func TestAnEveningOfThreeGames(t *testing.T) {
	host, guest := meet(t)
	host.is(host.AsksName(), false)
	guest.is(guest.AsksName(), true)
	guest.Rename("Bo")
	alternate(host, guest, "a1 a2 b1 b2 c1")
	guest.ChooseGame(rules.Classic)
	bothHave(host, guest, "classic human {1 0 0} a1a2b1b2c1")
	guest.ChooseGame(rules.Ultimate)
	alternate(guest, host, "e5 d4")
	host.Undo()
	bothHave(host, guest, "ultimate human {1 0 0} e5d4")
	guest.Allow()
	bothHave(host, guest, "ultimate human {1 0 0} e5")

	host.is(host.MustGiveUpFor(rules.Misere) && !host.MustGiveUpFor(rules.Ultimate), true)
	asked := host.Surrender(rules.Misere)
	host.GiveUp(asked)
	host.tap("b2").GiveUp(asked)
	bothHave(host, guest, "misere human {1 1 0} b2")
	for _, me := range []*tab{host, guest.reopened()} {
		x, o := me.Names()
		me.is(x+" "+o, "Ann Bo")
		me.is(me.AsksName(), false)
		me.is(me.Saved().Match(), match.Match{})
	}
}

func TestLeavingEndsAllTraffic(t *testing.T) {
	host, guest := meet(t)
	host.BackToOwn()
	guest.b.pass(time.Second)
	guest.is(guest.Status().Friend, live.Away)
	guest.is(guest.Sending(), SendLink)
	guest.BackToOwn()
	relay := host.b.relay
	before := relay.Posts + relay.Listens
	host.reopened().b.pass(time.Minute)
	host.is(relay.Posts+relay.Listens+relay.Streams(), before)
}

// The README has these figures.
func TestWhatARoundCosts(t *testing.T) {
	for game, want := range map[rules.Game][2]int{rules.Classic: {9, 17}, rules.Ultimate: {50, 60}} {
		host, guest := meet(t)
		guest.Rename("Bo")
		if game == rules.Classic {
			alternate(host, guest, "a1 b1 c1 b2 a2 c2 b3 a3") // no line, so that it runs to the last tile
		} else {
			host.ChooseGame(game)
		}
		for !host.match().Over() {
			c := host.match().Position().Legal()[0].String()
			host.tap(c)
			guest.tap(c)
		}
		host.Leave()
		guest.Leave()
		host.is([2]int{host.match().Round.Played(), host.b.relay.Posts}, want)
	}
}

func TestADeviceKeepsItsSeatWhicheverLinkItOpens(t *testing.T) {
	host, guest := meetByLink(t)
	first := host.Turn().Fragment
	host.follow(first)
	host.tap("c3").has("classic human {0 0 0} a1")
	host.is(host.Notices.OldLink, false)
	alternate(guest, host, "a2 b1")
	for _, me := range []*tab{host, guest} {
		me.follow(first)
		me.has("classic human {0 0 0} a1a2b1")
		me.is(me.Notices.OldLink, true)
		me.is(me.reopened().Notices.OldLink, false)
	}
	host.is(host.b.relay.Listens, 0)
}

func TestTheAddressIsForWhoeverIsNextByLink(t *testing.T) {
	host, guest := meetByLink(t)
	otherBrowser := host.b.another().open(t, guest.fragment)
	otherBrowser.is(otherBrowser.match().Seat, rules.O)
	otherBrowser.is(otherBrowser.Notices.OtherDevice, false)

	wrong := host.b.another().open(t, guest.tap("b2").fragment)
	wrong.is(wrong.match().Seat, rules.X)
	wrong.Forget(wrong.FriendGame().ID)
	wrong.follow(host.send())
	wrong.is(wrong.match().Seat, rules.O)
}

func TestTheSeatOutlastsAReloadWithNoStorage(t *testing.T) {
	b := newBrowser()
	b.storage.Quota = 1
	host := b.open(t, "")
	host.PlayLive()
	guest := b.another().open(t, host.fragment)
	host.close()
	host = b.load(&tab{t: t, history: host.history}, "")
	alternate(host, guest, "a1 a2")
	bothHave(host, guest, "classic human {0 0 0} a1a2")
	host.is(host.Notices.OtherDevice, false)
}

func TestTwoGamesByLinkNeverTouch(t *testing.T) {
	host, guest := meetByLink(t)
	host.PlayByLink()
	other := host.b.another().open(t, host.tap("a1").send())
	host.follow(guest.tap("b2").send())
	host.follow(other.tap("c3").send())
	host.has("classic human {0 0 0} a1c3")
	host.Resume(guest.FriendGame().ID)
	host.has("classic human {0 0 0} a1b2")
	host.is(host.earlier[0].fragment, "")
	host.is(len(host.earlier), 1+2) // the two are links that it followed
}

func TestByLinkOnlyAnUnsentMoveIsTakenBack(t *testing.T) {
	_, guest := meetByLink(t)
	second := guest.b.open(t, guest.fragment)
	guest.tap("b2").is(guest.Sending(), Send)
	stale := guest.Turn()
	guest.Undo()
	bothHave(guest, second, "classic human {0 0 0} a1")
	guest.tap("c3").Passed(stale, false)
	guest = guest.reopened()
	guest.is(guest.MustSend(), true)
	guest.send()
	second.Undo()
	bothHave(guest, second, "classic human {0 0 0} a1c3")
	guest.is(guest.Sending(), SendAgain)
}

func TestAMoveThatWasOnlyShownAsACodeStandsAndIsStillUnsent(t *testing.T) {
	_, guest := meetByLink(t)
	guest.tap("b2").ShowedCode(guest.Share())
	guest.Undo()
	guest.has("classic human {0 0 0} a1b2")
	guest.is(guest.reopened().Sending(), Send)
}

func TestTheGameWaitsForAFriendWhoHasNotSeenTheLastRound(t *testing.T) {
	_, guest := meetByLink(t)
	guest.GiveUp(guest.Surrender(rules.Misere))
	guest.tap("b2").send()
	guest.ChooseGame(rules.Classic)
	guest.has("misere human {1 0 0} b2")
	guest.is(guest.Table.State().View.Nudge, play.Unseen)
}

func TestASpellByLinkIsPartOfTheLiveGame(t *testing.T) {
	host, guest := meet(t)
	alternate(host, guest, "a1 a2")
	relay := host.b.relay
	relay.Status, relay.Code = 429, 42908
	host.tap("b1").is(host.Status().Connection, live.Spent)
	host.is(host.Sending(), Send)
	guest.follow(host.send())
	alternate(guest, host, "b2 c1")
	bothHave(host, guest, "classic human {1 0 0} a1a2b1b2c1")
	relay.Status = 0
	host.b.pass(time.Minute)
	guest.Table.NewRound()
	bothHave(host, guest, "classic human {1 0 0}")
	host.is(host.Status(), together)
}

func TestAnotherDeviceInTheSeatIsToldOfOnceItActs(t *testing.T) {
	host, guest := meet(t)
	guest.Rename("Bo")
	alternate(host, guest, "a1 a2")
	b := host.b.another()
	b.open(t, "").Configure(func(s *save.Settings) { s.NameX = "Zed" })
	third := b.open(t, guest.fragment)
	told := func() [3]bool {
		return [3]bool{host.Notices.OtherDevice, guest.Notices.OtherDevice, third.Notices.OtherDevice}
	}
	host.tap("b1").is(told(), [3]bool{})
	third.tap("b2").is(told(), [3]bool{false, true, false})
	host.is(host.FriendGame().O.Name, "Bo")
}

func TestAGameThatWasForgottenAndOpenedAgainHasNoOtherDevice(t *testing.T) {
	host, guest := meet(t)
	alternate(host, guest, "a1 a2")
	invitation := guest.fragment
	guest.Forget(guest.FriendGame().ID)
	guest.follow(invitation)
	alternate(host, guest, "b1 b2 c1")
	bothHave(host, guest, "classic human {1 0 0} a1a2b1b2c1")
	guest.is(guest.Notices.OtherDevice, false)
}

func TestTheTabsOfABrowserShareOneStream(t *testing.T) {
	host, guest := meet(t)
	tabs := []*tab{host}
	for range 5 {
		tabs = append(tabs, host.b.open(t, host.fragment))
	}
	for i, c := range strings.Fields("a1 a2 b1 b2") {
		[]*tab{tabs[i], guest}[i%2].tap(c)
		host.b.pass(2 * time.Minute)
		host.is(host.b.relay.Streams(), 2)
	}
	for _, me := range tabs {
		me.has("classic human {0 0 0} a1a2b1b2")
		me.is(me.Status(), together)
	}

	tabs[2].close()
	host.b.pass(time.Second)
	guest.is(guest.Status(), together)
	for _, me := range host.b.tabs {
		if me.friend.line.session != nil {
			me.crash()
			break
		}
	}
	host.b.pass(holderWait + time.Second)
	host.is(host.b.relay.Streams(), 2)
}

func TestAMoveMadeOfflineLeavesFromAnotherTab(t *testing.T) {
	host, guest := meet(t)
	second, relay := host.b.open(t, host.fragment), host.b.relay
	relay.Down = true
	relay.Restart()
	host.tap("a1").close()
	second.tap("b2").is(second.Status().Connection, live.Unreachable)
	relay.Down = false
	second.Wake()
	guest.Wake()
	bothHave(second, guest, "classic human {0 0 0} a1")
}

func TestTheFriendsNewRoundWaitsForTheReview(t *testing.T) {
	host, guest := meet(t)
	alternate(host, guest, "a1 a2 b1 b2 c1")
	host.Table.ToggleReview()
	guest.Table.NewRound()
	guest.tap("b2")
	host.has("classic human {1 0 0} a1a2b1b2c1")
	hidden, _ := host.HiddenGame()
	host.is(hidden.Current.Played(), 1)
	host.Table.NewRound()
	bothHave(host, guest, "classic human {1 0 0} b2")
}

func TestAnInvitationIsPlayedByLinkWhereThereIsNoRelay(t *testing.T) {
	host := newBrowser().open(t, "")
	host.ChooseGame(rules.Misere)
	host.PlayLive()
	invitation := host.fragment
	host.b.relay = nil
	host = host.reopened()
	guest := host.b.another().open(t, invitation)
	guest.is(guest.Sending(), Send)
	host.follow(guest.send())
	alternate(host, guest, "a1 b2")
	bothHave(host, guest, "misere human {0 0 0} a1b2")
	guest.is(guest.CanUndoWithFriend(), false)
}

func TestChangingGameIsFreeUntilTheFriendJoins(t *testing.T) {
	host := newBrowser().open(t, "")
	host.PlayLive()
	for _, game := range []rules.Game{rules.Misere, rules.Vanishing} {
		host.tap("b2").b.pass(time.Second)
		host.is(host.MustGiveUpFor(game), false)
		host.ChooseGame(game)
	}
	host.tap("a1").b.pass(time.Second)
	bothHave(host, host.b.another().open(t, host.fragment), "vanishing human {0 0 0} a1")
}

func TestAnEndThatALinkSkippedCanBeReviewed(t *testing.T) {
	host, guest := meetByLink(t)
	alternate(guest, host, "a2 b1 b2")
	host.tap("c1").Table.NewRound()
	guest.follow(host.send())
	guest.ToggleReview()
	guest.has("classic human {1 0 0} a1a2b1b2c1")
	guest.ToggleReview()
	guest.tap("b2").has("classic human {1 0 0} b2")
	guest.ToggleReview()
	guest.is(guest.Table.State().View.Reviewing, false)
}

func TestARemovedNameStaysRemoved(t *testing.T) {
	host, _ := meet(t)
	host.Rename("")
	host.PlayLive()
	host.is(host.FriendGame().X.Name, "")
}

func TestAnInvitationIsOfferedAgainWithoutAskingTheRelay(t *testing.T) {
	host := newBrowser().open(t, "")
	b := host.b
	b.clock.Pass(time.Hour)
	host.PlayLive()
	invitation := host.fragment
	host.close()
	requests := b.relay.Posts + b.relay.Listens
	host.is(b.open(t, "").tap("a1").OffersInvitation(), false)
	host.is(b.open(t, "moves=b2").OffersInvitation(), false)
	host = b.open(t, "")
	host.is(host.OffersInvitation(), true)
	host.is(b.relay.Posts+b.relay.Listens, requests)

	guest := b.another().open(t, invitation)
	host.Resume(host.Notices.Invitation)
	b.pass(time.Second)
	guest.is(guest.Status(), together)
	host.is(b.open(t, "").OffersInvitation(), false)
}

func TestAFriendsArrivalAndATakebackAreNews(t *testing.T) {
	host := newBrowser().open(t, "")
	host.PlayLive()
	host.Passed(host.Invitation(), true)
	guest := host.b.another().open(t, host.fragment)
	host.b.pass(time.Second)
	host.is(host.Notices.Copied == "" && host.Notices.Arrived, true)

	host.tap("a1").Undo()
	host.b.pass(time.Second)
	guest.Allow()
	host.b.pass(time.Second)
	for _, me := range []*tab{host, guest} {
		me.is(me.Notices.TakenBack, me.FriendGame().Moment())
	}
}
