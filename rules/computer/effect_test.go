package computer

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tictactoe/tictactoe/rules"
)

// This file checks effects against a second, simple version of the rules, which uses rows, columns
// and diagonals instead of sums and bitboards.
var rowsColumnsAndDiagonals = [][]rules.Cell{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}

// A grid says what each of nine places holds: "x", "o", "" if it is free, or "-" for a full board.
type grid func(place rules.Cell) string

func smallGrid(p rules.Position, board rules.Cell) grid {
	return func(place rules.Cell) string { return p.At(place.In(board)).String() }
}

func largeGrid(p rules.Position) grid {
	return func(board rules.Cell) string {
		if p.BoardOutcome(board) == rules.Tie {
			return "-"
		}
		return p.BoardOutcome(board).Winner().String()
	}
}

// linesThrough returns the lines through a place whose other two places hold a and b.
func (g grid) linesThrough(place rules.Cell, a, b string) (lines []rules.Numbers) {
	for _, line := range rowsColumnsAndDiagonals {
		rest := slices.DeleteFunc(slices.Clone(line), func(c rules.Cell) bool { return c == place })
		if len(rest) == 2 && (g(rest[0]) == a && g(rest[1]) == b || g(rest[0]) == b && g(rest[1]) == a) {
			lines = append(lines, rules.NumbersOf(line[0].Number(), line[1].Number(), line[2].Number()))
		}
	}
	return lines
}

func takesBoard(p rules.Position, c rules.Cell) bool {
	return after(p, c).BoardOutcome(c.Board()).Winner() == p.Turn()
}

func setsUp(p rules.Position, c rules.Cell) bool {
	return smallGrid(p, c.Board()).linesThrough(c.Place(), p.Turn().String(), "") != nil
}

// plainEffects returns every effect that is true of a move. In each of the two lists, the most
// important effect comes last.
func plainEffects(p rules.Position, c rules.Cell) (here, next []Effect) {
	me, them, board := p.Turn().String(), p.Turn().Other().String(), c.Board()
	on := func(f Fact, board rules.Cell) Effect { return Effect{f, board, rules.NumbersOf(board.Number())} }
	if setsUp(p, c) {
		here = append(here, on(SetsUpBoard, board))
	}
	if smallGrid(p, board).linesThrough(c.Place(), them, them) != nil {
		here = append(here, on(BlocksBoard, board))
	}
	if takesBoard(p, c) {
		here = append(here, on(WinsBoard, board))
		for i, others := range [][2]string{{them, them}, {me, ""}, {me, me}} {
			for _, line := range largeGrid(p).linesThrough(board, others[0], others[1]) {
				here = append(here, Effect{[]Fact{BlocksLine, SetsUpLine, CompletesLine}[i], board, line})
			}
		}
	}

	theirs := after(p, c)
	answers := theirs.Legal()
	if answers == nil {
		return here, nil
	}
	sentTo := answers[0].Board()
	hasChoice := slices.ContainsFunc(answers, func(a rules.Cell) bool { return a.Board() != sentTo })
	var fatal []Effect
	for _, answer := range answers {
		if after(theirs, answer).Outcome().Winner() == theirs.Turn() {
			fatal = append(fatal, on(GivesGame, answer.Board()))
		}
		if takesBoard(theirs, answer) {
			next = append(next, on(map[bool]Fact{true: GivesChoiceAndBoard, false: GivesBoard}[hasChoice], answer.Board()))
		}
	}
	switch {
	case next != nil:
		return here, append(next, fatal...)
	case hasChoice:
		return here, []Effect{{Fact: GivesChoice}}
	case slices.ContainsFunc(answers, func(a rules.Cell) bool { return setsUp(theirs, a) }):
		return here, []Effect{on(GivesNoBoard, sentTo)}
	default:
		return here, []Effect{on(GivesNoBoard, sentTo), on(GivesNothing, sentTo)}
	}
}

func isBestOf(e Effect, all []Effect) bool {
	if all == nil {
		return e.Fact == 0 && e.Where == 0
	}
	return slices.Contains(all, e) && e.Fact == all[len(all)-1].Fact
}

