package computer

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/tictactoe/tictactoe/rules"
)

const (
	gamesPerPairing = 200
	thinkingTime    = 10 * time.Millisecond
)

type player func(rules.Position, *rand.Rand) rules.Cell

func atRandom(p rules.Position, random *rand.Rand) rules.Cell { return pick(random, p.Legal()) }

// beginnersChoices are a win if there is one, or else in Ultimate a small board, or
// else any move that does not lose on the spot. A beginner never blocks.
func beginnersChoices(p rules.Position) []rules.Cell {
	var options []option
	for _, c := range p.Legal() {
		options = append(options, option{cell: c, next: after(p, c)})
	}
	options = keepBest(options, func(o option) float64 { return -float64(resultOf(o.next)) })
	options = keepBest(options, func(o option) float64 {
		if o.next.BoardOutcome(o.cell.Board()).Winner() == p.Turn() {
			return 1
		}
		return 0
	})
	var cells []rules.Cell
	for _, o := range options {
		cells = append(cells, o.cell)
	}
	return cells
}

func beginner(p rules.Position, random *rand.Rand) rules.Cell {
	return pick(random, beginnersChoices(p))
}

func forTheThinkingTime() func() bool {
	start := time.Now()
	return func() bool { return time.Since(start) < thinkingTime }
}

func atLevel(level Level) player {
	return func(p rules.Position, random *rand.Rand) rules.Cell {
		var more func() bool
		if level == Expert {
			more = forTheThinkingTime()
		}
		return searchAt(level, p, random, more)
	}
}

// duel returns the first player's share of the points in Ultimate. Each seed is
// played twice, with colours swapped.
func duel(first, second player, games int) (share float64) {
	for game := range games {
		random := rand.New(rand.NewPCG(uint64(game/2), 15))
		mine := []rules.Mark{rules.X, rules.O}[game%2]
		players := map[rules.Mark]player{mine: first, mine.Other(): second}
		p := rules.Ultimate.Start(rules.X)
		for p.Outcome() == rules.Undecided {
			p = after(p, players[p.Turn()](p, random))
		}
		switch p.Outcome().Winner() {
		case mine:
			share++
		case rules.Nobody:
			share += 0.5
		}
	}
	return share / float64(games)
}

func BenchmarkStrength(b *testing.B) {
	for _, pairing := range []struct {
		name          string
		first, second player
		goal          float64
	}{
		{"beginner-Easy", beginner, atLevel(Easy), 50},
		{"Easy-random", atLevel(Easy), atRandom, 75},
		{"Medium-Easy", atLevel(Medium), atLevel(Easy), 75},
		{"Expert-Medium", atLevel(Expert), atLevel(Medium), 75},
		{"Expert-plainUCT", atLevel(Expert), plainUCT, 65},
	} {
		b.Run(pairing.name, func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(100*duel(pairing.first, pairing.second, gamesPerPairing), "%score")
			}
			b.ReportMetric(pairing.goal, "%goal")
		})
	}
}

// BenchmarkPlayouts times whole searches from the opening, where playouts are longest.
func BenchmarkPlayouts(b *testing.B) {
	const playouts = 50_000
	random := rand.New(rand.NewPCG(1, 5))
	for b.Loop() {
		search(rules.Ultimate.Start(rules.X), playouts, random, nil)
	}
	b.ReportMetric(playouts*float64(b.N)/b.Elapsed().Seconds(), "playouts/s")
}

// plainUCT is the textbook search, with UCB1 and uniformly random playouts. It
// has the same bitboard, dice and flat tree, so that only the method differs.
func plainUCT(p rules.Position, random *rand.Rand) rules.Cell {
	more := forTheThinkingTime()
	t := &tree{root: newBitboard(p), branches: make([]branch, 1, maxTree), dice: dice(random.Uint64() | 1)}
	for n := 1; n%batch != 0 || more(); n++ {
		board := t.root
		plainVisit(t, &t.branches[0], &board)
	}
	var best branch
	for _, child := range t.childrenOf(&t.branches[0]) {
		if child.visits > best.visits {
			best = child
		}
	}
	return best.move.cell()
}

func plainVisit(t *tree, b *branch, board *bitboard) (score float32) {
	var room [81]move
	if b.children == 0 && b.visits > 0 && len(t.branches)+len(room) <= cap(t.branches) {
		b.first = int32(len(t.branches))
		for _, m := range board.appendMoves(room[:0]) {
			t.branches = append(t.branches, branch{move: m})
			b.children++
		}
	}
	if b.children == 0 {
		score = 1 - plainPlayout(*board, &t.dice)
	} else {
		child := plainChoice(t.childrenOf(b), b.visits)
		board.play(child.move)
		score = 1 - plainVisit(t, child, board)
	}
	b.visits++
	b.score += score
	return score
}

func plainChoice(children []branch, visits float32) (chosen *branch) {
	best, reach := -1.0, 2*math.Log(float64(visits))
	for i := range children {
		child := &children[i]
		if child.visits == 0 {
			return child
		}
		if bound := float64(child.score/child.visits) + math.Sqrt(reach/float64(child.visits)); bound > best {
			chosen, best = child, bound
		}
	}
	return chosen
}

func plainPlayout(b bitboard, d *dice) float32 {
	var room [81]move
	player := b.turn
	for b.open != 0 {
		if board := lowest(b.open); count(b.open) == 1 {
			b.play(moveOf(board, d.member(b.free(board))))
		} else {
			moves := b.appendMoves(room[:0])
			b.play(moves[d.below(len(moves))])
		}
	}
	if b.lost() {
		return scoreOf(b.turn != player)
	}
	return 0.5
}
