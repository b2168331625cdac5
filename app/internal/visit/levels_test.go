package visit

import (
	"testing"
	"time"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/rules"
)

// The fake computer takes the first free tile. So these lose and win a round that the player starts.
const losing, winning = "c3 c2 a2", "c3 b3 a3"

func TestTwoLossesRunningSuggestTheGentlerLevel(t *testing.T) {
	me := newBrowser().open(t, "")
	me.ChooseOpponent(match.Medium)
	for _, round := range []struct {
		moves   string
		offered match.Opponent
	}{{losing, 0}, {winning, match.Expert}, {winning, match.Expert}, {losing, 0}, {losing, match.Easy}} {
		me = me.tap(round.moves).reopened()
		me.is(me.match().Suggested(), round.offered)
		me.Table.NewRound()
		me.Table.Change(match.Match.SwapStarter)
	}
}

func TestAnOpponentIsMarkedWhileTheirRoundIsUnderWay(t *testing.T) {
	me := newBrowser().open(t, "").tap("b2")
	me.is(me.LeftUnfinished(match.Human), false) // as it is on the board
	me.ChooseOpponent(match.Easy)
	me.tap(winning).ChooseOpponent(match.Expert)
	me = me.reopened()
	me.is(me.LeftUnfinished(match.Human), true)
	me.is(me.LeftUnfinished(match.Easy) || me.LeftUnfinished(match.Medium), false)
	me.ChooseGame(rules.Misere)
	me.is(me.LeftUnfinished(match.Human), false)
}

func TestTheComputerHasMoods(t *testing.T) {
	me := newBrowser().open(t, "vs=medium")
	me.Table.Play(8)
	me.is(me.Table.State().ComputersMood(), play.Thinking)
	me.b.pass(time.Second)
	me.is(me.Table.State().ComputersMood(), play.Mood(""))
	me.is(me.tap("b3 a3").Table.State().ComputersMood(), play.Lost)
	me.ChooseOpponent(match.Expert)
	me.is(me.tap(losing).Table.State().ComputersMood(), play.Won)
}

func TestAWaitingFriendIsInSightAgainstTheComputer(t *testing.T) {
	me := newBrowser().open(t, "you=x").tap("b2")
	me.ChooseOpponent(match.Easy)
	me.is(me.AnyFriendWaits(), true)
}
