package visit_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/mode"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/progress"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/app/internal/testkit/sitetest"
	"github.com/tictactoe/tictactoe/app/internal/visit"
	"github.com/tictactoe/tictactoe/rules"
)

// Two tabs play while any write can fail, and while the save is damaged now and then. Each
// tab has a game of its own, so that neither may ever lose a round or a point to the other.
func TestNothingIsLostWhicheverWritesFail(t *testing.T) {
	for seed := range uint64(100) {
		random, b := rand.New(rand.NewPCG(seed, 29)), newBrowser()
		b.Storage.Fails = func() bool { return random.IntN(5) < int(seed%5) }
		games, tabs := []rules.Game{rules.Classic, rules.Misere}, []*tab{b.Open(t, ""), b.Open(t, "")}
		// held is the match that each tab has, whether it is saved or not.
		held := []match.Match{{}, {Pairing: match.Pairing{Game: rules.Misere}}}
		var before save.Data
		var damaged string

		for step := range 200 {
			check := func(holds bool, fault string) {
				if !holds {
					t.Fatalf("seed %d, step %d: %s\n%v", seed, step, fault, b.Storage.Values)
				}
			}
			i := random.IntN(2)
			me := tabs[i]
			switch n := random.IntN(20); {
			case n == 0:
				tabs[i] = me.Reopened()
				// A tab may have saved once more as it closed.
				left, _ := save.Decode(b.Storage.Values[sitetest.Key])
				held[i] = left.MatchOf(held[i].Pairing)
			case n == 1:
				damaged = strings.Replace(b.Storage.Values[sitetest.Key], `"version":`, `"seats":["?"],"version":`, 1)
				b.Storage.Values[sitetest.Key] = damaged
				me.Hear(mode.StorageChanged)
			case n == 2:
				var stars progress.Progress
				stars.Stars[random.IntN(5)] = match.Stars(0).With(match.Opponents()[1:][random.IntN(3)])
				fragment, _ := link.ToProgress(stars)
				me.Do(visit.Paste("#" + fragment))
				me.Press("Add")
				stored, _ := save.Decode(b.Storage.Values[sitetest.Key])
				check(me.Tells("progress.added") == (stored.Plus(stars) == stored.Progress), "the word on added progress is untrue")
			case n < 6:
				me.Hear(mode.Woke)
			default:
				me.Do(screen.ChooseGame(games[i]))
				if legal := me.Match().Position().Legal(); legal != nil {
					me.Do(play.Tap(legal[random.IntN(len(legal))]))
				} else {
					me.Do(play.NewRound)
				}
				held[i] = me.Match()
				check(me.Store.Err() != nil || b.Storage.Values[sitetest.Key] == save.Encode(me.Saved()), "it is taken for saved")
			}

			stored, _ := save.Decode(b.Storage.Values[sitetest.Key])
			check(stored.Plus(before.Progress) == stored.Progress, "a stored star is gone")
			for i, me := range tabs {
				now, was := stored.MatchOf(held[i].Pairing), before.MatchOf(held[i].Pairing)
				check(now.Number() > was.Number() || now.Number() == was.Number() && now.Round.Continues(was.Round), "a stored move is gone")
				check(me.Saved().MatchOf(held[i].Pairing) == held[i], "an unsaved move is gone")
				check(!me.Store.Damage().Copied || b.Storage.Values[sitetest.Key+":damaged-1"] != "", "there is no copy")
			}
			check(damaged == "" || b.Storage.Values[sitetest.Key] == damaged || b.Storage.Values[sitetest.Key+":damaged-1"] == damaged, "the damaged save is gone")
			before = stored
		}
	}
}

func TestAnUnsavedRoundIsSavedOnceThereIsRoom(t *testing.T) {
	me := newBrowser().Open(t, "")
	me.B.Storage.Quota = 1
	me.Tap("a1 a2")
	me.That(errors.Is(me.Store.Err(), save.ErrNotSaved), "the store's error is %v", me.Store.Err())
	me.B.Storage.Quota = 0
	me.Hear(mode.Woke)
	me.Is(me.Store.Err(), nil)
	me.Reopened().Has("classic human {0 0 0} a1a2")
}

func TestATabThatCannotSaveLeavesTheLockAlone(t *testing.T) {
	b := newBrowser()
	old := b.Open(t, "")
	old.Do(screen.ChooseOpponent(match.Easy))
	b.Storage.Values[sitetest.Key] = `{"version":99}`
	old.Hear(mode.StorageChanged)
	newerTabLeads := false
	b.Lock.Request(t.Context(), false, func(hasLock bool) { newerTabLeads = hasLock })
	old.Hear(mode.Woke)
	old.Tap("b2").Has("classic easy {0 0 0} b2a1")
	old.That(newerTabLeads, "the older tab kept the lock from the newer one")
}

func TestTheBrowserIsAskedToKeepTheFirstStarAndThenLeftAlone(t *testing.T) {
	me := newBrowser().Open(t, "")
	me.Do(screen.ChooseOpponent(match.Easy))
	me.Tap("a3 b3")
	me.That(!me.B.Persisted, "the browser was asked to keep the save")
	me.Tap("c3").B.Pass(time.Second)
	me.That(me.B.Persisted, "the browser was not asked to keep the save")

	// Firefox passes the question on to the player, who should get it only once.
	me.B.Persisted = false
	me = me.Reopened()
	me.Do(screen.ChooseOpponent(match.Medium))
	me.Tap("a3 b3 c3").Is(me.Saved().StarCount(), 2)
	me.That(!me.B.Persisted, "the browser was asked to keep the save")
}

func TestAnUnsavedMoveErasesNothingThatAnotherTabHasSavedSince(t *testing.T) {
	b := newBrowser()
	asleep := b.Open(t, "")
	b.Storage.Quota = 1
	asleep.Tap("c3").Change(func(s *save.Settings) { s.Sound = true })
	b.Storage.Quota = 0
	b.Storage.Values[sitetest.Key] = `{"version":4,"game":"classic","vs":"human","settings":{"nameX":"Ann"},
		"matches":[{"game":"classic","vs":"human","x":7,"o":3,"round":{"first":"x","moves":"a1"}}]}`
	asleep.Hear(mode.Woke)
	me := asleep.Reopened()
	me.Has("classic human {7 3 0} a1")
	me.Is(me.Saved().Settings, save.Settings{NameX: "Ann", Sound: true})
}

func TestARunningPageMendsADamagedRound(t *testing.T) {
	me := newBrowser().Open(t, "").Tap("a1 a2 b1 b2 c1")
	me.Do(play.NewRound)
	me.Tap("b2 a1")
	me.B.Storage.Values[sitetest.Key] = strings.Replace(me.B.Storage.Values[sitetest.Key], "b2a1", "b2b2", 1)
	me.Hear(mode.StorageChanged)
	me.Reopened().Has("classic human {1 0 0} b2a1")
}

func TestAnUnsavedMoveGivesWayToOneThatAnotherTabSaves(t *testing.T) {
	first := newBrowser().Open(t, "").Tap("b2 a1")
	first.B.Storage.Quota = 1
	first.Tap("b1").B.Storage.Quota = 0
	second := first.B.Open(t, "")
	first.Hear(mode.StorageChanged)
	second.Tap("c3")
	first.Hear(mode.Woke)
	second.Reopened().Has("classic human {0 0 0} b2a1c3")
}
