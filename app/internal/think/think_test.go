package think

import (
	"context"
	"slices"
	"testing"

	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

func TestABudgetEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if budget(ctx)() {
		t.Error("a cancelled search may go on")
	}
	p := rules.Ultimate.Start(rules.X)
	if c, err := Move(ctx, p, computer.Expert); err != nil || !slices.Contains(p.Legal(), c) {
		t.Errorf("got %v, %v", c, err)
	}
}

func TestAGameIsSolvedOnce(t *testing.T) {
	if first, second := Engine(rules.Misere), Engine(rules.Misere); first != second {
		t.Error("two engines for one game")
	}
}
