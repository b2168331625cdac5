package computer

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/tictactoe/tictactoe/rules"
)

var engines = map[rules.Game]*Engine{}

func engine(g rules.Game) *Engine {
	if engines[g] == nil {
		engines[g] = New(g, nil)
	}
	return engines[g]
}

func position(t *testing.T, g rules.Game, text string) rules.Position {
	t.Helper()
	moves, err := rules.ParseMoves(text)
	if err != nil {
		t.Fatal(err)
	}
	p, err := g.Start(rules.X).Play(moves...)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// A key is all that decides how a position on one board can go on, for the player to move.
type key struct {
	mine, theirs rules.Numbers
	lives        [9]uint8
}

func keyOf(p rules.Position) key {
	k := key{mine: p.Numbers(p.Turn()), theirs: p.Numbers(p.Turn().Other())}
	for c := range rules.Cell(9) {
		k.lives[c] = uint8(p.Life(c))
	}
	return k
}

// unfinished returns every position of a game that has a move.
func unfinished(g rules.Game, first rules.Mark) []rules.Position {
	all := []rules.Position{g.Start(first)}
	seen := map[key]bool{}
	for i := 0; i < len(all); i++ {
		for _, c := range all[i].Legal() {
			if next := after(all[i], c); !seen[keyOf(next)] && next.Outcome() == rules.Undecided {
				seen[keyOf(next)] = true
				all = append(all, next)
			}
		}
	}
	return all
}

// An oracle finds values forwards, by plain minimax to the end of the game, and
// so shares no method with the solver.
type oracle map[oracleKey]Value

type oracleKey struct {
	key    key
	played int
}

func (o oracle) move(p rules.Position, c rules.Cell) Value {
	switch next := after(p, c); {
	case next.Outcome() == rules.Undecided:
		reply := o.best(next)
		return Value{Win + Loss - reply.Result, reply.Moves + 1}
	case next.Outcome() == rules.Tie:
		return Value{Tie, 1}
	case next.Outcome().Winner() == p.Turn():
		return Value{Win, 1}
	default:
		return Value{Loss, 1}
	}
}

func (o oracle) best(p rules.Position) Value {
	key := oracleKey{keyOf(p), p.Played()}
	best, known := o[key]
	if known {
		return best
	}
	for _, c := range p.Legal() {
		v := o.move(p, c)
		if v.Result > best.Result || v.Result == best.Result && (v.Result == Win) == (v.Moves < best.Moves) {
			best = v
		}
	}
	o[key] = best
	return best
}

func (o oracle) agrees(t *testing.T, p rules.Position) {
	t.Helper()
	values := engine(p.Game()).Values(p)
	for _, c := range p.Legal() {
		if want := o.move(p, c); values[c] != want {
			t.Fatalf("%v, move %d: %v is worth %v, want %v:\n%v", p.Game(), p.Played()+1, c, values[c], want, p)
		}
	}
}

func TestValuesAgreeWithMinimaxEverywhere(t *testing.T) {
	for _, g := range []rules.Game{rules.Classic, rules.Misere, rules.Pick15} {
		o := oracle{}
		for _, p := range unfinished(g, rules.O) {
			o.agrees(t, p)
		}
	}
}

func TestVanishingValuesRespectTheMoveLimit(t *testing.T) {
	// From move 80 on, the oracle can search every cycle up to the move limit.
	late := position(t, rules.Vanishing, strings.Repeat("a1 b1 c1 c2 c3 b3 a3 a2 ", 10))
	o, random := oracle{}, rand.New(rand.NewPCG(3, 3))
	for range 2000 {
		for p := late; p.Outcome() == rules.Undecided; p = after(p, atRandom(p, random)) {
			o.agrees(t, p)
		}
	}
}

func TestKnownOpenings(t *testing.T) {
	for g, want := range map[rules.Game]string{
		rules.Classic: "ttttttttt", rules.Pick15: "ttttttttt", rules.Misere: "lllltllll", rules.Vanishing: "twtwtwtwt",
	} {
		values, got := engine(g).Values(g.Start(rules.X)), ""
		for c := range rules.Cell(9) {
			got += values[c].Result.String()[:1]
			if values[c].Result == Win && values[c].Moves != 13 {
				t.Errorf("%v: %v wins in %d moves, want 13", g, c, values[c].Moves)
			}
		}
		if got != want {
			t.Errorf("%v: the openings are %s, want %s", g, got, want)
		}
	}
}

func TestEngineRefusesWhatItCannotAnswer(t *testing.T) {
	e, random := engine(rules.Classic), rand.New(rand.NewPCG(1, 1))
	over := position(t, rules.Classic, "a1 a2 b1 b2 c1")
	if _, err := e.Move(over, Easy, random, nil); !errors.Is(err, rules.ErrGameOver) {
		t.Errorf("a finished game: %v", err)
	}
	if _, err := e.Hint(rules.Misere.Start(rules.X), random, nil); !errors.Is(err, ErrOtherGame) {
		t.Errorf("another game: %v", err)
	}
	if _, err := e.Move(rules.Position{}, 0, random, nil); !errors.Is(err, ErrLevel) {
		t.Errorf("no level: %v", err)
	}
	if values := engine(rules.Ultimate).Values(rules.Ultimate.Start(rules.X)); values != nil {
		t.Errorf("Ultimate has values: %v", values)
	}
}

func TestSolvingPausesOften(t *testing.T) {
	pauses := 0
	e := New(rules.Vanishing, func() { pauses++ })
	if positions := len(e.solution().inner); positions == 0 || pauses < positions/pauseEvery {
		t.Errorf("%d pauses for %d positions", pauses, positions)
	}
}

func BenchmarkSolveVanishing(b *testing.B) {
	for b.Loop() {
		New(rules.Vanishing, nil)
	}
}

func TestTheZeroEnginePlaysClassic(t *testing.T) {
	var zero Engine
	for _, p := range unfinished(rules.Classic, rules.X)[:50] {
		got, err := zero.Hint(p, nil, nil)
		if want, _ := engine(rules.Classic).Hint(p, nil, nil); err != nil || got != want {
			t.Fatalf("got %v, %v, want %v for\n%v", got, err, want, p)
		}
	}
}
