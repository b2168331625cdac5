package computer

import (
	"math/rand/v2"
	"runtime"
	"testing"

	"github.com/tictactoe/tictactoe/rules"
)

const lossesPerLevel = 500

// loss returns the review of a round of Ultimate that X loses. Depending on the number, X plays at
// random, as a beginner or as Medium.
func loss(against player, number int) Review {
	for seed := number; ; seed += lossesPerLevel {
		start, loser := rules.Ultimate.Start(rules.X+rules.Mark(seed%2)), []player{atRandom, beginner, atLevel(Medium)}[seed%3]
		moves, _ := playOut(start, loser, against, seed)
		if end, _ := start.Play(moves...); end.Outcome() == rules.OWon {
			return review(start, moves)
		}
	}
}

// secondOpinion searches the offered move and the one played ten times as long as the review did.
func secondOpinion(r Review, m Mistake) (agrees, offerLoses bool) {
	a := analyst{seed: 51} // A different seed makes this search independent of the review's.
	e, p := r.effortAt(m.Move), r.positions[m.Move-1]
	e = effort{10 * e.playouts, 10 * e.nodes, 10 * e.offerNodes, e.leastHope}
	offered := a.assessOffer(p, m.Better.Cell, Prospect{}, e)
	played, _ := a.assess(r.positions[m.Move], e)
	return offered.Chance > played.Chance, offered.Winner() == rules.O
}

// factsOf returns the facts about a review that the benchmark counts.
func factsOf(r Review) map[string]bool {
	deciding, decided := r.Deciding()
	facts := map[string]bool{"false": falsehood(r, 4) != "", "decided": decided, "estimated": decided && !deciding.Proved}
	if facts["estimated"] {
		facts["agreed"], facts["refuted"] = secondOpinion(r, deciding)
	}
	return facts
}

// BenchmarkVerdicts takes long, so it has a make target of its own.
func BenchmarkVerdicts(b *testing.B) {
	engine(rules.Ultimate)
	// Expert is limited by playouts and not by time, so that every run plays the same rounds.
	expert := func(p rules.Position, random *rand.Rand) rules.Cell { return search(p, 6_000, random, nil) }
	for i, against := range []player{atLevel(Easy), atLevel(Medium), expert} {
		b.Run([]string{"Easy", "Medium", "Expert"}[i], func(b *testing.B) {
			rounds, counts := make(chan map[string]bool), map[string]float64{}
			for worker := range runtime.NumCPU() {
				go func() {
					for number := worker; number < lossesPerLevel; number += runtime.NumCPU() {
						rounds <- factsOf(loss(against, number))
					}
				}()
			}
			for range lossesPerLevel {
				for name, holds := range <-rounds {
					counts[name] += map[bool]float64{true: 1}[holds]
				}
			}
			b.ReportMetric(0, "ns/op")
			for name, n := range counts {
				b.ReportMetric(n, name)
			}
		})
	}
}
