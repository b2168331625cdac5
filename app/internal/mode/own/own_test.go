package own

import (
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/mode"
	"github.com/tictactoe/tictactoe/app/internal/mode/shared"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/app/internal/testkit/fake"
	"github.com/tictactoe/tictactoe/app/internal/testkit/sitetest"
	"github.com/tictactoe/tictactoe/rules"
)

type tab = sitetest.Tab

func newBrowser() *sitetest.Browser { return sitetest.NewBrowser(Entrance, shared.Entrance) }

const won = "a1a2b1b2c1"

func choices(me *tab) screen.Choices { return me.Screen().Foot.(screen.Choices) }

// star returns whether the round can earn, has earned or has missed its level's star.
func star(me *tab) string {
	switch m := me.Top().(*Mode); {
	case !m.Match().ForStar():
		return ""
	case m.earned:
		return "earned"
	case m.hasStar():
		return "owned"
	case m.helped():
		return "helped"
	default:
		return "open"
	}
}

func TestAGameKeepsTheOpponentAndAnOpponentKeepsTheGame(t *testing.T) {
	me := newBrowser().Open(t, "").Tap(won)
	me.Do(screen.ChooseGame(rules.Misere))
	me.Do(screen.ChooseOpponent(match.Medium))
	me.Tap("b2").Do(screen.ChooseGame(rules.Classic))
	me.Has("classic medium {0 0 0}")
	me = me.Reopened()
	me.Do(screen.ChooseOpponent(match.Human))
	me.Has("classic human {1 0 0} " + won)
	me.Do(screen.ChooseGame(rules.Misere))
	me.Do(screen.ChooseOpponent(match.Medium))
	me.Has("misere medium {0 0 0} b2a1")
}

func TestAReplacedRoundOutlivesAReload(t *testing.T) {
	me := newBrowser().Open(t, "").Tap("a1 a2 b1 b2")
	me.Do(play.ViewMove(2))
	me = me.Tap("c3").Reopened()
	me.Do(play.Undo)
	me.Has("classic human {0 0 0} a1a2b1b2")
}

func TestAnotherTabTakesOverWhatIsOwed(t *testing.T) {
	for name, leave := range map[string]func(*tab){
		"closed": (*tab).Close,
		"a link": func(me *tab) { me.Follow("moves=b2") },
		"stays":  func(*tab) {},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBrowser()
			me, other := b.Open(t, ""), b.Open(t, "")
			me.Change(func(s *save.Settings) { s.AutoNext = true })
			me.Do(screen.ChooseOpponent(match.Easy))
			me.Tap("c3 b3").Do(play.Tap(6))
			leave(me)
			b.Pass(time.Minute)
			other.Has("classic easy {1 0 0} a1")
		})
	}
}

func TestATabThatWakesTakesOverFromOneThatSleeps(t *testing.T) {
	b := newBrowser()
	other, me := b.Open(t, ""), b.Open(t, "")
	me.Do(screen.ChooseOpponent(match.Easy))
	me.Do(play.Tap(4))
	me.Top().(*Mode).Table.Close() // Closing the table stops its timers.
	b.Pass(time.Minute)
	other.Hear(mode.Woke)
	b.Pass(time.Second)
	other.Has("classic easy {0 0 0} b2a1")
}

func TestViewingInAnyTabStopsTheNextRound(t *testing.T) {
	b := newBrowser()
	me, other := b.Open(t, ""), b.Open(t, "")
	me.Change(func(s *save.Settings) { s.AutoNext = true })
	me.Tap("a1 a2 b1 b2 c1")
	me.That(me.State().View.Countdown > 0, "there is no countdown")
	other.Do(play.ViewMove(1))
	b.Pass(time.Minute)
	me.Has("classic human {1 0 0} a1a2b1b2c1")
}

func TestATabThatMissedAMoveOverwritesNothing(t *testing.T) {
	b := newBrowser()
	me, other := b.Open(t, ""), b.Open(t, "")
	other.Do(play.Tap(4))
	me.Tap("a1").Has("classic human {0 0 0} b2")
}

