package friends

import (
	"strings"
	"testing"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/live"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/mode"
	"github.com/tictactoe/tictactoe/app/internal/mode/own"
	"github.com/tictactoe/tictactoe/app/internal/mode/shared"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/remote"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/app/internal/testkit/fake"
	"github.com/tictactoe/tictactoe/app/internal/testkit/sitetest"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
)

type tab = sitetest.Tab

func newBrowser() *sitetest.Browser {
	return sitetest.NewBrowser(own.Entrance, shared.Entrance, Entrance)
}

const won = "a1a2b1b2c1"

// open returns the game with a friend that a tab has open.
func open(me *tab) *Mode { return me.Stack[0].(*Mode) }

// sent sends the game's link, and returns its fragment.
func sent(me *tab) string {
	me.Do(send)
	return me.Shared[1:]
}

// sendOffer returns the label of the button on screen that sends the link, or "" if there is none.
func sendOffer(me *tab) string {
	foot, _ := me.Screen().Foot.(Foot)
	button, _ := foot.Send.(screen.Button)
	return button.Label
}

func headline(me *tab) string { return me.Screen().Status.Headline }

// withoutRelay returns a browser at a site that has no relay.
func withoutRelay() *sitetest.Browser {
	b := newBrowser()
	b.Relay = nil
	return b
}

func forgetGame(me *tab, id string) {
	me.Do(askToForget(id))
	me.Do(forget)
	me.Do(screen.CloseSheet)
}

func tryBetter(me *tab) *tab { return me.Press("Review").Settled().Press("Try b2 instead") }

func names(me *tab) string { return me.Screen().Scene.NameX + " " + me.Screen().Scene.NameO }

func asksName(me *tab) bool { return me.Screen().Foot.(Foot).AskName != nil }

func waitsBehind(me *tab) bool { return me.Screen().WayOut.(screen.Button).Waits }

var together = live.Status{Connection: live.Online, Friend: live.Here}

func meet(t *testing.T) (host, guest *tab) {
	host = newBrowser().Open(t, "")
	host.Change(func(s *save.Settings) { s.Name, s.NameAsked = "Ann", true })
	host.Is(host.B.Relay.Listens+host.B.Relay.Posts, 0)
	host.Do(invite)
	host.Is(sendOffer(host), "Send the invitation")
	host.Is(host.Fragment+host.ShownLink(), strings.Repeat(open(host).message().Fragment, 2))
	guest = host.B.Another().Open(t, host.Fragment)
	host.B.Pass(time.Second)
	return host, guest
}

// meetByLink returns two friends after the first move.
func meetByLink(t *testing.T) (host, guest *tab) {
	host = withoutRelay().Open(t, "")
	host.Do(invite)
	return host, host.B.Another().Open(t, sent(host.Tap("a1")))
}

// alternate plays moves in turn. Where the players need links, they send them.
func alternate(first, second *tab, moves string) {
	for c := range strings.FieldsSeq(moves) {
		if !open(first.Tap(c)).together() {
			second.Follow(sent(first))
		}
		first, second = second, first
	}
}

func bothHave(a, b *tab, want string) {
	a.T.Helper()
	a.B.Pass(time.Second)
	a.Has(want)
	b.Has(want)
}

func TestAnEveningOfThreeGames(t *testing.T) {
	host, guest := meet(t)
	host.That(!asksName(host), "there is still a field for a name")
	guest.That(asksName(guest), "there is no field for a name")
	guest.Do(screen.Rename{Name: "Bo"})
	alternate(host, guest, "a1 a2 b1 b2 c1")
	guest.Do(screen.ChooseGame(rules.Classic))
	bothHave(host, guest, "classic human {1 0 0} a1a2b1b2c1")
	guest.Do(screen.ChooseGame(rules.Ultimate))
	alternate(guest, host, "e5 d4")
	host.Do(play.Undo)
	bothHave(host, guest, "ultimate human {1 0 0} e5d4")
	guest.Do(allow)
	bothHave(host, guest, "ultimate human {1 0 0} e5")

	host.Do(screen.ChooseGame(rules.Ultimate))
	host.Is(host.Sheet, screen.NoSheet)
	host.Do(screen.ChooseGame(rules.Misere))
	host.Press("Give up").Tap("b2").Do(confirm)
	bothHave(host, guest, "misere human {1 1 0} b2")
	for _, me := range []*tab{host, guest.Reopened()} {
		me.Is(names(me), "Ann Bo")
		me.That(!asksName(me), "there is still a field for a name")
		me.Is(me.Saved().Match(), match.Match{})
	}
}

