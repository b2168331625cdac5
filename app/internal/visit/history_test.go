package visit_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/mode"
	"github.com/tictactoe/tictactoe/app/internal/mode/friends"
	"github.com/tictactoe/tictactoe/app/internal/mode/own"
	"github.com/tictactoe/tictactoe/app/internal/mode/puzzles"
	"github.com/tictactoe/tictactoe/app/internal/mode/shared"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/app/internal/testkit/sitetest"
	"github.com/tictactoe/tictactoe/app/internal/visit"
)

type tab = sitetest.Tab

func newBrowser() *sitetest.Browser {
	return sitetest.NewBrowser(own.Entrance, shared.Entrance, friends.Entrance, puzzles.Entrance)
}

const won = "a1a2b1b2c1"

func TestALinkWithOnlyAPairingOpensTheOwnMatch(t *testing.T) {
	me := newBrowser().Open(t, "GAME=Pick15&utm=chat").Tap(won)
	me.Is(me.Fragment, "")
	me.Follow("vs=easy")
	me.Has("classic easy {0 0 0}")
	me.Follow("game=pick15&moves=")
	me.Tap(won).Has("pick15 human {0 0 0} " + won)
	me.Do(visit.Paste("Try https://example.org/#game=pick15"))
	me.Reopened().Has("pick15 human {1 0 0} " + won)
}

func TestAnyLinkOpensAsTheBoardAloneUntilThatIsLeft(t *testing.T) {
	for _, fragment := range []string{"", "game=misere", "moves=b2", "you=x", "puzzle=today", "moves=b2b1&goal=3", "moves=z9", "id=" + strings.Repeat("a", 32)} {
		t.Run(fragment, func(t *testing.T) {
			me := newBrowser().Open(t, "VIEW=Board&"+fragment).Settled()
			opened := me.Match()
			me = me.Reopened().Settled()
			me.That(me.Screen().BoardOnly, "the whole page is shown")
			me.Is(me.Match(), opened)
			shown := me.ShownLink()
			me.That(!strings.Contains(shown, "view"), "Share gives %s", shown)
			me.Do(visit.ShowAll)
			me = me.Reopened().Settled()
			me.That(!me.Screen().BoardOnly, "the board is still alone")
			me.Is(me.Match(), opened)
		})
	}
}

func TestAnotherSitesViewIsNoLink(t *testing.T) {
	me := newBrowser().Open(t, "game=misere")
	me.Follow("view=grid")
	me.Is(me.Fragment, "view=grid")
	me.That(!me.Screen().BoardOnly, "the board is still alone")
	me.Has("misere human {0 0 0}")
}

func TestBackClosesOneLayerAtATime(t *testing.T) {
	me := newBrowser().Open(t, "").Tap(won)
	me.Do(play.OpenReview)
	me.Do(screen.Menu)
	for _, open := range []int{1, 0} {
		me.BackStays()
		me.That(me.State().View.Reviewing == (open == 1), "with %d layers open, the view is %+v", open, me.State().View)
		me.Is(me.Sheet, screen.NoSheet)
	}
	me.Has("classic human {1 0 0} " + won)
	me.BackLeaves()
}

func TestALayerThatWasClosedOnThePageCostsNoBack(t *testing.T) {
	me := newBrowser().Open(t, "").Tap(won)
	for range 3 {
		me.Press("Review", "Done")
	}
	me.Is(len(me.Earlier), 1)
	me.Reopened().BackLeaves()
}

func TestBackFromALayerKeepsTheGameThatIsOpenNow(t *testing.T) {
	me := newBrowser().Open(t, "moves=b2")
	me.Do(screen.Menu)
	me.Do(screen.CloseSheet)
	me.Tap("a1").Do(screen.Menu)
	me.PressBack()
	me = me.Reopened()
	me.Has("classic human {0 0 0} b2a1")

	me.Do(play.OpenReview)
	me.Do(screen.ChooseOpponent(match.Easy))
	me.Do(screen.Menu)
	me.PressBack()
	me.Reopened().Has("classic easy {0 0 0}")
}

func TestBackLeavesAGameThatASheetOpened(t *testing.T) {
	me := newBrowser().Open(t, "").Tap("a1")
	me.Press("Play a friend", "Invite a friend")
	me.BackStays()
	me.Has("classic human {0 0 0} a1")
	me.BackLeaves()
}

