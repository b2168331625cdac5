package visit

import (
	"testing"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/step"
	"github.com/tictactoe/tictactoe/rules"
)

func TestPlayTheComputerMeansMediumAndThenTheLastLevel(t *testing.T) {
	me := newBrowser().open(t, "")
	me.Take(step.PlayComputer)
	me.has("classic medium {0 0 0}")
	me.ChooseOpponent(match.Easy)
	me.ChooseOpponent(match.Human)
	me.follow("vs=expert&moves=") // which is someone else's choice
	me.tap("b2").ChooseOpponent(match.Human)
	me.ChooseGame(rules.Misere)
	me = me.reopened()
	me.Take(step.PlayComputer)
	me.has("misere easy {0 0 0}")
}

// The fake computer takes the first free tile. So these lose and win a round that the player starts.
const losing, winning = "c3 c2 a2", "c3 b3 a3"

func TestTwoLossesRunningOfferTheGentlerLevel(t *testing.T) {
	me := newBrowser().open(t, "")
	me.ChooseOpponent(match.Medium)
	for _, round := range []struct {
		moves   string
		offered match.Opponent
	}{{losing, 0}, {winning, match.Expert}, {winning, match.Expert}, {losing, 0}, {losing, match.Easy}} {
		me = me.tap(round.moves).reopened()
		me.is(me.Steps().Try.Opponent, round.offered)
		me.Table.NewRound()
		me.Take(step.SwapStarter)
	}
}

func TestARoundThatWaitsAgainstAnotherOpponentIsOffered(t *testing.T) {
	me := newBrowser().open(t, "")
	me.ChooseOpponent(match.Easy)
	me.tap(winning).ChooseOpponent(match.Human)
	me.tap("b2").ChooseGame(rules.Misere)
	me.ChooseOpponent(match.Easy)
	me.is(me.Steps().Has(step.FinishRound), false)
	me.ChooseGame(rules.Classic)
	me = me.reopened()
	me.is(me.Steps().First, step.FinishRound)
	me.Table.NewRound()
	me.b.pass(time.Second)
	me.has("classic easy {1 0 0} a1")
	me.is(me.Steps().First, step.FinishRound)
	me.Take(step.FinishRound)
	me.has("classic human {0 0 0} b2")
	me.ChooseOpponent(match.Easy) // which is no surprise
	me.is(me.Steps().Has(step.FinishRound), false)
}

func TestALevelsButtonPlaysThatLevel(t *testing.T) {
	me := newBrowser().open(t, "vs=easy&moves=b2a1")
	me.ChooseLevel(match.Easy)
	me.has("classic easy {0 0 0} b2a1")
	me.ChooseLevel(match.Medium)
	me.Table.Play(8)
	me.is(me.Table.State().ComputersMood(), play.Thinking)
	me.b.pass(time.Second)
	me.is(me.Table.State().ComputersMood(), play.Mood(""))
	me.is(me.tap("b3 a3").Table.State().ComputersMood(), play.Lost)
	me.ChooseLevel(match.Expert)
	me.is(me.tap(losing).Table.State().ComputersMood(), play.Won)
	me.ChooseLevel(match.Medium)
	me.has("classic medium {1 0 0}") // and not the round that was won there
}

func TestAWaitingFriendIsInSightAgainstTheComputer(t *testing.T) {
	me := newBrowser().open(t, "you=x").tap("b2")
	me.ChooseLevel(match.Easy)
	me.is(me.Steps(), Steps{First: step.PlayFriend, FriendWaits: true})
}