func TestLeavingEndsAllTraffic(t *testing.T) {
	host, guest := meet(t)
	host.Do(screen.Back)
	guest.B.Pass(time.Second)
	guest.Is(open(guest).status().Friend, live.Away)
	guest.Is(sendOffer(guest), "Send the link")
	guest.Do(screen.Back)
	relay := host.B.Relay
	before := relay.Posts + relay.Listens
	host.Reopened().B.Pass(time.Minute)
	host.Is(relay.Posts+relay.Listens+relay.Streams(), before)
}

// The documentation of package live quotes these figures.
func TestWhatARoundCosts(t *testing.T) {
	for game, want := range map[rules.Game][2]int{rules.Classic: {9, 17}, rules.Ultimate: {50, 60}} {
		host, guest := meet(t)
		guest.Do(screen.Rename{Name: "Bo"})
		if game == rules.Classic {
			// Nobody makes a line, so the round runs to the last tile.
			alternate(host, guest, "a1 b1 c1 b2 a2 c2 b3 a3")
		} else {
			host.Do(screen.ChooseGame(game))
		}
		for !host.Match().Over() {
			c := host.Match().Position().Legal()[0].String()
			host.Tap(c)
			guest.Tap(c)
		}
		host.Hear(mode.Leaving)
		guest.Hear(mode.Leaving)
		host.Is([2]int{host.Match().Round.Played(), host.B.Relay.Posts}, want)
	}
}

func TestADeviceKeepsItsSeatWhicheverLinkItOpens(t *testing.T) {
	host, guest := meetByLink(t)
	first := open(host).message().Fragment
	host.Follow(first)
	host.Tap("c3").Has("classic human {0 0 0} a1")
	host.MustNotTell("notice.oldLink")
	alternate(guest, host, "a2 b1")
	for _, me := range []*tab{host, guest} {
		me.Follow(first)
		me.Has("classic human {0 0 0} a1a2b1")
		me.MustTell("notice.oldLink")
		me.Reopened().MustNotTell("notice.oldLink")
	}
}

func TestTheAddressIsForWhoeverIsNextByLink(t *testing.T) {
	host, guest := meetByLink(t)
	otherBrowser := host.B.Another().Open(t, guest.Fragment)
	otherBrowser.Is(otherBrowser.Match().Seat, rules.O)

	wrong := host.B.Another().Open(t, guest.Tap("b2").Fragment)
	wrong.Is(wrong.Match().Seat, rules.X)
	forgetGame(wrong, open(wrong).game.ID)
	wrong.Follow(sent(host))
	wrong.Is(wrong.Match().Seat, rules.O)
}

func TestTheSeatOutlastsAReloadWithNoStorage(t *testing.T) {
	b := newBrowser()
	b.Storage.Quota = 1
	host := b.Open(t, "")
	host.Do(invite)
	guest := b.Another().Open(t, host.Fragment)
	host.Close()
	host = host.Reopened()
	alternate(host, guest, "a1 a2")
	bothHave(host, guest, "classic human {0 0 0} a1a2")
}

func TestTwoGamesByLinkNeverTouch(t *testing.T) {
	host, guest := meetByLink(t)
	host.Do(invite)
	other := host.B.Another().Open(t, sent(host.Tap("a1")))
	host.Follow(sent(guest.Tap("b2")))
	host.Follow(sent(other.Tap("c3")))
	host.Has("classic human {0 0 0} a1c3")
	host.Do(resume(open(guest).game.ID))
	host.Has("classic human {0 0 0} a1b2")
	host.Is(host.Earlier[0].Fragment, "")
	host.BackStays()
}

