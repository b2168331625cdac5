package remote

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tictactoe/tictactoe/app/internal/testkit/fake"
	"github.com/tictactoe/tictactoe/rules"
)

const id = "0123456789abcdef0123456789abcdef"

// meet returns two friends who have played some moves of Classic. Every move has reached both.
func meet(moves string) (x, o Game) {
	x = New(id, rules.Classic).Rename("Ann")
	o = x.Sent().Sit(rules.O)
	x = x.Merge(o)
	for _, c := range fake.Cells(moves) {
		x, o = exchange(x.Play(c), o.Play(c))
	}
	return x, o
}

// exchange passes each game to the other seat, and then back.
func exchange(a, b Game) (Game, Game) {
	a, b = a.Sent().Merge(b), b.Sent().Merge(a)
	return a.Merge(b), b.Merge(a)
}

func cell(name string) rules.Cell { return fake.Cells(name)[0] }

func shown(g Game) string {
	m := g.Match()
	return strings.TrimSpace(fmt.Sprintf("%v %v %s", m.Game, m.Score(), rules.FormatMoves(m.Round.Moves())))
}

func expect(t *testing.T, want string, games ...Game) {
	t.Helper()
	for _, g := range games {
		if got := shown(g); got != want {
			t.Errorf("%v has %q, want %q", g.Seat, got, want)
		}
	}
}

func TestBothStartTheNextRoundOnce(t *testing.T) {
	x, o := meet("a1 a2 b1 b2 c1")
	x, o = exchange(x.NewRound(), o.NewRound().NewRound().Play(cell("b2")))
	expect(t, "classic {1 0 0} b2", x, o)
}

func TestChoosingAGame(t *testing.T) {
	x, o := meet("")
	x, o = exchange(x.Choose(rules.Ultimate), o)
	x, o = exchange(x, o.Choose(rules.Misere))
	expect(t, "misere {0 0 0}", x, o)
	expect(t, "pick15 {0 0 0}", x.Play(0).Choose(rules.Pick15))

	x, o = exchange(x.Play(0), o.Choose(rules.Vanishing))
	expect(t, "misere {0 0 0} a1", x, o, x.Choose(rules.Pick15), o.Choose(rules.Pick15))
	expect(t, "misere {1 0 0} a1", o.GiveUp().Choose(rules.Misere))
	x, o = exchange(x, o.GiveUp().Choose(rules.Pick15))
	expect(t, "pick15 {1 0 0}", x, o)
}

func TestNobodyGivesUpTwoRoundsAlone(t *testing.T) {
	x, o := meet("a1")
	o = o.GiveUp().NewRound().Play(0)
	if o.CanGiveUp() || x.Choose(rules.Misere).GiveUp().NewRound().CanGiveUp() {
		t.Error("a round can be given up too early")
	}
	_, o = exchange(x, o)
	expect(t, "classic {2 0 0} a1", o.GiveUp())
}

func TestOnlyAnUnsentMoveIsTakenBackWithoutAsking(t *testing.T) {
	x, _ := meet("a1 a2 b1 b2")
	won := x.Play(cell("c1"))
	if won.Undo() != x || x.Undo() != x || won.Sent().Undo() != won.Sent() || x.GiveUp().Undo() != x.GiveUp() {
		t.Errorf("got %+v", won.Undo())
	}
}

func TestATakebackNeedsTheFriend(t *testing.T) {
	x, o := meet("a1 a2")
	expect(t, "classic {0 0 0} a1a2", x.Undo(), x.Allow(), o.Undo(), o.Undo().Allow())
	x, o = exchange(x, o.Undo())
	for want, answered := range map[string]Game{"a1": x.Allow(), "a1a2": x.Decline(), "a1a2c3": x.Play(8)} {
		x, o := exchange(answered, o)
		expect(t, "classic {0 0 0} "+want, x, o, answered.Decline().Allow())
		if o.Undo().Asking() != rules.Nobody {
			t.Errorf("%s: O can ask again", want)
		}
	}
	expect(t, "classic {0 0 0} a1", x.Allow().Undo())
	if won, _ := meet("a1 a2 b1 b2 c1"); won.Undo() != won {
		t.Error("a finished round does not stand")
	}
}

func TestOneReactionAStep(t *testing.T) {
	x, o := meet("a1")
	x, o = exchange(x, o.React("nice").React("wow"))
	for _, want := range []Reaction{"nice", "nice", ""} {
		if got := x.Reaction(rules.O); got != want {
			t.Errorf("after %s: got %q, want %q", shown(x), got, want)
		}
		next := x.Match().Position().Legal()[0]
		x, o = exchange(x.Play(next), o.Play(next))
	}
	if !o.CanReact() {
		t.Error("a new step allows no new reaction")
	}
}
