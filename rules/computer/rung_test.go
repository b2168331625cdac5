package computer

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/tictactoe/tictactoe/rules"
)

func onRung(r Rung) player {
	return func(p rules.Position, random *rand.Rand) rules.Cell { return r.Move(p, random, nil) }
}

// novice looks at each move and each answer to it, and counts the boards that are then won.
func novice(p rules.Position, random *rand.Rand) rules.Cell {
	me := p.Turn()
	lead := func(p rules.Position) float64 {
		const round = 100
		return float64(count(p.Numbers(me)) - count(p.Numbers(me.Other())) + map[rules.Mark]int{me: round, me.Other(): -round}[p.Outcome().Winner()])
	}
	var options []option
	for _, c := range p.Legal() {
		options = append(options, option{cell: c, next: after(p, c)})
	}
	return pick(random, keepBest(options, func(o option) float64 {
		worst := lead(o.next)
		for _, answer := range o.next.Legal() {
			worst = math.Min(worst, lead(after(o.next, answer)))
		}
		return worst
	})).cell
}

func TestANoviceIsAMatchForTheFirstRung(t *testing.T) {
	if score := duel(novice, onRung(1), gamesPerPairing); score < 0.35 || score > 0.55 {
		t.Errorf("the novice scores %.2f, want 0.35 to 0.55", score)
	}
}

func TestTheLowRungsEachBeatTheOneBelow(t *testing.T) {
	for r := Rung(2); r <= 4; r++ {
		if score := duel(onRung(r), onRung(r-1), gamesPerPairing); score < 0.6 || score > 0.8 {
			t.Errorf("rung %d scores %.2f, want 0.6 to 0.8", r, score)
		}
	}
}

func BenchmarkRungs(b *testing.B) {
	measure := func(name string, first, second player, least, most float64) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				score := 100 * duel(first, second, gamesPerPairing)
				if b.ReportMetric(score, "%score"); score < least || score > most {
					b.Errorf("got %.1f%%, want %.0f%% to %.0f%%", score, least, most)
				}
			}
		})
	}
	measure("novice-1", novice, onRung(1), 35, 55)
	for r := Rung(2); r <= TopRung; r++ {
		measure(fmt.Sprint(r, "-", r-1), onRung(r), onRung(r-1), 60, 80)
	}
}

func TestAnyRungMakesALegalMoveInAnyGame(t *testing.T) {
	for _, game := range rules.Games() {
		for _, rung := range []Rung{-1, 0, TopRung + 1} {
			p := game.Start(rules.X)
			for !p.Over() {
				next, err := p.Play(rung.Move(p, nil, func() bool { return false }))
				if err != nil {
					t.Fatalf("rung %d in %v: %v", rung, game, err)
				}
				p = next
			}
			if c := rung.Move(p, nil, nil); c != 0 {
				t.Errorf("rung %d plays %v after the end of %v", rung, c, game)
			}
		}
	}
}
