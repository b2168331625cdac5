package computer

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tictactoe/tictactoe/rules"
)

// forces reports whether a side can force a win. It tries every move with package rules alone, so
// it shares no code with the prover or the solver.
func forces(p rules.Position, side rules.Mark, moves int) bool {
	switch {
	case p.Outcome() != rules.Undecided:
		return p.Outcome().Winner() == side
	case p.Turn() == side:
		return moves > 0 && slices.ContainsFunc(p.Legal(), func(c rules.Cell) bool { return forces(after(p, c), side, moves-1) })
	default:
		return !slices.ContainsFunc(p.Legal(), func(c rules.Cell) bool { return !forces(after(p, c), side, moves) })
	}
}

// playOut returns a game's moves, and the position before each.
func playOut(start rules.Position, x, o player, seed int) (moves []rules.Cell, positions []rules.Position) {
	random, players := rand.New(rand.NewPCG(uint64(seed), 15)), map[rules.Mark]player{rules.X: x, rules.O: o}
	for p := start; p.Outcome() == rules.Undecided; p = after(p, moves[len(moves)-1]) {
		moves, positions = append(moves, players[p.Turn()](p, random)), append(positions, p)
	}
	return moves, positions
}

// checkSequence checks that a sequence of moves is the fastest win, at every move up to its end.
func checkSequence(t *testing.T, p rules.Position, side rules.Mark, sequence []rules.Cell) {
	t.Helper()
	end, err := p.Play(sequence...)
	if err != nil || end.Outcome().Winner() != side {
		t.Fatalf("%v does not win for %v: %v\n%v", sequence, side, err, p)
	}
	own := ownMoves(p, side, sequence)
	for _, c := range sequence {
		if !forces(p, side, own) || own > 0 && forces(p, side, own-1) {
			t.Fatalf("at %v of %v, %v does not win in just %d:\n%v", c, sequence, side, own, p)
		}
		if p.Turn() == side {
			own--
		}
		p = after(p, c)
	}
}

func TestProveAgreesWithAPlainSearchInEveryGame(t *testing.T) {
	for _, g := range rules.Games() {
		wins := 0
		for seed := range 20 {
			_, positions := playOut(g.Start(rules.X+rules.Mark(seed%2)), beginner, beginner, seed)
			for _, p := range positions[max(0, len(positions)-8):] {
				for _, side := range []rules.Mark{rules.X, rules.O} {
					sequence, err := engine(g).Prove(p, side, sureMoves, 0, nil)
					if err != nil || (sequence != nil) != forces(p, side, sureMoves) {
						t.Fatalf("%v, for %v: %v, %v\n%v", g, side, sequence, err, p)
					}
					if sequence != nil {
						wins++
						checkSequence(t, p, side, sequence)
					}
				}
			}
		}
		if wins < 20 {
			t.Errorf("%v has only %d wins to prove", g, wins)
		}
	}
}

// lostByForce is a round that O wins. Every move that X had for move 43 loses.
const lostByForce = "e8d4c2i4g3a9c7g1a2a4b2f6h9e9f9i7i3h8e4f3h7e3d7c5g6a7h3a6c9g9c8g4f2g5b6i5h6h5f5e5e1d3c4a5"

func TestALongerWinNeedsNodes(t *testing.T) {
	e, found := engine(rules.Ultimate), 0
	for seed := range 12 {
		_, positions := playOut(rules.Ultimate.Start(rules.X), atLevel(Medium), atLevel(Medium), seed)
		p := positions[len(positions)-7]
		sequence, err := e.Prove(p, p.Turn(), 4, 100_000, nil)
		if err != nil || (sequence != nil) != forces(p, p.Turn(), 4) {
			t.Fatalf("%v, %v, for\n%v", sequence, err, p)
		}
		if len(sequence) == 7 {
			found++
			checkSequence(t, p, p.Turn(), sequence)
			if _, err := e.Prove(p, p.Turn(), 4, 0, nil); !errors.Is(err, ErrUnproved) {
				t.Errorf("with no nodes: %v", err)
			}
		}
	}
	if found == 0 {
		t.Error("no round has a win in 4")
	}
}

func TestProveCanBeStoppedAndRefusesWhatItCannotAnswer(t *testing.T) {
	e, early := engine(rules.Ultimate), position(t, rules.Ultimate, lostByForce[:40])
	for want, p := range map[error]rules.Position{
		ErrStopped:        early,
		ErrOtherGame:      {},
		rules.ErrGameOver: position(t, rules.Ultimate, lostByForce),
	} {
		if sequence, err := e.Prove(p, rules.X, 40, 1<<30, func() bool { return false }); sequence != nil || !errors.Is(err, want) {
			t.Errorf("got %v, %v, want %v", sequence, err, want)
		}
	}
}