func TestStars(t *testing.T) {
	b := newBrowser()
	me := b.Open(t, "")
	me.Is(star(me), "")
	me.Do(screen.ChooseOpponent(match.Easy))
	me.Is(star(me), "open")
	me.Change(func(s *save.Settings) { s.ShowOutcomes = true })
	me.Change(func(s *save.Settings) { s.ShowOutcomes = false })
	me.Is(star(me.Tap("c3 b3 a3")), "helped")
	me.Do(reset(me.Match().Pairing))
	me.Is(star(me.Tap("c3 b3 a3")), "earned")
	me.Do(reset(match.Pairing{}))
	me.Has("classic easy {1 0 0} c3a1b3b1a3")
	me.Do(reset(me.Match().Pairing))
	me.Is(star(me.Reopened()), "owned")

	// A tie earns a star only where Expert cannot be beaten. A game from a link never earns one.
	for level, want := range map[match.Opponent]int{match.Medium: 0, match.Expert: 1} {
		me := newBrowser().Open(t, "moves=&vs="+level.String()).Tap("c3 b3 a3")
		me.Do(screen.ChooseOpponent(level))
		me.Tap("b1 b2 c2 a3 c3").Has("classic " + level.String() + " {0 0 1} b1a1b2c1c2a2a3b3c3")
		me.Is(me.Saved().Stars[rules.Classic].Count(), want)
	}
}

func TestOutcomesThatWereSeenCostTheStar(t *testing.T) {
	show := func(me *tab, on bool) { me.Change(func(s *save.Settings) { s.ShowOutcomes = on }) }
	for name, peek := range map[string]func(*tab){
		"in the review": func(me *tab) {
			me.Do(play.OpenReview)
			me.Do(play.ViewMove(1))
			show(me, true)
			show(me, false)
			me.Do(play.CloseReview)
		},
		"switched in another match": func(me *tab) {
			for _, on := range []bool{true, false} {
				me.Do(screen.ChooseOpponent(match.Human))
				show(me, on)
				me.Do(screen.ChooseOpponent(match.Easy))
			}
		},
		"switched in another tab": func(me *tab) {
			other := me.B.Open(t, "moves=b2")
			for _, on := range []bool{true, false} {
				show(other, on)
				me.Hear(mode.StorageChanged)
			}
		},
	} {
		me := newBrowser().Open(t, "")
		me.Do(screen.ChooseOpponent(match.Easy))
		peek(me.Tap("a3"))
		me.Tap("b3 c3").Has("classic easy {1 0 0} a3a1b3b1c3")
		if star(me) != "helped" {
			t.Errorf("%s: the star is %s", name, star(me))
		}
	}
}

func TestSoundIsOffUntilAskedFor(t *testing.T) {
	me := newBrowser().Open(t, "").Tap("a1 a2 b1 b2")
	me.Is(me.Tones, 0)
	me.Do(screen.Menu)
	me.Press("Sound")
	me.Is(me.Tap("c1").Tones, 1+4)
}

const firstRoundWon = "classic human {1 0 0} a1a2b1b2c1"

// countingDown returns a tab with three seconds to go until round 2.
func countingDown(t *testing.T) *tab {
	me := newBrowser().Open(t, "")
	me.Change(func(s *save.Settings) { s.AutoNext = true })
	me.Tap("a1 a2 b1 b2 c1")
	me.That(me.State().View.Countdown > 0, "there is no countdown")
	return me
}

func TestTheCountdownWaitsBehindASheet(t *testing.T) {
	me := countingDown(t)
	me.Do(screen.Menu)
	me.B.Pass(time.Minute)
	me.Do(screen.CloseSheet)
	me.B.Pass(2 * time.Second)
	me.Has(firstRoundWon)
	me.B.Pass(2 * time.Second)
	me.Has("classic human {1 0 0}")
}

func TestStopHoldsForItsRoundAndNoOther(t *testing.T) {
	for name, goOn := range map[string]func(*tab) *tab{
		"a reload":      (*tab).Reopened,
		"another tab":   func(me *tab) *tab { return me.B.Open(t, "") },
		"Undo and Redo": func(me *tab) *tab { me.Do(play.Undo); me.Do(play.Redo); return me },
		"another game": func(me *tab) *tab {
			me.Do(screen.ChooseGame(rules.Misere))
			me.Do(screen.ChooseGame(rules.Classic))
			return me
		},
	} {
		t.Run(name, func(t *testing.T) {
			me := countingDown(t)
			me.Do(play.Stop)
			me = goOn(me)
			me.B.Pass(time.Minute)
			me.Has(firstRoundWon)
			me.Do(play.NewRound)
			me.Tap("a1 a2 b1 b2 c1")
			me.That(me.State().View.Countdown > 0, "there is no countdown")
		})
	}
}

