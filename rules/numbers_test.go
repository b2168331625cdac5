package rules

import (
	"slices"
	"testing"
)

// gridLines are the rows, columns and diagonals, by cell.
var gridLines = [8][3]Cell{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}

type grid [9]Mark

// everyGrid returns all 3^9 ways to fill a board, whether play can reach them or not.
func everyGrid() []grid {
	grids := make([]grid, 19683)
	for i := range grids {
		for c, rest := 0, i; c < 9; c, rest = c+1, rest/3 {
			grids[i][c] = Mark(rest % 3)
		}
	}
	return grids
}

func (g *grid) numbers(m Mark) (s Numbers) {
	for c, mark := range g {
		if mark == m {
			s |= NumbersOf(Cell(c).Number())
		}
	}
	return s
}

func (g *grid) holds(m Mark, l [3]Cell) bool { return g[l[0]] == m && g[l[1]] == m && g[l[2]] == m }

func TestSumTo15AgreesWithAScanOnEveryBoard(t *testing.T) {
	for _, g := range everyGrid() {
		for _, m := range []Mark{X, O} {
			var scanned, summed []Numbers
			for _, l := range gridLines {
				if g.holds(m, l) {
					scanned = append(scanned, NumbersOf(l[0].Number(), l[1].Number(), l[2].Number()))
				}
			}
			for _, l := range g.numbers(m).Lines() {
				summed = append(summed, NumbersOf(l[:]...))
			}
			slices.Sort(scanned)
			slices.Sort(summed)
			if !slices.Equal(summed, scanned) || g.numbers(m).HasLine() != (scanned != nil) {
				t.Fatalf("%v, %v: the sum finds %v, a scan %v", g, m, summed, scanned)
			}
		}
	}
}

func TestNumbersOutsideTheSquareAreLeftOut(t *testing.T) {
	if got := NumbersOf(-1, 0, 3, 10, 99).Slice(); !slices.Equal(got, []int{3}) {
		t.Errorf("got %v, want [3]", got)
	}
	if stray := ^AllNumbers; stray.HasLine() || stray.Has(10) || stray.Slice() != nil {
		t.Error("bits above the ninth count as numbers")
	}
}

func TestWinCheckAllocatesNothing(t *testing.T) {
	for _, g := range Games() {
		p := play(t, g, "b2")
		if n := testing.AllocsPerRun(10, func() { _ = p.Outcome() }); n != 0 {
			t.Errorf("%v: %v allocations", g, n)
		}
	}
}

// BenchmarkWinCheck asks both ways whether X has a line, on every board.
func BenchmarkWinCheck(b *testing.B) {
	grids := everyGrid()
	sets := make([]Numbers, len(grids))
	for i := range grids {
		sets[i] = grids[i].numbers(X)
	}
	var summed, scanned int
	var sumTime, scanTime float64
	b.ReportAllocs()
	for b.Loop() {
		start := b.Elapsed()
		for _, s := range sets {
			if s.HasLine() {
				summed++
			}
		}
		middle := b.Elapsed()
		for i := range grids {
			for _, l := range &gridLines {
				if grids[i].holds(X, l) {
					scanned++
					break
				}
			}
		}
		sumTime += float64(middle - start)
		scanTime += float64(b.Elapsed() - middle)
	}
	if summed != scanned {
		b.Fatalf("the sum found %d wins, the scan %d", summed, scanned)
	}
	b.ReportMetric(sumTime/float64(b.N*len(grids)), "ns/sum")
	b.ReportMetric(scanTime/float64(b.N*len(grids)), "ns/scan")
	b.ReportMetric(sumTime/scanTime, "sum/scan")
}
