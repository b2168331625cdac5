package computer

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tictactoe/tictactoe/rules"
)

// needs returns the numbers that would complete a line for a player.
func needs(p rules.Position, m rules.Mark) (s rules.Numbers) {
	for _, t := range p.Threats(m) {
		s |= rules.NumbersOf(t.Need)
	}
	return s
}

// isFork reports whether a move makes two threats, and wins on the next turn whatever the reply.
func isFork(p rules.Position, c rules.Cell) bool {
	next := after(p, c)
	return count(needs(next, p.Turn())) >= 2 && !slices.ContainsFunc(next.Legal(), func(reply rules.Cell) bool {
		return len(winningMoves(after(next, reply))) == 0
	})
}

func canFork(p rules.Position) bool {
	return slices.ContainsFunc(p.Legal(), func(c rules.Cell) bool { return isFork(p, c) })
}

func isTrue(p rules.Position, h Hint) bool {
	next := after(p, h.Cell)
	switch h.Reason {
	case Wins:
		return next.Outcome().Winner() == p.Turn()
	case Forks:
		return isFork(p, h.Cell)
	case Blocks:
		return p.Game() != rules.Misere && needs(p, next.Turn()).Has(h.Cell.Number())
	case StopsFork:
		return h.Value.Result == Tie && !canFork(next) &&
			slices.ContainsFunc(p.Legal(), func(other rules.Cell) bool { return canFork(after(p, other)) })
	default:
		return h.Value.Result == map[Reason]Result{ForcesWin: Win, HoldsTie: Tie, HoldsOut: Loss}[h.Reason]
	}
}

func TestEveryHintIsBestAndItsReasonTrue(t *testing.T) {
	for g, want := range map[rules.Game][]Reason{
		rules.Classic: {Wins, Forks, Blocks, ForcesWin, StopsFork, HoldsTie, HoldsOut},
		// Vanishing has no forks, because the two marks that stay can make only one threat.
		rules.Vanishing: {Wins, Blocks, ForcesWin, HoldsTie, HoldsOut},
		rules.Misere:    {ForcesWin, HoldsTie, HoldsOut},
	} {
		var given []Reason
		for _, p := range unfinished(g, rules.X) {
			h, err := engine(g).Hint(p, nil, nil)
			if err != nil || !isTrue(p, h) {
				t.Fatalf("%v: %+v, %v, for\n%v", g, h, err, p)
			}
			for c, v := range engine(g).Values(p) {
				if v.rank() > h.Value.rank() || c == h.Cell && v != h.Value {
					t.Fatalf("%v: %+v, but %v is worth %v:\n%v", g, h, c, v, p)
				}
			}
			given = append(given, h.Reason)
		}
		slices.Sort(given)
		if given = slices.Compact(given); !slices.Equal(given, want) {
			t.Errorf("%v gives reasons %v, want %v", g, given, want)
		}
	}
}

func TestUltimateHintClaimsNothing(t *testing.T) {
	p := position(t, rules.Ultimate, "e5")
	h, err := engine(rules.Ultimate).Hint(p, rand.New(rand.NewPCG(1, 2)), func() bool { return false })
	if err != nil || h.Reason != Searched || h.Value != (Value{}) || !slices.Contains(p.Legal(), h.Cell) {
		t.Errorf("got %+v, %v", h, err)
	}
}

func TestUltimateHintStartsTheFastestWin(t *testing.T) {
	wins := 0
	for _, p := range positionsOf(10, novice) {
		sequence, _ := prove(p, p.Turn(), sureMoves, 0, nil)
		if sequence == nil {
			continue
		}
		wins++
		want := Hint{sequence[0], map[bool]Reason{true: Wins, false: ForcesWin}[len(sequence) == 1], Value{Win, len(sequence)}}
		if h, _ := engine(rules.Ultimate).Hint(p, nil, nil); h != want {
			t.Fatalf("got %+v, want %+v, for\n%v", h, want, p)
		}
	}
	if wins < 10 {
		t.Errorf("only %d positions had a win", wins)
	}
}
