package rules

import (
	"slices"
	"testing"
)

// Classic's 765 is the published count. Vanishing's is just over an eighth of its
// 73,450, as few positions are their own mirror image.
func TestIndexesCountPositionsUpToSymmetry(t *testing.T) {
	for g, want := range map[Game]int{Classic: 765, Misere: 765, Pick15: 765, Vanishing: 9190} {
		members, classes := make([]int, g.Indexes()), 0
		for _, p := range positions(g) {
			if members[p.Index()]++; members[p.Index()] == 1 {
				classes++
			}
		}
		if classes != want || slices.Max(members) != len(symmetries) {
			t.Errorf("%v: %d indexes of up to %d positions, want %d", g, classes, slices.Max(members), want)
		}
		moves := cells(t, "b2 a1 c1")
		x, _ := g.Start(X).Play(moves...)
		o, _ := g.Start(O).Play(moves...)
		if x.Index() != o.Index() {
			t.Errorf("%v: the index depends on who starts", g)
		}
	}
	if n := Ultimate.Indexes(); n != 0 {
		t.Errorf("Ultimate has %d indexes", n)
	}
}
