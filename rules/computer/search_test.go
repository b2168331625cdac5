package computer

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tictactoe/tictactoe/rules"
)

// randomGame returns the positions of a game of Ultimate, and its moves.
func randomGame(random *rand.Rand) (positions []rules.Position, moves []rules.Cell) {
	positions = append(positions, rules.Ultimate.Start(rules.X))
	for p := positions[0]; p.Outcome() == rules.Undecided; positions = append(positions, p) {
		moves = append(moves, atRandom(p, random))
		p = after(p, moves[len(moves)-1])
	}
	return positions, moves
}

func TestBitboardFollowsTheRules(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 7))
	for range 300 {
		positions, moves := randomGame(random)
		board := newBitboard(positions[0])
		for i, p := range positions {
			for _, b := range []bitboard{board, newBitboard(p)} {
				var legal []rules.Cell
				for _, m := range b.appendMoves(nil) {
					legal = append(legal, m.cell())
				}
				slices.Sort(legal)
				if !slices.Equal(legal, p.Legal()) || b.lost() != (p.Outcome().Winner() != rules.Nobody) ||
					(b.deciders(b.turn)&b.open != 0) != (len(winningMoves(p)) > 0) {
					t.Fatalf("the bitboard %+v differs from\n%v", b, p)
				}
			}
			if i < len(moves) {
				board.play(moveOf(moves[i].Board().Number()-1, moves[i].Number()-1))
			}
		}
	}
}

// minimax returns the result for the player to move, by trying everything.
func minimax(p rules.Position) Result {
	switch p.Outcome() {
	case rules.Tie:
		return Tie
	case rules.XWon, rules.OWon:
		return Loss
	}
	best := Loss
	for _, c := range p.Legal() {
		if best = max(best, Win+Loss-minimax(after(p, c))); best == Win {
			break
		}
	}
	return best
}

func TestSearchProvesEndings(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 9))
	proved := map[Result]int{}
	for range 150 {
		positions, _ := randomGame(random)
		i := slices.IndexFunc(positions, func(p rules.Position) bool {
			b, free := newBitboard(p), 0
			for _, n := range p.Numbers(rules.Nobody).Slice() {
				free += count(b.free(n - 1))
			}
			return free <= 9 && len(p.Legal()) > 1
		})
		if i < 0 {
			continue
		}
		p, want := positions[i], minimax(positions[i])
		tree := newTree(p, maxTree, random.Uint64())
		for n := 0; n < 200_000 && !tree.decided(); n++ {
			tree.grow()
		}
		if proof := tree.branches[0].proof; proof != 0 {
			proved[want]++
			if Win+Loss-proof != want {
				t.Fatalf("proved a %v, want a %v:\n%v", Win+Loss-proof, want, p)
			}
		} else if want != Tie {
			t.Fatalf("a %v was not proved:\n%v", want, p)
		}
		if got := Win + Loss - minimax(after(p, tree.best().cell())); got != want {
			t.Fatalf("%v turns a %v into a %v:\n%v", tree.best().cell(), want, got, p)
		}
	}
	if proved[Win] == 0 || proved[Tie] == 0 || proved[Loss] == 0 {
		t.Errorf("only these endings came up: %v", proved)
	}
}

func TestSearchStaysInItsTreeAndAllocatesNothing(t *testing.T) {
	const capacity = 500
	tree := newTree(rules.Ultimate.Start(rules.X), capacity, 1)
	// Each run fills the tree again. The count is an average over many runs, so one stray
	// allocation by the runtime rounds down to none.
	allocations := testing.AllocsPerRun(50, func() {
		tree.branches = append(tree.branches[:0], branch{})
		for range 1000 {
			tree.grow()
		}
	})
	if allocations != 0 || cap(tree.branches) != capacity || len(tree.branches) < capacity-81 {
		t.Errorf("%v allocations, and %d of %d branches", allocations, len(tree.branches), cap(tree.branches))
	}
}

func TestSearchStopsWhenTold(t *testing.T) {
	p, asked := rules.Ultimate.Start(rules.O), 0
	c, err := New(rules.Ultimate, nil).Move(p, Expert, rand.New(rand.NewPCG(1, 1)), func() bool {
		asked++
		return asked < 3
	})
	if err != nil || asked != 3 || !slices.Contains(p.Legal(), c) {
		t.Errorf("got %v, %v, after asking %d times", c, err, asked)
	}
}

func TestUltimateLevelsRise(t *testing.T) {
	if share := duel(atLevel(Easy), atRandom, 40); share < 0.7 {
		t.Errorf("Easy scores %v against random play", share)
	}
	if share := duel(atLevel(Medium), atLevel(Easy), 40); share < 0.7 {
		t.Errorf("Medium scores %v against Easy", share)
	}
}
