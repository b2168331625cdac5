package computer

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/tictactoe/tictactoe/rules"
)

func review(start rules.Position, moves []rules.Cell) Review {
	r, err := NewReview(start, moves)
	for err == nil && !r.Done() {
		r, err = engine(start.Game()).Advance(r, nil)
	}
	if err != nil {
		panic(err)
	}
	return r
}

func reviewOf(t *testing.T, start rules.Position, text string) Review {
	t.Helper()
	moves, err := rules.ParseMoves(text)
	if err != nil {
		t.Fatal(err)
	}
	return review(start, moves)
}

// checkSolved checks every prospect, mistake and offer of a review against the oracle.
func checkSolved(t *testing.T, truth oracle, r Review) {
	t.Helper()
	last, mostHaste, markedHaste := 0, 0, 0
	for i, played := range r.moves {
		p := r.positions[i]
		best, got := truth.best(p), truth.move(p, played)
		prospect, _ := r.Prospect(i)
		if !prospect.Proved || prospect.For(p.Turn()) != float64(best.Result-Loss)/2 {
			t.Fatalf("%v, after %d moves: %+v, want %+v", r.moves, i, prospect, best)
		}
		mistake, marked := r.Mistake(i + 1)
		if got.Result < best.Result {
			last = i + 1
		}
		if haste := best.Moves - got.Moves; best.Result == Loss && haste >= muchSooner {
			mostHaste = max(mostHaste, haste)
		}
		if mistake.Hastens() {
			markedHaste = best.Moves - got.Moves
		}
		if marked != (last == i+1 || mistake.Hastens()) || marked && (!mistake.Proved || truth.move(p, mistake.Better.Cell) != best) {
			t.Fatalf("%v, move %d: %+v, %v; it is worth %+v, and the best %+v", r.moves, i+1, mistake, marked, got, best)
		}
	}
	if deciding, _ := r.Deciding(); deciding.Move != last {
		t.Fatalf("%v: move %d decided it, want %d", r.moves, deciding.Move, last)
	}
	if last == 0 && markedHaste != mostHaste || last != 0 && markedHaste != 0 {
		t.Fatalf("%v: the marked move hastened the end by %d, and the worst by %d", r.moves, markedHaste, mostHaste)
	}
}

func TestEveryVerdictOfClassicAndMisereIsTrue(t *testing.T) {
	if testing.Short() {
		t.Skip("it reviews every round that there is")
	}
	for _, g := range []rules.Game{rules.Classic, rules.Misere} {
		engine(g) // Make the engine first, because that is not safe to do in parallel.
		t.Run(g.String(), func(t *testing.T) {
			t.Parallel()
			truth, rounds := oracle{}, 0
			var visit func(rules.Position, []rules.Cell)
			visit = func(p rules.Position, moves []rules.Cell) {
				for _, c := range p.Legal() {
					visit(after(p, c), append(moves, c))
				}
				if p.Outcome() != rules.Undecided {
					rounds++
					checkSolved(t, truth, review(g.Start(rules.X), moves))
				}
			}
			// Every other opening is one of these three, turned.
			for _, c := range []rules.Cell{rules.CellAt(0, 0), rules.CellAt(1, 0), rules.CellAt(1, 1)} {
				visit(after(g.Start(rules.X), c), []rules.Cell{c})
			}
			if rounds != 27_732+29_592+25_872 {
				t.Errorf("checked %d rounds", rounds)
			}
		})
	}
}

func TestVerdictsOfVanishingAreTrue(t *testing.T) {
	if testing.Short() {
		t.Skip("its oracle solves the game afresh")
	}
	// This player is mostly perfect, so some rounds reach the move limit, and some keep a forced
	// win from the start.
	careful := func(p rules.Position, random *rand.Rand) rules.Cell {
		c, _ := engine(rules.Vanishing).Move(p, pick(random, []Level{Medium, Expert, Expert}), random, nil)
		return c
	}
	truth, players := oracle{}, []player{atRandom, beginner, careful}
	for seed := range 120 {
		start := rules.Vanishing.Start(rules.X + rules.Mark(seed%2))
		moves, _ := playOut(start, players[seed%3], players[seed/3%3], seed)
		r := review(start, moves)
		checkSolved(t, truth, r)
		middle := len(moves) / 2
		if best := truth.best(r.positions[middle]); best.Result != Tie && len(r.ForcedWin(middle)) != best.Moves {
			t.Fatalf("%v: after %d moves the forced win is %v, want %+v", moves, middle, r.ForcedWin(middle), best)
		}
	}
}

func TestAWinFromTheStartMarksTheMoveThatHastenedIt(t *testing.T) {
	r := reviewOf(t, rules.Vanishing.Start(rules.O), "a2 a1 b2 b1 c2")
	mistake, marked := r.Mistake(4)
	if _, decided := r.Deciding(); decided || !marked || mistake.Better.Cell.String() != "c2" || !mistake.Hastens() {
		t.Errorf("got %+v", r.mistakes)
	}
	if r = reviewOf(t, rules.Vanishing.Start(rules.O), "a2 a1 b2 b1"); r.mistakes != nil {
		t.Errorf("an end that never came was hastened by %+v", r.mistakes)
	}
}

