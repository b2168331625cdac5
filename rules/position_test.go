package rules

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
)

func cells(t *testing.T, text string) []Cell {
	t.Helper()
	moves, err := ParseMoves(text)
	if err != nil {
		t.Fatal(err)
	}
	return moves
}

func play(t *testing.T, g Game, moves string) Position {
	t.Helper()
	p, err := g.Start(X).Play(cells(t, moves)...)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// A key is all that decides how a position on one board can go on, for the player to move.
type key struct {
	mine, theirs Numbers
	lives        [9]uint8
}

func keyOf(p Position) key {
	k := key{mine: p.Numbers(p.Turn()), theirs: p.Numbers(p.Turn().Other())}
	for c := range Cell(9) {
		k.lives[c] = uint8(p.Life(c))
	}
	return k
}

// positions returns one position for each key that play can reach.
func positions(g Game) []Position {
	all := []Position{g.Start(X)}
	seen := map[key]bool{keyOf(all[0]): true}
	for i := 0; i < len(all); i++ {
		for _, c := range all[i].Legal() {
			if next, _ := all[i].Play(c); !seen[keyOf(next)] {
				seen[keyOf(next)] = true
				all = append(all, next)
			}
		}
	}
	return all
}

func countGames(p Position, ends *[4]int) {
	ends[p.Outcome()]++
	for _, c := range p.Legal() {
		next, _ := p.Play(c)
		countGames(next, ends)
	}
}

func TestAGameIsOverJustWhenNoMoveIsLeft(t *testing.T) {
	for _, game := range Games() {
		p := game.Start(X)
		for !p.Over() {
			p, _ = p.Play(p.Legal()[0])
		}
		if p.Legal() != nil || p.Outcome() == Undecided {
			t.Errorf("%v is not over:\n%v", game, p)
		}
	}
}

func TestKnownNumbersOfGames(t *testing.T) {
	const starter, other, tied = 131184, 77904, 46080
	for _, tc := range []struct {
		start Position
		want  [3]int
	}{
		{Position{}, [3]int{starter, other, tied}},
		{Classic.Start(O), [3]int{other, starter, tied}},
		{Pick15.Start(X), [3]int{starter, other, tied}},
		{Misere.Start(X), [3]int{other, starter, tied}},
	} {
		var ends [4]int
		countGames(tc.start, &ends)
		if got := [3]int{ends[XWon], ends[OWon], ends[Tie]}; got != tc.want {
			t.Errorf("%v, %v first: X wins, O wins and ties are %v, want %v", tc.start.Game(), tc.start.Turn(), got, tc.want)
		}
	}
}

func TestKnownNumbersOfPositions(t *testing.T) {
	all := positions(Classic)
	total := len(all)
	final := len(slices.DeleteFunc(all, func(p Position) bool { return p.Outcome() == Undecided }))
	if total != 5478 || final != 958 {
		t.Errorf("Classic has %d positions and %d final ones, want 5478 and 958", total, final)
	}
	if got := len(positions(Vanishing)); got != 73450 {
		t.Errorf("Vanishing has %d positions, want 73450", got)
	}
}

func TestOutcomesAndLines(t *testing.T) {
	for _, tc := range []struct {
		name   string
		game   Game
		moves  string
		want   Outcome
		onLine string
	}{
		{"a win on the last cell", Classic, "a1 b1 c1 a2 b2 c2 b3 a3 c3", XWon, "a1 b2 c3"},
		{"two lines at once", Classic, "b1 b2 c1 c2 a2 b3 a3 c3 a1", XWon, "a1 b1 c1 a2 a3"},
		{"5 three times", Classic, "b2", Undecided, ""},
		{"two numbers that make 15", Classic, "c1 b2 a2", Undecided, ""},
		{"four numbers that make 15", Classic, "a1 b1 c1 a2 a3 b2 b3", Undecided, ""},
		{"a win among numbers that total 17", Classic, "a1 b1 c1 a2 b2 c2 a3", XWon, "c1 b2 a3"},
		{"a full board", Classic, "a1 b1 c1 b2 a2 c2 b3 a3 c3", Tie, ""},
		{"a line loses", Misere, "a1 a2 b1 b2 c1", OWon, "a1 b1 c1"},
		{"a line through the removed mark", Vanishing, "a1 a2 b1 b2 c3 a3 c1", Undecided, ""},
		{"a line after the removal", Vanishing, "c3 a2 a1 b2 b1 a3 c1", XWon, "a1 b1 c1"},
	} {
		p := play(t, tc.game, tc.moves)
		var onLine []Cell
		for c := range Cell(100) {
			if p.OnLine(c) {
				onLine = append(onLine, c)
			}
		}
		if p.Outcome() != tc.want || !slices.Equal(onLine, cells(t, tc.onLine)) {
			t.Errorf("%s: %v with %v on a line, want %v with %s", tc.name, p.Outcome(), onLine, tc.want, tc.onLine)
		}
	}
}

func TestIllegalMovesSayWhy(t *testing.T) {
	for _, tc := range []struct {
		game        Game
		moves, next string
		want        error
	}{
		{Classic, "", "d1", ErrOffBoard},
		{Classic, "b2", "b2", ErrTaken},
		{Classic, "a1 a2 b1 b2 c1", "c2", ErrGameOver},
		{Vanishing, "a1 a2 b1 b2 c3 a3", "a1", ErrTaken},
		{Ultimate, "d4", "i9", ErrWrongBoard},
		{Ultimate, oTakesTheFirstBoard + " g1", "b2", ErrBoardClosed},
	} {
		p, c := play(t, tc.game, tc.moves), cells(t, tc.next)[0]
		got, err := p.Play(c)
		refused, ok := errors.AsType[*MoveError](err)
		if !ok || !errors.Is(err, tc.want) || refused.Move != p.Played()+1 || refused.Cell != c || got != p {
			t.Errorf("%v %q, then %v: got %v, want %v and the same position", tc.game, tc.moves, c, err, tc.want)
		}
	}
}

func TestPlayAcceptsExactlyTheLegalMoves(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 5))
	for _, g := range Games() {
		for range 50 {
			for p := g.Start(O); ; {
				var accepted []Cell
				for c := range 256 {
					if _, err := p.Play(Cell(c)); err == nil {
						accepted = append(accepted, Cell(c))
					}
				}
				if !slices.Equal(accepted, p.Legal()) || (accepted == nil) == (p.Outcome() == Undecided) || p.Played() > g.MaxMoves() {
					t.Fatalf("%v is %v, accepts %v, and lists %v:\n%v", g, p.Outcome(), accepted, p.Legal(), p)
				}
				if accepted == nil {
					break
				}
				p, _ = p.Play(accepted[random.IntN(len(accepted))])
			}
		}
	}
}

