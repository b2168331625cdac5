package own

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/app/internal/testkit/fake"
	"github.com/tictactoe/tictactoe/app/internal/testkit/sitetest"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

// X starts both of these rounds. X's last move wins the first, and lets O win the second. The fake
// computer then finds O's win, because that is the first legal move.
var aboutToWin, aboutToLose = endings()

func endings() (win, loss []rules.Cell) {
	random := rand.New(rand.NewPCG(1, 5))
	for win == nil || loss == nil {
		var moves []rules.Cell
		p := rules.Ultimate.Start(rules.X)
		for p.Legal() != nil {
			c := p.Legal()[0]
			if p.Turn() == rules.X {
				c = p.Legal()[random.IntN(len(p.Legal()))]
			}
			moves, p = append(moves, c), fake.Must(p.Play(c))
		}
		switch p.Outcome() {
		case rules.XWon:
			win = moves
		case rules.OWon:
			loss = moves[:len(moves)-1]
		}
	}
	return win, loss
}

// finish puts all but the last of some moves into the round on the board, and taps the last.
func finish(me *tab, moves []rules.Cell) *tab {
	last := len(moves) - 1
	me.Apply(func() {
		me.Store.Update(func(s save.Data) save.Data {
			m := s.Match()
			m.Round = fake.Must(match.NewRound(m.Game, rules.X, moves[:last], nil))
			return s.With(m)
		})
	})
	return me.Tap(moves[last].String())
}

func onRung(t sitetest.Failer, rung computer.Rung) *tab {
	b := newBrowser()
	b.Storage.Values[sitetest.Key] = save.Encode(save.Data{Pairing: match.Paced}.With(match.Match{Pairing: match.Paced, Rung: rung}))
	return b.Open(t, "")
}

func TestAStepUpIsAMomentAndSuggestsNoOtherLevel(t *testing.T) {
	me := finish(newBrowser().Open(t, "game=ultimate&vs=medium"), aboutToWin)
	me.Is(me.Screen().Status.Detail, "The fox steps up to strength 2 of 9! For a star, beat 5 or more with no help.")
	me.That(choices(me).SteppedUp, "the step up is not shown")
	me.Is(choices(me).Suggested, match.Human)
	me.Press("New round").Settled()
	me.That(!choices(me).SteppedUp, "the step up is still shown")
	me.Is(me.B.LastRung, computer.Rung(2))
	me.Is(finish(me, aboutToLose).Screen().Status.Detail, "The fox goes down to strength 1 of 9.")

	me.Is(choices(finish(me.Press("New round"), aboutToLose)).Suggested, match.Easy)
	me.Is(choices(finish(onRung(t, computer.TopRung), aboutToWin)).Suggested, match.Expert)
}

func TestTheStarTakesAWinOnTheFifthRung(t *testing.T) {
	for rung := range computer.TopRung {
		me := finish(onRung(t, rung+1), aboutToWin)
		me.Is(fmt.Sprint(rung+1, me.Saved().Stars[rules.Ultimate].Has(match.Medium)), fmt.Sprint(rung+1, rung+1 >= 5))
		me.That(me.Says("steps up") == (rung+1 < computer.TopRung), "the news is wrong after a win on rung %d", rung)
	}
}

func TestHelpAndResetSayWhatHappensToTheRung(t *testing.T) {
	me := onRung(t, 3)
	me.Do(screen.Help)
	me.MustTell("help.rungs")
	me.MustTell("strategy.send")
	// The help text has these two numbers written into it, so it must match the constants.
	me.MustSay(fmt.Sprintf("from 1 to %d. Beat it at %d or more", computer.TopRung, match.StarRung))
	me.Do(resetSheet)
	me.MustTell("rung.reset")
}

func TestOnlyTheOwnMatchHasRungs(t *testing.T) {
	me := onRung(t, 7)
	me.Follow("game=ultimate&vs=medium&moves=")
	me.Is(me.Tap("e5").B.LastRung+choices(me).Rung, computer.Rung(0))
	me.Do(screen.ChooseOpponent(match.Easy))
	me.Is(me.Tap("e5").B.LastRung, computer.Rung(0))
	me.Is(choices(me).Rung, computer.Rung(7))
	me.Do(screen.ChooseGame(rules.Classic))
	me.Is(choices(me).Rung, computer.Rung(0))
}

// Whatever is pressed, the rung shown must go up or down once for each point in the score, and stay
// from 1 to 9.
func TestTheRungFollowsTheScore(t *testing.T) {
	fake.Seed(40)
	rapid.Check(t, func(t *rapid.T) {
		want := computer.Rung(rapid.IntRange(1, 9).Draw(t, "rung"))
		me, before := onRung(t, want), want
		end := func(moves []rules.Cell, step computer.Rung) func(*rapid.T) {
			return func(*rapid.T) {
				finish(me.Press("New round"), moves)
				before, want = want, min(max(want+step, 1), 9)
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"win":  end(aboutToWin, +1),
			"lose": end(aboutToLose, -1),
			"undo": func(*rapid.T) {
				me.Do(play.Undo)
				want = before
			},
			"round": func(*rapid.T) {
				me.Press("New round")
				before = want
			},
			"reset": func(*rapid.T) {
				me.Do(reset(match.Paced))
				before, want = 1, 1
			},
			"reload": func(*rapid.T) { me = me.Reopened() },
			"tab":    func(*rapid.T) { me = me.B.Open(t, "") },
			"":       func(*rapid.T) { me.Is(choices(me).Rung, want) },
		})
	})
}

func TestAHelpedWinOnTheStarsRungSaysWhatCostTheStar(t *testing.T) {
	me := finish(onRung(t, match.StarRung-1), aboutToWin)
	me.MustSay("strength 5 of 9! For a star, beat 5 or more with no help.")

	me.Apply(func() {
		me.Store.Update(func(s save.Data) save.Data {
			m := s.Match()
			m.Rung, m.Round.Helped = match.StarRung, true
			return s.With(m)
		})
	})
	me.MustSay("strength 6 of 9! Help cost the star. Beat 5 or more on your own.")
}
