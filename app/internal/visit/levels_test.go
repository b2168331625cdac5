package visit

import (
	"testing"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/step"
	"github.com/tictactoe/tictactoe/rules"
)

func TestPlayTheComputerMeansMediumAndThenTheLastLevel(t *testing.T) {
	me := newBrowser().open(t, "")
	me.Take(step.PlayComputer)
	me.has("classic medium {0 0 0}")
	me.ChooseOpponent(match.Easy)
	me.ChooseOpponent(match.Human)
	me.follow("vs=expert") // which is someone else's choice
	me.tap("b2").ChooseOpponent(match.Human)
	me.ChooseGame(rules.Misere)
	me = me.reopened()
	me.Take(step.PlayComputer)
	me.has("misere easy {0 0 0}")
}