func TestAnUnfinishedGameHasMistakesButNoneDecidedIt(t *testing.T) {
	r := reviewOf(t, rules.Position{}, "a1 a2 b1")
	if _, decided := r.Deciding(); decided || len(r.mistakes) != 1 {
		t.Errorf("got %+v", r.mistakes)
	}
}

// falsehood checks a review of Ultimate against a plain search of some depth, and returns the first
// false claim that it finds.
func falsehood(r Review, depth int) string {
	for _, m := range r.mistakes {
		p := r.positions[m.Move-1]
		offered := after(p, m.Better.Cell)
		switch {
		case r.deciding != 0 && m.Move > r.deciding && p.Turn() != r.mover(r.deciding):
			return "gives the game back after it was decided"
		case m.Better.Cell == r.moves[m.Move-1]:
			return "offers the move that was played"
		case forces(offered, p.Turn().Other(), depth):
			// This also catches a move that is blamed where every move loses.
			return "offers a move that loses"
		case forces(r.positions[m.Move], p.Turn(), sureMoves):
			return "blames a move that wins"
		}
	}
	for i, prospect := range r.prospects {
		p := r.positions[i]
		end, err := p.Play(r.ForcedWin(i)...)
		if winner := prospect.Winner(); err != nil || winner != rules.Nobody && end.Outcome().Winner() != winner {
			return "has a forced win that does not win"
		}
		if i > len(r.moves)-2*sureMoves && prospect.Winner() != p.Turn() && forces(p, p.Turn(), sureMoves) {
			return "misses a short win"
		}
	}
	return ""
}

func TestVerdictsOfUltimateAreTrue(t *testing.T) {
	for seed, loser := range []player{atRandom, beginner, atLevel(Easy), atLevel(Medium)} {
		start := rules.Ultimate.Start(rules.X + rules.Mark(seed%2))
		moves, _ := playOut(start, loser, atLevel(Medium), seed)
		r := review(start, moves)
		deciding, decided := r.Deciding()
		if why := falsehood(r, sureMoves); why != "" || !decided || r.mover(deciding.Move) != r.outcome().Winner().Other() || len(r.mistakes) > mostMarked {
			t.Errorf("the review of %s %s: %+v", rules.FormatMoves(moves), why, r.mistakes)
		}
	}
}

func TestTheMarksTellOneStory(t *testing.T) {
	r := reviewOf(t, rules.Ultimate.Start(rules.X), "d4a3a9c8i5h4f1i2h6d7b1f3h9f7g2b6e7e2e6f8g4a2b5d6c7g3a8c6i9g9b8f5i6i8g6e3d8a6i3h7e1d3e9f9g8g1a1c3i7i1h3f4h2f6")
	if why := falsehood(r, sureMoves); why != "" || r.deciding != 43 {
		t.Errorf("the review %s: %+v", why, r.mistakes)
	}
}

func TestACloserLookAtAWinningMoveKeepsItsLine(t *testing.T) {
	r := reviewOf(t, rules.Ultimate.Start(rules.X), "a9b9e7d1a1a2c4g1c2h6f7i1i2h5d5a6c7g3a8a4b1e3f8h4f2h9d8a5d4a3a7b2e6e8d6c1h3f9i9h7f3g8f1i3i7h2d7")
	if why := falsehood(r, sureMoves); why != "" {
		t.Error("the review", why)
	}
}

func TestAReviewIsTheSameHoweverItIsInterrupted(t *testing.T) {
	start := rules.Ultimate.Start(rules.X)
	whole := reviewOf(t, start, lostByForce)
	deciding, _ := whole.Deciding()
	if _, blamed := whole.Mistake(43); blamed || deciding.Move%2 != 1 || falsehood(whole, sureMoves) != "" {
		t.Errorf("got %+v", whole.mistakes)
	}

	r, _ := NewReview(start, whole.moves)
	stops := 0
	for !r.Done() {
		calls := 0
		next, err := engine(rules.Ultimate).Advance(r, func() bool { calls++; return calls < 20 })
		if errors.Is(err, ErrStopped) {
			stops++
			next, _ = engine(rules.Ultimate).Advance(next, nil)
		}
		if _, known := next.Prospect(len(whole.moves)); !known || next.Progress() < r.Progress() || next.deciding != r.deciding && r.deciding != 0 {
			t.Fatalf("went from %+v to %+v", r, next)
		}
		r = next
	}
	if !reflect.DeepEqual(r, whole) || stops == 0 {
		t.Errorf("after %d stops, got %+v, want %+v", stops, r.mistakes, whole.mistakes)
	}
}

func TestAReviewRefusesWhatItCannotJudge(t *testing.T) {
	if _, err := NewReview(rules.Position{}, []rules.Cell{4, 4}); !errors.Is(err, rules.ErrTaken) {
		t.Errorf("a taken cell: %v", err)
	}
	r, _ := NewReview(rules.Position{}, nil)
	if _, err := engine(rules.Misere).Advance(r, nil); !errors.Is(err, ErrOtherGame) {
		t.Errorf("another game: %v", err)
	}
	if _, known := (Review{}).Prospect(0); known || !(Review{}).Done() {
		t.Error("the zero review has something to say")
	}
}