func TestAfterFiveVisitsToAFriendsGameEachBackChangesTheMode(t *testing.T) {
	me := newBrowser().Open(t, "")
	for range 5 {
		me.Press("Play a friend", "Invite a friend")
		me.Do(screen.Menu)
		me.Do(screen.CloseSheet)
		me.Press("Back to my game")
	}
	for range 10 {
		wasOwn := me.ShowsOwnMatch()
		me.BackStays()
		me.That(me.ShowsOwnMatch() != wasOwn, "Back left the mode as it was, at %q", me.Fragment)
	}
	me.BackLeaves()
}

func TestBoardOnlyKeepsTheReviewedMoveAndBackLeavesIt(t *testing.T) {
	me := newBrowser().Open(t, "moves=b2a1")
	me.Do(play.OpenReview)
	me.Do(play.ViewMove(1))
	me.Do(screen.Menu)
	me.Press("Board only")
	me.Is(me.State().Shown(), 1)
	me.BackStays()
	me.That(!me.Screen().BoardOnly, "the board is still alone")
	me.Is(me.State().Shown(), 1)
}

func TestABadLinkIsToldUntilThePlayerMovesOn(t *testing.T) {
	me := newBrowser().Open(t, "moves=b2b2")
	me.MustSay("Move 2, b2, is already taken.")
	me.Tap("a1").MustNotTell("link.bad")
}

func TestAPastedLinkThatDoesNotOpenLeavesItsSheetOpenAndSaysWhy(t *testing.T) {
	me := newBrowser().Open(t, "").Press("Play a friend", "Open a link")
	for text, want := range map[string]string{"hello": "look like a link", "#moves=b2\na1": "on one line", "#game=chess": "no game called “chess”"} {
		me.Do(visit.Paste(text))
		me.Is(me.Sheet, screen.Paste)
		me.MustSay(want)
	}
	me.Do(visit.Paste("Look: https://example.org/#moves=b2"))
	me.Has("classic human {0 0 0} b2")
	me.Is(me.Sheet, screen.NoSheet)
}

func TestAnEntryOfAnEarlierReleaseOpensAsItsLink(t *testing.T) {
	var history sitetest.History
	history.Replace("moves=b2", "x:b2\n0a1b2c3d 1")
	newBrowser().Load(t, history, "").Has("classic human {0 0 0} b2")
}

func TestBadLinksNameTheirCause(t *testing.T) {
	for fragment, want := range map[string]string{
		"moves=b2b2":                            "Move 2, b2, is already taken.",
		"moves=b2d1":                            "Move 2, d1, is off the board.",
		"moves=b2z9":                            "Move 2, “z9”, can’t be read.",
		"moves=b%":                              "Move 1, “b%”, can’t be read.",
		"moves=a1a2b1b2c1c2":                    "Move 6, c2, comes after the game is over.",
		"game=ultimate&moves=d4i9":              "Move 2, i9, is in the wrong small board.",
		"game=ultimate&moves=d4c3g7c2g4c1g1b2":  "Move 8, b2, is in a board that’s closed.",
		"game=chess":                            "There’s no game called “chess”.",
		"vs=call this number to claim a prize":  "There’s no opponent called “call this number…”.",
		"first=%ff":                             "The first player must be x or o, not “\ufffd”.",
		"you=me":                                "Your side must be x or o, not “me”.",
		"moves=b2a1&goal=3":                     "The puzzle’s goal can’t be met",
		"goal=8":                                "A puzzle’s goal must be 1 to 7 moves (1 to 4 in Ultimate), not “8”.",
		"game=ultimate&goal=5":                  "A puzzle’s goal must be 1 to 7 moves (1 to 4 in Ultimate), not “5”.",
		"moves=a1a2b1b2c1&goal=1":               "That game is over, so there’s nothing to solve.",
		"puzzle=2026-02-30":                     "“2026-02-30” isn’t a date from 2026-01-01 to 2099-12-31.",
		"moves=b2b1&goal=":                      "The link has been cut off or changed.",
		"progress=0000":                         "The link has been cut off or changed.",
		"live=abc":                              "The link has been cut off or changed.",
		"moves=a1&moves=b2":                     "It has two different values for “moves”.",
		"moves=" + strings.Repeat("a1", 50_000): "It has over 4,096 characters.",
	} {
		me := newBrowser().Open(t, fragment).Settled()
		me.MustSay("That link won’t open. " + want)
	}
}

func TestAFollowedLinkClosesTheSheetOfTheLastGame(t *testing.T) {
	me := newBrowser().Open(t, "moves=b2")
	me.Do(screen.Share)
	me.Follow("game=misere&moves=a1")
	me.Is(me.Sheet, screen.NoSheet)
}

func TestAModesOwnErrorStillHasASentence(t *testing.T) {
	me := newBrowser().Open(t, "")
	me.Do(mode.CannotOpen{Err: errors.New("unheard of")})
	me.MustTell("link.none")
}
