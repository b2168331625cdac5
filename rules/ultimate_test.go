package rules

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// oTakesTheFirstBoard wins board a1, and sends X to board c1.
const oTakesTheFirstBoard = "d4 c3 g7 c2 g4 c1"

func countSequences(p Position, counts []int) {
	legal := p.Legal()
	counts[0] += len(legal)
	if len(counts) > 1 {
		for _, c := range legal {
			next, _ := p.Play(c)
			countSequences(next, counts[1:])
		}
	}
}

func TestUltimateKnownNumbersOfSequences(t *testing.T) {
	want := []int{81, 720, 6336, 55080, 473256, 4020960, 33782544}
	got := make([]int, len(want))
	countSequences(Ultimate.Start(X), got)
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestUltimateAClosedBoardGivesAFreeChoice(t *testing.T) {
	p := play(t, Ultimate, oTakesTheFirstBoard+" g1")
	var open Numbers
	for _, c := range p.Legal() {
		open |= c.Board().set()
	}
	if want := AllNumbers &^ Cell(0).set(); open != want {
		t.Errorf("boards %v are open, want %v", open.Slice(), want.Slice())
	}
}

func TestUltimateEndsAsAScanOfBothLevelsSays(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 9))
	winner := func(g grid) Mark {
		for _, l := range gridLines {
			if m := g[l[0]]; m != Nobody && g.holds(m, l) {
				return m
			}
		}
		return Nobody
	}
	seen := map[Outcome]bool{}
	for range 300 {
		p := Ultimate.Start(X)
		for legal := p.Legal(); legal != nil; legal = p.Legal() {
			p, _ = p.Play(legal[random.IntN(len(legal))])
		}
		var large grid
		for b := range Cell(9) {
			var small grid
			for place := range Cell(9) {
				small[place] = p.At(place.In(b))
			}
			large[b] = winner(small)
			if p.Outcome() == Tie && large[b] == Nobody && slices.Contains(small[:], Nobody) {
				t.Fatalf("a tie with board %v still open:\n%v", b, p)
			}
		}
		if p.Outcome().Winner() != winner(large) {
			t.Fatalf("%v, but a scan finds %q:\n%v", p.Outcome(), winner(large), p)
		}
		seen[p.Outcome()] = true
	}
	if len(seen) != 3 {
		t.Errorf("the games ended only as %v", seen)
	}
}

func TestOpenBoardsAreWhereTheLegalMovesLie(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 5))
	for round := range 200 {
		for p := Games()[round%len(Games())].Start(X); ; p, _ = p.Play(p.Legal()[random.IntN(len(p.Legal()))]) {
			var want Numbers
			for _, c := range p.Legal() {
				want |= c.Board().set()
			}
			board, only := p.OnlyBoard()
			if p.OpenBoards() != want || only != (board.set() == want) || p.HasFreeChoice() != (want != 0 && !only) {
				t.Fatalf("open: %v, only: %v %v, free: %v, want %v in\n%v", p.OpenBoards().Slice(), board, only, p.HasFreeChoice(), want.Slice(), p)
			}
			if (p.Mover() == Nobody) != p.Over() {
				t.Fatalf("the mover is %q in\n%v", p.Mover(), p)
			}
			if p.Over() {
				break
			}
		}
	}
}
