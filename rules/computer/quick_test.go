package computer

import (
	"math/rand/v2"
	"testing"

	"github.com/tictactoe/tictactoe/rules"
)

func TestAQuickMoveIsTheEnginesOwn(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 1))
	for _, game := range []rules.Game{rules.Classic, rules.Misere, rules.Vanishing} {
		for round := range 300 {
			for p := game.Start(rules.X); p.Outcome() == rules.Undecided; {
				level, seed := Easy+Level(round%2), random.Uint64()
				got, ok := QuickMove(p, level, rand.New(rand.NewPCG(seed, 0)))
				want, _ := engine(game).Move(p, level, rand.New(rand.NewPCG(seed, 0)), nil)
				if !ok || got != want {
					t.Fatalf("%v at level %d: got %v, want %v in\n%v", game, level, got, want, p)
				}
				// Some rounds are played well, so that they go on for long.
				next := pick(random, p.Legal())
				if round%10 < 2 {
					next, _ = engine(game).Move(p, Medium, random, nil)
				}
				p = after(p, next)
			}
		}
	}
}

func TestThereIsNoQuickMoveWhereAnEngineIsNeeded(t *testing.T) {
	for name, tc := range map[string]struct {
		p     rules.Position
		level Level
	}{
		"Expert":   {rules.Position{}, Expert},
		"no level": {rules.Position{}, 0},
		"Ultimate": {rules.Ultimate.Start(rules.X), Easy},
		"the end":  {position(t, rules.Classic, "a1a2b1b2c1"), Easy},
	} {
		if c, ok := QuickMove(tc.p, tc.level, nil); ok {
			t.Errorf("%s: got %v", name, c)
		}
	}
}