// tellsApart reports whether a fact is true of a move, and false of another legal one.
func tellsApart(p rules.Position, c rules.Cell, fact Fact) bool {
	holds := func(c rules.Cell) bool {
		here, next := plainEffects(p, c)
		theirs := after(p, c)
		switch fact {
		case SparesCentre:
			return !slices.ContainsFunc(theirs.Legal(), func(answer rules.Cell) bool { return answer.Board().String() == "b2" })
		case OffersTrade:
			return next != nil && next[len(next)-1].Fact == GivesBoard && !slices.ContainsFunc(theirs.Legal(), func(answer rules.Cell) bool {
				mine := after(theirs, answer)
				isGift := func(c rules.Cell) bool { return takesBoard(mine, c) || c.Board() != mine.Legal()[0].Board() }
				return takesBoard(theirs, answer) && !slices.ContainsFunc(mine.Legal(), isGift)
			})
		}
		return slices.ContainsFunc(append(here, next...), func(e Effect) bool { return e.Fact == fact })
	}
	return holds(c) && slices.ContainsFunc(p.Legal(), func(other rules.Cell) bool { return !holds(other) })
}

// positionsOf returns every unfinished position of some seeded rounds.
func positionsOf(rounds int, players ...player) (positions []rules.Position) {
	random := rand.New(rand.NewPCG(1, 5))
	for round := range rounds {
		for p := rules.Ultimate.Start(rules.X + rules.Mark(round%2)); p.Legal() != nil; {
			positions = append(positions, p)
			p = after(p, players[p.Played()%len(players)](p, random))
		}
	}
	return positions
}

func TestEveryEffectIsTrueByAPlainReadingOfTheRules(t *testing.T) {
	positions, seen := append(positionsOf(40, atRandom), positionsOf(40, novice)...), map[Fact]bool{}
	for _, p := range positions {
		for _, c := range p.Legal() {
			here, next := Effects(p, c)
			if allHere, allNext := plainEffects(p, c); !isBestOf(here, allHere) || !isBestOf(next, allNext) {
				t.Fatalf("%v: got %v and %v, of %v and %v, for\n%v", c, here, next, allHere, allNext, p)
			}
			seen[here.Fact], seen[next.Fact] = true, true
		}
		c := p.Legal()[p.Played()%len(p.Legal())]
		why := Why(p, c, p.Legal())
		if seen[why.Fact] = true; why.Fact != 0 && (why.GivesAway() && why.Fact != GivesChoice || !tellsApart(p, c, why.Fact)) {
			t.Fatalf("%v is no reason for %v in\n%v", why, c, p)
		}
	}
	if len(positions) < 4000 || len(seen) != 1+int(SparesCentre) {
		t.Errorf("%d positions had just the facts %v", len(positions), seen)
	}
}

func TestOtherGamesHaveNoEffects(t *testing.T) {
	p := position(t, rules.Classic, "a1a2b1b2")
	if why := Why(p, 2, p.Legal()); why.Fact != 0 {
		t.Errorf("got %v", why)
	}
}

// hintsWithReasons returns the share of hints that have a useful reason: a forced win, or a fact
// that some other move lacks. It samples rounds of the novice against the fifth rung, with so many
// playouts for each hint.
func hintsWithReasons(rounds, playouts int) float64 {
	positions, random, explained := positionsOf(rounds, novice, onRung(5)), rand.New(rand.NewPCG(1, 5)), 0
	for _, p := range positions {
		left := playouts / batch
		h, _ := engine(rules.Ultimate).Hint(p, random, func() bool { left--; return left > 0 })
		winsLater := func(c rules.Cell) bool {
			sequence, _ := prove(after(p, c), p.Turn(), h.Value.Moves/2, math.MaxInt, nil)
			return sequence == nil && after(p, c).Outcome().Winner() != p.Turn()
		}
		if tellsApart(p, h.Cell, Why(p, h.Cell, p.Legal()).Fact) || h.Value.Result == Win && slices.ContainsFunc(p.Legal(), winsLater) {
			explained++
		}
	}
	return float64(explained) / float64(len(positions))
}

func TestEightHintsInTenHaveAReason(t *testing.T) {
	if testing.Short() {
		t.Skip("it searches some hundreds of positions")
	}
	if share := hintsWithReasons(6, 3000); share < 0.8 {
		t.Errorf("%.2f of them do", share)
	}
}

// BenchmarkReasons gives each hint about as many playouts as the page does.
func BenchmarkReasons(b *testing.B) {
	for b.Loop() {
		b.ReportMetric(100*hintsWithReasons(12, 150_000), "%explained")
	}
	b.ReportMetric(80, "%goal")
}