func TestByLinkOnlyAnUnsentMoveIsTakenBack(t *testing.T) {
	_, guest := meetByLink(t)
	second := guest.B.Open(t, guest.Fragment)
	guest.Tap("b2").Is(sendOffer(guest), "Send your move")
	stale := open(guest).message()
	guest.Do(play.Undo)
	bothHave(guest, second, "classic human {0 0 0} a1")
	guest.Tap("c3").Do(mode.Passed{Message: stale})
	guest = guest.Reopened()
	guest.That(open(guest).mustSend(), "the guest is not told to send")
	sent(guest)
	second.Do(play.Undo)
	bothHave(guest, second, "classic human {0 0 0} a1c3")
	guest.Is(sendOffer(guest), "Send it again")
}

func TestAMoveThatWasOnlyShownAsACodeStandsAndIsStillUnsent(t *testing.T) {
	_, guest := meetByLink(t)
	guest.Tap("b2").ShownLink()
	guest.Do(play.Undo)
	guest.Has("classic human {0 0 0} a1b2")
	guest.Is(sendOffer(guest.Reopened()), "Send your move")
}

func TestTheGameWaitsForAFriendWhoHasNotSeenTheLastRound(t *testing.T) {
	_, guest := meetByLink(t)
	guest.Do(screen.ChooseGame(rules.Misere))
	guest.Press("Give up")
	sent(guest.Tap("b2"))
	guest.Do(screen.ChooseGame(rules.Classic))
	guest.Has("misere human {1 0 0} b2")
	guest.Is(guest.State().View.Nudge, unseen)
}

func TestASpellByLinkIsPartOfTheLiveGame(t *testing.T) {
	host, guest := meet(t)
	alternate(host, guest, "a1 a2")
	relay := host.B.Relay
	relay.Refuses = true
	host.Tap("b1").Is(open(host).status().Connection, live.Refused)
	host.Is(sendOffer(host), "Send your move")
	guest.Follow(sent(host))
	alternate(guest, host, "b2 c1")
	bothHave(host, guest, "classic human {1 0 0} a1a2b1b2c1")
	relay.Refuses = false
	host.B.Pass(time.Minute)
	guest.Do(play.NewRound)
	bothHave(host, guest, "classic human {1 0 0}")
	host.Is(open(host).status(), together)
}

func TestAGameThatWasForgottenComesBackFromItsLink(t *testing.T) {
	host, guest := meet(t)
	alternate(host, guest, "a1 a2")
	invitation := guest.Fragment
	forgetGame(guest, open(guest).game.ID)
	guest.Follow(invitation)
	alternate(host, guest, "b1 b2 c1")
	bothHave(host, guest, "classic human {1 0 0} a1a2b1b2c1")
}

func TestTheFriendsNewRoundWaitsForTheReview(t *testing.T) {
	host, guest := meet(t)
	alternate(host, guest, "a1 a2 b1 b2 c1")
	host.Do(play.OpenReview)
	guest.Do(play.NewRound)
	guest.Tap("b2")
	host.Has("classic human {1 0 0} a1a2b1b2c1")
	host.MustTell("review.friendMoved")
	host.Do(play.NewRound)
	bothHave(host, guest, "classic human {1 0 0} b2")
}

func TestAnInvitationIsPlayedByLinkWhereThereIsNoRelay(t *testing.T) {
	host := newBrowser().Open(t, "")
	host.Do(screen.ChooseGame(rules.Misere))
	host.Do(invite)
	invitation := host.Fragment
	host.B.Relay = nil
	host = host.Reopened()
	guest := host.B.Another().Open(t, invitation)
	guest.Is(sendOffer(guest), "Send the link")
	host.Follow(sent(guest))
	alternate(host, guest, "a1 b2")
	bothHave(host, guest, "misere human {0 0 0} a1b2")
	guest.That(!open(guest).canUndo(), "the guest can undo")
}

