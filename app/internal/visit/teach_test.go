package visit_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/rules"
)

// The second player wins this round of Ultimate with its last move.
const ultimateRound = "e8d4c2i4g3a9c7g1a2a4b2f6h9e9f9i7i3h8e4f3h7e3d7c5g6a7h3a6c9g9c8g4f2g5b6i5h6h5f5e5e1d3c4a5"

func TestTheSendingRuleIsTaughtByEveryWayInUntilARoundIsFinished(t *testing.T) {
	const rule = "Your square sends them to the board in the same spot."
	host := newBrowser().Open(t, "game=ultimate").Press("Play a friend", "Invite a friend").Press("Send the invitation")
	for _, fragment := range []string{
		host.Shared[1:], "game=ultimate&you=o&moves=e5", "game=ultimate&you=x&moves=" + ultimateRound[:40],
		"game=ultimate&vs=easy&moves=" + ultimateRound[:40], "game=ultimate&moves=e5&view=board",
	} {
		host.B.Another().Open(t, fragment).Settled().Settled().MustSay(rule)

		veteran := host.B.Another().Open(t, "game=ultimate").Tap(ultimateRound)
		veteran.Follow(fragment)
		veteran.Settled().MustNotSay(rule)
		veteran.Close()
	}
	newBrowser().Open(t, "puzzle=today&number=3").Settled().MustSay(rule)

	newcomer := newBrowser().Open(t, "").Tap(won).Press("New round")
	newcomer.Do(screen.ChooseGame(rules.Ultimate))
	newcomer.Tap("e5").MustSay(rule)
}

func TestPick15OffersTheSquareFromTheEndOfItsFirstRound(t *testing.T) {
	for name, tc := range map[string]struct {
		fragment string
		framed   bool
	}{"the own match": {"game=pick15", false}, "a shared game": {"game=pick15&moves=", false}, "a frame": {"game=pick15&view=board", true}} {
		t.Run(name, func(t *testing.T) {
			b := newBrowser()
			b.Framed = tc.framed
			me := b.Open(t, tc.fragment).Tap(won[:8])
			offers := func(label, instead string) {
				t.Helper()
				me.Do(screen.Menu)
				me.MustOffer(label)
				me.MustNotOffer(instead)
				me.Do(screen.CloseSheet)
			}
			offers("Show numbers", "Show the square")
			me.Tap(won[8:])
			offers("Show the square", "Show numbers")
			me.Press("New round").Tap("b2")
			offers("Show the square", "Show numbers")
			me.That(!me.State().ShowsSquare(), "the square shows unasked")

			me.Do(screen.Menu)
			me.Press("Show the square").Do(screen.CloseSheet)
			me.That(me.Tap("a1").State().ShowsSquare(), "the square does not show")
		})
	}
}

func TestTheSquareOutlivesAReloadStaysInPick15AndCostsNoStar(t *testing.T) {
	me := newBrowser().Open(t, "game=pick15").Tap(won).Press("New round")
	me.MustTell("guide.square")
	me.Follow("game=pick15&vs=easy")
	me.Do(screen.Menu)
	me = me.Press("Show the square").Reopened()
	me.That(me.State().ShowsSquare(), "the square is gone")
	me.Tap("c3 b3 a3").MustTell("star.earned")
	me.MustNotOffer("Show the secret")
	me.Do(screen.ChooseGame(rules.Classic))
	me.That(!me.State().ShowsNumbers(), "Classic has numbers")
}

func TestTheSecretIsTheFilledButtonOnlyTheFirstTime(t *testing.T) {
	filled := func(me *tab) (labels string) {
		for _, b := range me.Screen().Controls.(screen.Row) {
			if b.Look == screen.Filled {
				labels += b.Label
			}
		}
		return labels
	}
	me := newBrowser().Open(t, "game=pick15").Tap(won).Reopened()
	me.Is(filled(me), "Show the secret")
	me.Is(filled(me.Press("Show the secret")), "New round")
	me.Is(filled(me.Press("Hide the secret")), "New round")
	me.Is(filled(me.Press("New round").Tap(won).Reopened()), "New round")
}

func TestClassicsHelpHasTheThreeLinesAndThenTheTrick(t *testing.T) {
	me := newBrowser().Open(t, "")
	me.Do(screen.Help)
	headings := slices.DeleteFunc(me.Screen().SheetBody, func(p screen.Part) bool { _, is := p.(screen.Heading); return !is })
	me.Is(fmt.Sprint(headings), "[Classic How never to lose The trick of 15 Stars Review Show outcomes]")
}

func TestAFinishedRoundWithAFriendCountsAsPractice(t *testing.T) {
	me := newBrowser().Open(t, "game=pick15&you=x&moves=a1a2b1b2").Tap("c1")
	me.Do(screen.Menu)
	me.MustOffer("Show the square")
	me.Do(screen.CloseSheet)
	me.Press("New round").Follow("game=pick15")
	me.That(me.State().Practised(), "the own match has forgotten the friend's round")
	me.Follow("game=ultimate")
	me.That(!me.State().Practised(), "Pick 15 counts as practice at Ultimate")
}

func TestTheRuleIsNotRepeatedWhileThePlayerWaits(t *testing.T) {
	newBrowser().Open(t, "game=ultimate&you=x&moves=e5d4c3").MustNotTell("guide.rule")
}

func TestAMoveIsNotLoneAfterAPuzzleAFriendOrAClearedRound(t *testing.T) {
	for name, before := range map[string]func(*tab){
		"a friend":        func(me *tab) { me.Follow("you=x&moves=b2a1"); me.Tap("c3") },
		"a puzzle":        func(me *tab) { me.Follow("puzzle=today"); me.Settled().Press("Hint") },
		"a cleared round": func(me *tab) { me.Follow("game=misere"); me.Tap("b2").Press("New round") },
	} {
		t.Run(name, func(t *testing.T) {
			b := newBrowser()
			before(b.Open(t, ""))
			b.Open(t, "game=classic").Tap("b2").MustNotTell("guide.alone")
		})
	}
}

func TestAFramesPuzzleLeadsOnThroughItsOwnDate(t *testing.T) {
	b := newBrowser()
	b.Framed = true
	me := b.Open(t, "puzzle=2026-12-01&view=board")
	for me.Settled(); !me.Offers("Next puzzle"); me.Tap(me.Screen().Scene.View.Hint.Cell.String()) {
		me.Press("Hint").Settled().Press("Hint").Settled()
	}
	me.Is(me.Press("Next puzzle").Top().Address().Fragment, "puzzle=2026-12-01&number=2")
}
