package remote

import (
	"strings"
	"testing"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
)

func TestAGameThatOStartsTravelsAndTakesTurnsToStart(t *testing.T) {
	m := match.WithFriend(rules.Classic, rules.X)
	m.Round, _ = match.ParseRound(m.Game, "o", "a1a2b1b2c3", "")
	x := FromPosition(m, Digits("mine")).Sit(rules.X).Play(cell("c2")).NewRound()
	sent, err := Parse(x.String())
	o := Game{ID: x.ID}.Sit(rules.O).Merge(sent)
	if err != nil || shown(o) != "classic {1 0 0}" || o.Previous.First() != rules.O || o.Current.First() != rules.X {
		t.Errorf("got %v, %v", o, err)
	}
	if !strings.HasPrefix(x.ID, "1db84d1a20ac8c04") {
		t.Errorf("the link gave the id %s", x.ID)
	}
	if !x.CameFrom(m) || o.CameFrom(m) || FromPosition(m, Digits("another player")).ID == x.ID {
		t.Error("the link must find its own device's game, and no other")
	}
}
