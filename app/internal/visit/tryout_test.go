package visit

import (
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/tictactoe/tictactoe/app/internal/live"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/testkit/fake"
	"github.com/tictactoe/tictactoe/rules"
)

// tryOut opens the review, and plays the better move in place of the deciding one.
func (t *tab) tryOut() *tab {
	t.t.Helper()
	t.ToggleReview()
	t.b.pass(time.Second)
	t.PrepareBack()
	t.Table.TryOut()
	t.is(t.InTryOut(), true)
	return t
}

func TestEveryWayOutOfATryOutFindsTheFinishedRound(t *testing.T) {
	for name, leave := range map[string]func(*tab){
		"its button": func(me *tab) { me.GoBack() },
		"browser's Back": func(me *tab) {
			me.is(!me.pressBack() && me.Table.State().Judged(), true)
			me.is(me.pressBack() || me.Table.State().Judged(), false)
		},
		"the review": func(me *tab) {
			me.BackToReview()
			me.b.pass(time.Second)
			me.is(me.Table.State().Shown(), 2)
		},
		"another game": func(me *tab) { me.PlayByLink(); me.pressBack(); me.Table.Stop() },
	} {
		for fragment, score := range map[string]string{"": "{1 0 0} ", "moves=": "{0 0 0} "} {
			t.Run(name+" "+fragment, func(t *testing.T) {
				me := newBrowser().open(t, fragment).tap(won)
				me.Configure(func(s *save.Settings) { s.AutoNext = true })
				me = me.tryOut().tap("c3").reopened().reopened()
				me.has("classic human {0 0 0} a1b2c3")
				leave(me)
				me.b.pass(time.Minute)
				me.has("classic human " + score + won)
			})
		}
	}
}

func TestATryOutFromTheStartReturnsThere(t *testing.T) {
	me := newBrowser().open(t, "").tap(won)
	me.ToggleReview()
	me.Table.ViewMove(0)
	me.tap("c3").BackToReview()
	me.b.pass(time.Second)
	me.is(me.Table.State().Shown(), 0)
}

func TestAnotherTabDoesNotStartTheNextRoundDuringATryOut(t *testing.T) {
	b := newBrowser()
	other, me := b.open(t, ""), b.open(t, "")
	me.Configure(func(s *save.Settings) { s.AutoNext = true })
	me.tap(won).tryOut()
	b.pass(time.Minute)
	other.has("classic human {1 0 0} " + won)
}

func TestUndoStepsBackInTheReviewOfAFriendsRound(t *testing.T) {
	host, guest := meet(t)
	alternate(host, guest, "a1 a2 b1 b2 c1")
	guest.ToggleReview()
	guest.Table.ViewMove(3)
	guest.Undo()
	guest.is(guest.Table.State().Shown(), 2)
	bothHave(host, guest, "classic human {1 0 0} "+won)
}

func TestATryOutOfALiveGameStaysOnThisDeviceAndInTheRoom(t *testing.T) {
	host, guest := meet(t)
	alternate(host, guest, "a1 a2 b1 b2 c1")
	posts := host.b.relay.Posts
	guest.tryOut().tap("c3 c1").has("classic human {0 0 0} a1b2c3c1")
	guest.is(guest.Share().Purpose, ShowGame)
	host.has("classic human {1 0 0} " + won)
	host.is(host.b.relay.Posts, posts)
	host.is(host.Status().Friend, live.Here)

	host.Table.NewRound()
	host.b.pass(time.Second)
	guest.has("classic human {0 0 0} a1b2c3c1")
	guest.is(guest.FriendWaitsBehind(), true)
	guest.BackToReview()
	guest.has("classic human {1 0 0} " + won)
	guest.CloseReview()
	guest.tap("b2")
	bothHave(host, guest, "classic human {1 0 0} b2")
}

func TestForgettingAGameEndsItsTryOut(t *testing.T) {
	host, guest := meet(t)
	alternate(host, guest, "a1 a2 b1 b2 c1")
	id := guest.FriendGame().ID
	guest.tryOut().Forget(id)
	guest.is(guest.InTryOut(), false)
	host.Table.NewRound()
	host.b.pass(time.Second)
	guest.is(len(guest.Saved().Friends), 0)
}

// Whatever is pressed in a review or a try-out, the save stays as it is, and Back stays on the site.
func TestNothingInAReviewChangesTheSave(t *testing.T) {
	fake.Seed(60)
	rapid.Check(t, func(t *rapid.T) {
		me := newBrowser().open(t, "")
		me.ChooseGame(rapid.SampledFrom([]rules.Game{rules.Classic, rules.Misere, rules.Vanishing, rules.Pick15}).Draw(t, "game"))
		me.ChooseOpponent(match.Opponent(rapid.IntRange(0, 1).Draw(t, "opponent")))
		for !me.match().Over() {
			me.tap(rapid.SampledFrom(me.match().Position().Legal()).Draw(t, "cell").String())
		}
		finished, saved := me.match(), me.b.storage.Values[key]
		inside := func(do func(*rapid.T)) func(*rapid.T) {
			return func(t *rapid.T) {
				if len(me.layers()) == 0 {
					me.ToggleReview()
				}
				do(t)
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"tap":    inside(func(t *rapid.T) { me.Table.Play(rules.Cell(rapid.IntRange(0, 8).Draw(t, "cell"))) }),
			"view":   inside(func(t *rapid.T) { me.Table.ViewMove(rapid.IntRange(0, 9).Draw(t, "move")) }),
			"undo":   inside(func(*rapid.T) { me.Undo() }),
			"redo":   inside(func(*rapid.T) { me.Table.Redo() }),
			"hint":   inside(func(*rapid.T) { me.Table.Hint() }),
			"try":    inside(func(*rapid.T) { me.Table.TryOut() }),
			"back":   inside(func(*rapid.T) { me.is(me.pressBack(), false) }),
			"review": func(*rapid.T) { me.ToggleReview() },
			"reload": func(*rapid.T) { me = me.reopened() },
			"wait":   func(*rapid.T) { me.b.pass(time.Second) },
			"leave": func(t *rapid.T) {
				if me.InTryOut() {
					rapid.SampledFrom([]func(){me.GoBack, me.BackToReview}).Draw(t, "way")()
				}
			},
			"": func(*rapid.T) {
				me.PrepareBack()
				me.is(me.b.storage.Values[key], saved)
				me.is(me.match() == finished || me.InTryOut() && me.match().Mine() == finished.Mine(), true)
				me.is(len(me.earlier) <= 3, true)
			},
		})
	})
}