func TestChangingGameIsFreeUntilTheFriendJoins(t *testing.T) {
	host := newBrowser().Open(t, "")
	host.Do(invite)
	for _, game := range []rules.Game{rules.Misere, rules.Vanishing} {
		host.Tap("b2").B.Pass(time.Second)
		host.Do(screen.ChooseGame(game))
	}
	host.Tap("a1").B.Pass(time.Second)
	bothHave(host, host.B.Another().Open(t, host.Fragment), "vanishing human {0 0 0} a1")
}

func TestAnEndThatALinkSkippedCanBeReviewed(t *testing.T) {
	host, guest := meetByLink(t)
	alternate(guest, host, "a2 b1 b2")
	host.Tap("c1").Do(play.NewRound)
	guest.Follow(sent(host))
	guest.Do(play.OpenReview)
	guest.Has("classic human {1 0 0} a1a2b1b2c1")
	guest.Do(play.CloseReview)
	guest.Tap("b2").Has("classic human {1 0 0} b2")
	guest.Do(play.OpenReview)
	guest.That(!guest.State().View.Reviewing, "the review is still open")
}

func TestARemovedNameStaysRemoved(t *testing.T) {
	host, _ := meet(t)
	host.Do(screen.Rename{Name: ""})
	host.Do(invite)
	host.Is(open(host).game.X.Name, "")
}

func TestAnInvitationIsOfferedAgainWithoutAskingTheRelay(t *testing.T) {
	host := newBrowser().Open(t, "")
	b := host.B
	b.Clock.Pass(time.Hour)
	host.Do(invite)
	invitation := host.Fragment
	host.Close()
	requests := b.Relay.Posts + b.Relay.Listens
	b.Open(t, "").Tap("a1").MustNotTell("notice.invitation")
	b.Open(t, "moves=b2").MustNotTell("notice.invitation")
	host = b.Open(t, "")
	host.MustTell("notice.invitation")
	host.Is(b.Relay.Posts+b.Relay.Listens, requests)

	guest := b.Another().Open(t, invitation)
	host.Press(host.Words.Say("notice.resume"))
	b.Pass(time.Second)
	guest.Is(open(guest).status(), together)
	b.Open(t, "").MustNotTell("notice.invitation")
}

func TestAFriendsArrivalAndATakebackAreNews(t *testing.T) {
	host := newBrowser().Open(t, "")
	host.Do(invite)
	host.Do(mode.Passed{Message: open(host).message(), Copied: true})
	guest := host.B.Another().Open(t, host.Fragment)
	host.B.Pass(time.Second)
	host.MustNotTell("share.copied")
	host.MustSay("both here")

	host.Tap("a1").Do(play.Undo)
	host.B.Pass(time.Second)
	guest.Do(allow)
	host.B.Pass(time.Second)
	for _, me := range []*tab{host, guest} {
		me.MustTell("friend.takenBack")
	}
}

func TestUndoStepsBackInTheReviewOfAFriendsRound(t *testing.T) {
	host, guest := meet(t)
	alternate(host, guest, "a1 a2 b1 b2 c1")
	guest.Do(play.OpenReview)
	guest.Do(play.ViewMove(3))
	guest.Do(play.Undo)
	guest.Is(guest.State().Shown(), 2)
	bothHave(host, guest, "classic human {1 0 0} "+won)
}

