//go:build !js

package bench

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
	"github.com/tictactoe/tictactoe/web/internal/testkit/chrome"
	"github.com/tictactoe/tictactoe/web/internal/testkit/pages"
)

// longRounds returns links to rounds of Ultimate that Medium won against itself in 50 moves.
func longRounds(count int) (links []string) {
	engine, random := computer.New(rules.Ultimate, nil), rand.New(rand.NewPCG(1, 5))
	for len(links) < count {
		var moves []rules.Cell
		p := rules.Ultimate.Start(rules.X)
		for p.Outcome() == rules.Undecided {
			c, _ := engine.Move(p, computer.Medium, random, nil)
			p, _ = p.Play(c)
			moves = append(moves, c)
		}
		if len(moves) == 50 && p.Outcome() != rules.Tie {
			links = append(links, "game=ultimate&moves="+rules.FormatMoves(moves))
		}
	}
	return links
}

// review measures how long a review takes, in units of the time that Expert needs to answer an
// opening move of Ultimate.
func (l *lab) review(b *testing.B) {
	tab, _ := l.visit(b, l.game, pages.Weather{}, "")
	installed(tab)
	var verdicts, wholes []float64
	for _, link := range longRounds(15) {
		tab.Do(`location.hash = "game=ultimate&vs=expert&moves="`)
		tab.Until(`document.querySelector("[data-cell=i9]") && !document.querySelector("[data-mark]")`)
		expert := chrome.Eval[float64](tab, `(async start => await probes.firstAnswer() - start)(performance.now())`)
		times := chrome.Eval[[]float64](tab, fmt.Sprintf(`probes.review(%q)`, link))
		verdicts, wholes = append(verdicts, times[0]/expert), append(wholes, times[1]/expert)
	}
	report(b, map[string]float64{
		"x-verdict": percentileOf(verdicts, 50), "x-verdict-worst": slices.Max(verdicts), "x-verdict-goal": 2,
		"x-whole": percentileOf(wholes, 50), "x-whole-worst": slices.Max(wholes), "x-whole-goal": 10,
	})
}

func (l *lab) reviewMemory(b *testing.B) {
	tab, _ := l.visit(b, l.game, pages.Weather{}, `probes.watchMemory()`)
	installed(tab)
	metrics := map[string]float64{}
	for i, link := range longRounds(50) {
		chrome.Eval[[]float64](tab, fmt.Sprintf(`probes.review(%q)`, link))
		if reviews := i + 1; reviews == 10 || reviews == 50 {
			metrics[fmt.Sprint("MB-wasm@", reviews)] = chrome.Eval[float64](tab, `memory.buffer.byteLength`) / 1e6
		}
	}
	report(b, metrics)
}