func TestThreatsAreTheMovesThatMakeALine(t *testing.T) {
	for _, g := range []Game{Classic, Misere, Vanishing} {
		for _, p := range positions(g) {
			var needed, completing Numbers
			for _, threat := range p.Threats(p.Turn()) {
				if threat.Have[0]+threat.Have[1]+threat.Need != 15 {
					t.Fatalf("%v does not make 15", threat)
				}
				needed |= NumbersOf(threat.Need)
			}
			for _, c := range p.Legal() {
				if next, _ := p.Play(c); next.Lines() != nil {
					completing |= c.set()
				}
			}
			if needed != completing {
				t.Fatalf("%v: threats need %v, but %v make a line:\n%v", g, needed.Slice(), completing.Slice(), p)
			}
		}
	}
}

func TestAThreatOfThePlayerWhoWaitsOutlastsAnyMoveThatDoesNotBlockIt(t *testing.T) {
	for _, g := range []Game{Classic, Vanishing} {
		for _, p := range positions(g) {
			waiting := p.Turn().Other()
			for _, c := range p.Legal() {
				next, _ := p.Play(c)
				unblocked := slices.DeleteFunc(p.Threats(waiting), func(t Threat) bool { return t.Need == c.Number() })
				if got := next.Threats(waiting); !next.Over() && !slices.Equal(got, unblocked) {
					t.Fatalf("%v: after %v the threats are %v, and were foreseen as %v:\n%v", g, c, got, unblocked, p)
				}
			}
		}
	}
}