func TestAReviewedRoundWaitsAfterAReload(t *testing.T) {
	me := countingDown(t)
	me.Do(play.OpenReview)
	me = me.Reopened()
	me.B.Pass(time.Minute)
	me.Has(firstRoundWon)
}

// The fake computer takes the first free tile. So these lose and win a round that the player starts.
const losing, winning = "c3 c2 a2", "c3 b3 a3"

func TestTwoLossesRunningSuggestTheGentlerLevel(t *testing.T) {
	me := newBrowser().Open(t, "")
	me.Do(screen.ChooseOpponent(match.Medium))
	for _, round := range []struct {
		moves   string
		offered match.Opponent
	}{{losing, 0}, {winning, match.Expert}, {winning, match.Expert}, {losing, 0}, {losing, match.Easy}} {
		me = me.Tap(round.moves).Reopened()
		me.Is(choices(me).Suggested, round.offered)
		me.That(me.Says("Warm up on Easy?") == (round.offered == match.Easy), "the words do not match the suggestion")
		me.Do(play.NewRound)
		me.Do(play.SwapStarter)
	}
}

func TestASuggestedOpponentAlwaysHasABoardToPlayOn(t *testing.T) {
	me := newBrowser().Open(t, "vs=easy").Tap(winning)
	me.Do(screen.ChooseOpponent(match.Medium))
	me.Tap(losing).Do(screen.ChooseOpponent(match.Easy))
	me.Has("classic easy {1 0 0} c3a1b3b1a3") // One loss suggests nobody, so the finished round stays.

	me.Do(screen.ChooseOpponent(match.Medium))
	me.Has("classic medium {0 1 0}")
	me.Do(play.SwapStarter)
	me.Tap(losing).Do(screen.ChooseOpponent(match.Easy))
	me.Has("classic easy {1 0 0}")
	me.Is(choices(me).Suggested, match.Human)
}

func TestALoneFirstMoveGoesAlongToTheComputer(t *testing.T) {
	for name, before := range map[string]func(*tab) *tab{
		"at once":        func(me *tab) *tab { return me.Tap("b2") },
		"after a reload": func(me *tab) *tab { return me.Tap("b2").Reopened() },
		"made for O":     func(me *tab) *tab { me.Do(play.SwapStarter); return me.Tap("b2") },
	} {
		t.Run(name, func(t *testing.T) {
			me := before(newBrowser().Open(t, ""))
			me.MustTell("guide.alone")
			me.Do(screen.ChooseOpponent(match.Medium))
			me.Settled().Has("classic medium {0 0 0} b2a1")
			me.Is(me.Match().Round.First(), rules.X)
			me.Do(screen.ChooseOpponent(match.Human))
			me.Has("classic human {0 0 0}")
		})
	}
}

func TestAnyOtherFirstMoveStaysAndIsNotCalledAlone(t *testing.T) {
	for name, before := range map[string]func(*tab){
		"a finished round": func(me *tab) { me.Tap(won).Press("New round") },
		"a cleared round":  func(me *tab) { me.Tap("a1").Press("New round") },
		"another game": func(me *tab) {
			me.Follow("game=misere")
			me.Tap("a1").Follow("game=classic")
		},
		"a shared game": func(me *tab) {
			me.Follow("moves=")
			me.Tap("a1").Do(screen.Back)
		},
	} {
		t.Run(name, func(t *testing.T) {
			me := newBrowser().Open(t, "")
			before(me)
			me.Tap("b2").MustNotTell("guide.alone")
			me.Do(screen.ChooseOpponent(match.Medium))
			me.Has("classic medium {0 0 0}")
			me.That(choices(me).Unfinished[match.Human], "the round for two is gone")
		})
	}
}

func TestTwoPlayersWithNamesAreNotAskedIfTheyAreAlone(t *testing.T) {
	me := newBrowser().Open(t, "")
	me.Do(screen.Rename{Side: rules.O, Name: "Bo"})
	me.Tap("b2").MustNotTell("guide.alone")
}

func TestAnOpponentIsMarkedWhileTheirRoundIsUnderWay(t *testing.T) {
	me := newBrowser().Open(t, "").Tap("b2 c2")
	// The match on the board gets no dot, even though it is unfinished.
	me.That(!choices(me).Unfinished[match.Human], "the round for two has a mark")
	me.Do(screen.ChooseOpponent(match.Easy))
	me.Tap(winning).Do(screen.ChooseOpponent(match.Expert))
	me = me.Reopened()
	me.Is(choices(me).Unfinished, [match.Expert + 1]bool{match.Human: true})
	me.Do(screen.ChooseGame(rules.Misere))
	me.That(!choices(me).Unfinished[match.Human], "the round for two has a mark")
}