func TestATryOutOfALiveGameStaysOnThisDeviceAndInTheRoom(t *testing.T) {
	host, guest := meet(t)
	alternate(host, guest, "a1 a2 b1 b2 c1")
	posts := host.B.Relay.Posts
	tryBetter(guest).Tap("c3 c1").Has("classic human {0 0 0} a1b2c3c1")
	guest.Is(guest.ShownLink(), "game=classic&first=x&vs=human&moves=a1b2c3c1")
	host.Has("classic human {1 0 0} " + won)
	host.Is(host.B.Relay.Posts, posts)
	host.Is(open(host).status().Friend, live.Here)

	host.Do(play.NewRound)
	host.B.Pass(time.Second)
	guest.Has("classic human {0 0 0} a1b2c3c1")
	guest.That(waitsBehind(guest), "the way back has no dot")
	guest.Press("Back to Review")
	guest.Has("classic human {1 0 0} " + won)
	guest.Do(play.CloseReview)
	guest.Tap("b2")
	bothHave(host, guest, "classic human {1 0 0} b2")
}

func TestForgettingAGameEndsItsTryOut(t *testing.T) {
	host, guest := meet(t)
	alternate(host, guest, "a1 a2 b1 b2 c1")
	id := open(guest).game.ID
	forgetGame(tryBetter(guest), id)
	guest.MustNotOffer("Back to Review")
	host.Do(play.NewRound)
	host.B.Pass(time.Second)
	guest.Is(len(guest.Saved().Friends), 0)
}

func TestAMoveThatStorageRefusedIsStillToBeSentAfterAReload(t *testing.T) {
	host := withoutRelay().Open(t, "")
	host.Do(invite)
	full := host.B.Another()
	full.Storage.Quota = 1
	guest := full.Open(t, sent(host.Tap("b2"))).Tap("a1").Reopened()
	guest.Has("classic human {0 0 0} b2a1")
	guest.That(open(guest).mustSend(), "the guest is not told to send")
}

func TestAnUnsentMoveIsNeverLost(t *testing.T) {
	const got = "moves=a1a2b1b2&you=x"
	for name, leave := range map[string]func(*tab){
		"back":         func(me *tab) { me.Do(screen.Back) },
		"opponent":     func(me *tab) { me.Do(screen.ChooseOpponent(match.Easy)) },
		"another game": func(me *tab) { me.Do(invite) },
		"another link": func(me *tab) { me.Follow("moves=b2&you=o") },
	} {
		t.Run(name, func(t *testing.T) {
			b := newBrowser()
			me := b.Open(t, got).Tap("c1")
			leave(me)
			me.Close()
			resumed := b.Open(t, "")
			resumed.That(resumed.Screen().Foot.(screen.Choices).Friend.Waits, `"Play a friend" has no dot`)
			id := resumed.Saved().Friends[len(resumed.Saved().Friends)-1].ID
			resumed.Do(resume(id))
			for _, me := range []*tab{resumed, b.Open(t, got)} {
				me.Has("classic human {1 0 0} a1a2b1b2c1")
				me.Is(sendOffer(me), "Send your move")
			}
			forgetGame(resumed, id)
			b.Open(t, got).Has("classic human {0 0 0} a1a2b1b2")
		})
	}
}

func TestOnlyTheMoveThatWasSharedCountsAsSent(t *testing.T) {
	me := newBrowser().Open(t, "moves=b2&you=o").Tap("a1")
	message := open(me).message()
	me.Do(play.Undo)
	me.Tap("c3").Do(mode.Passed{Message: message})
	me.Is(sendOffer(me), "Send your move")
}

func TestALinkWithASeatAndNoIDIsAGameWithAFriend(t *testing.T) {
	const position = "game=misere&first=o&moves=a1&you=x"
	ann := newBrowser().Open(t, position).Tap("a2")
	ann.B.Open(t, position).Has("misere human {0 0 0} a1a2")
	bo := ann.B.Another().Open(t, sent(ann))
	// Someone else who opens the same link starts another game.
	bo.Follow(sent(ann.B.Another().Open(t, position).Tap("c3")))
	bo.Has("misere human {0 0 0} a1c3")
	bo.Follow(sent(ann))
	alternate(bo, ann, "b1 b2 c1")
	bothHave(ann, bo, "misere human {1 0 0} a1a2b1b2c1")
	ann.Is(ann.Press("New round").Match().Round.First(), rules.X)
	ann.Is(len(ann.Saved().Friends), 1)
}

