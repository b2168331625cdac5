package play

import (
	"testing"

	"github.com/tictactoe/tictactoe/app/internal/testkit/fake"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
)

func TestAMistakeIsNotBlamedForWhatTheBetterMoveGivesAwayToo(t *testing.T) {
	p := fake.Must(rules.Ultimate.Start(rules.X).Play(fake.Cells("i7i3h8f4h1e3e9e7d1c3g7a2a6c9h7e2d6a8a5b5d5b6d9b7d3a9c7h2d4c1g1c2i5i6h6f9")...))
	mistake := fake.Cells("h5")[0]
	_, given := computer.Effects(p, mistake)
	for _, better := range p.Legal() {
		_, instead := computer.Effects(p, better)
		if blamed := mistakeEffects(p, mistake, better).Allowed; (blamed == given) != (instead.Fact > given.Fact) {
			t.Errorf("%v leaves %v, and the mistake is blamed for %v", better, instead, blamed)
		}
	}
}
