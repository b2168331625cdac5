package visit

import (
	"testing"

	"github.com/tictactoe/tictactoe/app/internal/match"
)

const won = "a1a2b1b2c1"

func TestBackClosesOneLayerAtATime(t *testing.T) {
	me := newBrowser().open(t, "").tap(won)
	me.ToggleReview()
	me.sheetOpen = true
	for _, open := range []int{1, 0} {
		me.is(me.pressBack(), false)
		me.is(len(me.layers()), open)
		me.is(me.sheetOpen, false)
	}
	me.has("classic human {1 0 0} " + won)
	me.is(me.pressBack(), true)
}

func TestALayerThatWasClosedOnThePageCostsNoBack(t *testing.T) {
	me := newBrowser().open(t, "").tap(won)
	for range 3 {
		me.ToggleReview()
		me.PrepareBack()
		me.ToggleReview()
	}
	me.is(len(me.earlier), 1)
	me.is(me.reopened().pressBack(), true)
}

func TestBackFromALayerKeepsTheGameThatIsOpenNow(t *testing.T) {
	me := newBrowser().open(t, "moves=b2")
	me.sheetOpen = true
	me.PrepareBack()
	me.Close()
	me.tap("a1").sheetOpen = true
	me.pressBack()
	me = me.reopened()
	me.has("classic human {0 0 0} b2a1")

	me.ToggleReview()
	me.PrepareBack()
	me.ChooseOpponent(match.Easy)
	me.sheetOpen = true
	me.pressBack()
	me.reopened().has("classic easy {0 0 0}")
}

func TestBackLeavesAGameThatASheetOpened(t *testing.T) {
	me := newBrowser().open(t, "").tap("a1")
	me.sheetOpen = true
	me.PrepareBack()
	me.Close()
	me.PlayByLink()
	me.is(me.pressBack(), false)
	me.has("classic human {0 0 0} a1")
	me.is(me.pressBack(), true)
}

func TestBoardOnlyKeepsTheReviewedMoveAndBackLeavesIt(t *testing.T) {
	me := newBrowser().open(t, "moves=b2a1")
	me.ToggleReview()
	me.Table.ViewMove(1)
	me.ShowBoardOnly()
	me.is(me.Table.State().Shown(), 1)
	me.is(me.pressBack(), false)
	me.is(me.BoardOnly(), false)
	me.is(me.Table.State().Shown(), 1)
}