// Two tabs act at random, and hear of each other's changes only now and then. No tab may act on a
// match that it has not seen. At the end both must show the saved match, with no move of the
// computer's still due.
func TestTwoTabsKeepOneMatch(t *testing.T) {
	fake.Seed(100)
	rapid.Check(t, func(t *rapid.T) {
		b := newBrowser()
		tabs := []*tab{b.Open(t, ""), b.Open(t, "")}
		saved := func() save.Data {
			s, _ := save.Decode(b.Storage.Values[sitetest.Key])
			return s
		}
		inATab := func(do func(*rapid.T, *tab)) func(*rapid.T) {
			return func(t *rapid.T) { do(t, rapid.SampledFrom(tabs).Draw(t, "tab")) }
		}
		onTheBoard := func(do func(*rapid.T, *tab)) func(*rapid.T) {
			return inATab(func(t *rapid.T, me *tab) {
				before, stale := saved().Match(), me.Match() != saved().Match()
				if do(t, me); stale {
					me.Is(saved().Match(), before)
				}
			})
		}
		t.Repeat(map[string]func(*rapid.T){
			"play": onTheBoard(func(t *rapid.T, me *tab) {
				if legal := me.State().Position().Legal(); legal != nil {
					me.Do(play.Tap(rapid.SampledFrom(legal).Draw(t, "cell")))
				}
			}),
			"undo":  onTheBoard(func(_ *rapid.T, me *tab) { me.Do(play.Undo) }),
			"redo":  onTheBoard(func(_ *rapid.T, me *tab) { me.Do(play.Redo) }),
			"round": onTheBoard(func(_ *rapid.T, me *tab) { me.Do(play.NewRound) }),
			"hint":  onTheBoard(func(_ *rapid.T, me *tab) { me.Do(play.Hint) }),
			"view":  onTheBoard(func(t *rapid.T, me *tab) { me.Do(play.ViewMove(rapid.IntRange(0, 9).Draw(t, "move"))) }),
			"opponent": inATab(func(t *rapid.T, me *tab) {
				me.Do(screen.ChooseOpponent(match.Opponent(rapid.IntRange(0, 1).Draw(t, "level"))))
			}),
			"level": inATab(func(t *rapid.T, me *tab) {
				me.Do(screen.ChooseOpponent(rapid.SampledFrom(match.Opponents()[1:]).Draw(t, "level")))
			}),
			"link": inATab(func(t *rapid.T, me *tab) {
				me.Follow(rapid.SampledFrom([]string{"moves=b2", ""}).Draw(t, "link"))
			}),
			"reload": inATab(func(_ *rapid.T, me *tab) { tabs[slices.Index(tabs, me)] = me.Reopened() }),
			"hear":   inATab(func(_ *rapid.T, me *tab) { me.Hear(mode.StorageChanged) }),
			"wait":   func(t *rapid.T) { b.Clock.Pass(time.Duration(rapid.IntRange(0, 500).Draw(t, "ms")) * time.Millisecond) },
			"settle": func(*rapid.T) {
				b.Pass(2 * time.Second)
				viewing := slices.ContainsFunc(tabs, func(me *tab) bool { return me.State().View.Back > 0 })
				for _, me := range tabs {
					me.Is(me.Store.Damage(), save.Damage{})
					if me.Fragment == "" {
						me.Is(me.Match(), saved().Match())
						me.That(!me.Match().ComputersTurn() || viewing, "no tab has answered in %+v", me.Match())
					}
				}
			},
		})
	})
}

func TestAnEmptyBoardIsSharedAsAWayIn(t *testing.T) {
	me := newBrowser().Open(t, "game=pick15&vs=easy")
	me.Is(me.ShownLink(), "game=pick15&vs=easy")
	me.Is(me.Tap("b2").ShownLink(), "game=pick15&first=x&vs=easy&moves=b2a1")
	me.Do(play.Undo)
	me.Is(me.ShownLink(), "game=pick15&vs=easy")
	me.Follow("game=pick15&moves=")
	me.Is(me.ShownLink(), "game=pick15&first=x&vs=human&moves=")
}