func TestAnUnsentMoveOfAnOlderSaveIsFoundByItsLink(t *testing.T) {
	b := newBrowser()
	b.Storage.Values[sitetest.Key] = `{"version":3,"game":"classic","vs":"human","links":[{"game":"classic","vs":"human","you":"o",
		"round":{"first":"x","moves":"b2a1"},"known":{"first":"x","moves":"b2"}}]}`
	me := b.Open(t, "moves=b2&you=o").Reopened()
	me.Has("classic human {0 0 0} b2a1")
	me.Is(len(me.Saved().Friends), 1)
	me.Press("Undo").Tap("c3").Press("Send your move")
}

func TestTheQuestionOfGivingUpGoesWhenItsRoundEnds(t *testing.T) {
	host, guest := meet(t)
	alternate(host, guest, "a1 a2 b1 b2")
	guest.Press("Give up")
	host.Tap("c1")
	guest.Is(guest.Sheet, screen.NoSheet)
}

func TestAFriendWaitsBehindAnotherModeOnlyOnceThereIsSomethingToDo(t *testing.T) {
	host, guest := meet(t)
	guest.Do(play.TryOut{Match: match.Match{Unscored: true}})
	guest.That(!waitsBehind(guest), "the way back has a dot")
	host.Tap("b2")
	guest.That(waitsBehind(guest), "the way back has no dot")
	guest.BackStays()
	guest.Tap("a1")
	host.Has("classic human {0 0 0} b2a1")
}

func TestEveryTroubleAndReactionHasItsWords(t *testing.T) {
	keys := []string{"nudge." + string(unseen)}
	for _, c := range []live.Connection{live.Unreachable, live.Refused} {
		keys = append(keys, "relay."+string(c))
	}
	for _, r := range remote.Reactions() {
		keys = append(keys, "reaction."+string(r))
	}
	for _, key := range keys {
		if strings.HasSuffix(words.English(fake.Intl{}).Say(key), key) {
			t.Errorf("English lacks %s", key)
		}
	}
}

func TestTheListClaimsOnlyWhatItKnows(t *testing.T) {
	invited := remote.New(strings.Repeat("a", remote.IDLength), rules.Misere)
	sam := invited.Rename("Sam").Play(0).GiveUp().NewRound().Sent().Sit(rules.O)
	for game, want := range map[remote.Game][3]string{
		invited:            {"You 0 – 0 Friend", "No answer seen yet", "Misère · 0 moves"},
		sam:                {"You 1 – 0 Sam", "Your turn", "Misère · 0 moves"},
		sam.Play(4):        {"You 1 – 0 Sam", "Send your move", "Misère · 1 move"},
		sam.Play(4).Sent(): {"You 1 – 0 Sam", "No answer seen yet", "Misère · 1 move"},
	} {
		e := entrance{tab: &mode.Tab{Words: screen.Words{Language: words.English(fake.Intl{})}}}
		if got := e.summary(save.Friend{Game: game}); [3]string{got.Title, got.Standing, got.Kind} != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestAPositionIsToBeSentIfItWaitsForTheFriendAndUsesNoRelay(t *testing.T) {
	for fragment, want := range map[string]string{
		"you=x": "Your turn", "you=o": "Send the link", "you=x&moves=b2": "Send your move", "you=o&moves=b2": "Your turn",
		"you=x&moves=b2&id=" + oldRoom: "Send your move",
	} {
		me := newBrowser().Open(t, fragment).Settled()
		me.Is(headline(me), want)
		me.Is(len(me.B.Relay.Saw), 0)
	}
}

func TestTheInvitationsSheetClosesWhenTheFriendJoins(t *testing.T) {
	host := newBrowser().Open(t, "")
	host.Do(invite)
	host.Do(screen.Share)
	host.Settled().Is(host.Sheet, screen.Link)
	host.B.Another().Open(t, host.Fragment)
	host.Settled()
	host.Is(host.Sheet, screen.NoSheet)
}
