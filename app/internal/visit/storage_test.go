package visit

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/progress"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/rules"
)

// Two tabs play while any write can fail, and while the save is damaged now and then. Each
// tab has a game of its own, so that neither may ever lose a round or a point to the other.
func TestNothingIsLostWhicheverWritesFail(t *testing.T) {
	for seed := range uint64(100) {
		random, b := rand.New(rand.NewPCG(seed, 29)), newBrowser()
		b.storage.Fails = func() bool { return random.IntN(5) < int(seed%5) }
		games, tabs := []rules.Game{rules.Classic, rules.Misere}, []*tab{b.open(t, ""), b.open(t, "")}
		held := []match.Match{{}, {Pairing: match.Pairing{Game: rules.Misere}}} // by each tab, saved or not
		var before save.State
		var damaged string

		for step := range 200 {
			check := func(holds bool, fault string) {
				if !holds {
					t.Fatalf("seed %d, step %d: %s\n%v", seed, step, fault, b.storage.Values)
				}
			}
			i := random.IntN(2)
			me := tabs[i]
			switch n := random.IntN(20); {
			case n == 0:
				tabs[i] = me.reopened()
				held[i] = before.MatchOf(held[i].Pairing)
			case n == 1:
				damaged = strings.Replace(b.storage.Values[key], `"version":`, `"seats":["?"],"version":`, 1)
				b.storage.Values[key] = damaged
				me.Refresh()
			case n == 2:
				var stars progress.Progress
				stars.Stars[random.IntN(5)] = match.Stars(0).With(match.Levels()[random.IntN(3)])
				fragment, _ := link.ToProgress(stars)
				me.is(me.OpenPasted("#"+fragment), nil)
				me.AddOffered()
				stored, _ := save.Decode(b.storage.Values[key])
				check(me.AddedIsStored() == (stored.WithProgress(stars).Progress() == stored.Progress()), "the word on added progress is untrue")
			case n < 6:
				me.Wake()
			default:
				me.ChooseGame(games[i])
				if legal := me.match().Position().Legal(); legal != nil {
					me.Table.Play(legal[random.IntN(len(legal))])
				} else {
					me.Table.NewRound()
				}
				held[i] = me.match()
				check(me.SaveErr() != nil || b.storage.Values[key] == save.Encode(me.Saved()), "it is taken for saved")
			}

			stored, _ := save.Decode(b.storage.Values[key])
			check(stored.WithProgress(before.Progress()).Progress() == stored.Progress(), "a stored star is gone")
			for i, me := range tabs {
				now, was := stored.MatchOf(held[i].Pairing), before.MatchOf(held[i].Pairing)
				check(now.Number() > was.Number() || now.Number() == was.Number() && now.Round.Continues(was.Round), "a stored move is gone")
				check(me.Saved().MatchOf(held[i].Pairing) == held[i], "an unsaved move is gone")
				check(!me.Damage().Copied || b.storage.Values[key+":damaged-1"] != "", "there is no copy")
			}
			check(damaged == "" || b.storage.Values[key] == damaged || b.storage.Values[key+":damaged-1"] == damaged, "the damaged save is gone")
			before = stored
		}
	}
}

func TestAnUnsavedRoundIsSavedOnceThereIsRoom(t *testing.T) {
	me := newBrowser().open(t, "")
	me.b.storage.Quota = 1
	me.is(errors.Is(me.tap("a1 a2").SaveErr(), save.ErrNotSaved), true)
	me.b.storage.Quota = 0
	me.Wake()
	me.is(me.SaveErr(), nil)
	me.reopened().has("classic human {0 0 0} a1a2")
}

func TestTheEarlyLogStaysUntilItIsSavedAndIsTakenOnce(t *testing.T) {
	b := newBrowser()
	b.storage.Values[logKey], b.storage.Quota = "human=a1,a2", 20
	me := b.open(t, "").reopened()
	me.has("classic human {0 0 0} a1a2")
	me.Undo()
	me.Wake()
	me.has("classic human {0 0 0} a1")
	b.storage.Quota = 0
	me.Wake()
	me.reopened().has("classic human {0 0 0} a1")
}

func TestATabThatCannotSaveLeavesTheLeadAlone(t *testing.T) {
	b := newBrowser()
	old := b.open(t, "")
	old.ChooseOpponent(match.Easy)
	b.storage.Values[key] = `{"version":99}`
	old.Refresh()
	newerTabLeads := false
	b.lock.Request(t.Context(), false, func(hasLock bool) { newerTabLeads = hasLock })
	old.Wake()
	old.tap("b2").has("classic easy {0 0 0} b2a1")
	old.is(newerTabLeads, true)
}

func TestTheBrowserIsAskedToKeepTheFirstStar(t *testing.T) {
	me := newBrowser().open(t, "")
	me.ChooseOpponent(match.Easy)
	me.tap("a3 b3").is(me.b.keptStorage, false)
	me.tap("c3").b.pass(time.Second)
	me.is(me.b.keptStorage, true)
}

func TestAnUnsavedMoveErasesNothingThatAnotherTabHasSavedSince(t *testing.T) {
	b := newBrowser()
	asleep := b.open(t, "")
	b.storage.Quota = 1
	asleep.tap("c3").Configure(func(s *save.Settings) { s.Sound = true })
	b.storage.Quota = 0
	b.storage.Values[key] = `{"version":4,"game":"classic","vs":"human","settings":{"nameX":"Ann"},
		"matches":[{"game":"classic","vs":"human","x":7,"o":3,"round":{"first":"x","moves":"a1"}}]}`
	asleep.Wake()
	me := asleep.reopened()
	me.has("classic human {7 3 0} a1")
	me.is(me.Saved().Settings, save.Settings{NameX: "Ann", Sound: true})
}

func TestARunningPageMendsADamagedRound(t *testing.T) {
	me := newBrowser().open(t, "").tap("a1 a2 b1 b2 c1")
	me.Table.NewRound()
	me.tap("b2 a1")
	me.b.storage.Values[key] = strings.Replace(me.b.storage.Values[key], "b2a1", "b2b2", 1)
	me.Refresh()
	me.reopened().has("classic human {1 0 0} b2a1")
}

func TestAMoveThatStorageRefusedIsStillToBeSentAfterAReload(t *testing.T) {
	host := newBrowser().open(t, "")
	host.PlayByLink()
	full := host.b.another()
	full.storage.Quota = 1
	guest := full.open(t, host.tap("b2").send()).tap("a1").reopened()
	guest.has("classic human {0 0 0} b2a1")
	guest.is(guest.MustSend(), true)
}

func TestAnUnsavedMoveGivesWayToOneThatAnotherTabSaves(t *testing.T) {
	first := newBrowser().open(t, "").tap("b2 a1")
	first.b.storage.Quota = 1
	first.tap("b1").b.storage.Quota = 0
	second := first.b.open(t, "")
	first.Refresh()
	second.tap("c3")
	first.Wake()
	second.reopened().has("classic human {0 0 0} b2a1c3")
}
