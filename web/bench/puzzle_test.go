//go:build !js

package bench

import (
	"cmp"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
	"github.com/tictactoe/tictactoe/rules/puzzle"
	"github.com/tictactoe/tictactoe/web/internal/testkit/chrome"
	"github.com/tictactoe/tictactoe/web/internal/testkit/pages"
)

// slowestDates returns the dates, in ten years, whose Ultimate puzzle takes longest to make
// natively. The other two puzzles take the same work on any date.
func slowestDates(b *testing.B, count int) []puzzle.Date {
	maker := puzzle.Maker{Engine: func(game rules.Game) *computer.Engine { return computer.New(game, nil) }}
	var dates []puzzle.Date
	took := map[puzzle.Date]time.Duration{}
	for date := puzzle.FirstDate; date < puzzle.DateOf(2036, time.January, 1); date++ {
		start := time.Now()
		if _, err := maker.Daily(date, 2, nil); err != nil {
			b.Fatal(err)
		}
		dates, took[date] = append(dates, date), time.Since(start)
	}
	slices.SortFunc(dates, func(x, y puzzle.Date) int { return cmp.Compare(took[y], took[x]) })
	return dates[:count]
}

// puzzles opens the slowest dates' puzzles, each on a fresh page. It compares the wait, and
// the longest frame, with those of opening Ultimate for Expert to move.
func (l *lab) puzzles(b *testing.B) {
	tab, host := l.visit(b, l.game, pages.Weather{}, "")
	installed(tab)
	open := func(script string) (wait, frame float64) {
		tab.Go(host.URL)
		installed(tab)
		times := chrome.Eval[[]float64](tab, script)
		return times[0], times[1]
	}
	var waits, frames, expertWaits, expertFrames []float64
	for _, date := range slowestDates(b, 5) {
		wait, frame := open(`probes.expertOpens()`)
		expertWaits, expertFrames = append(expertWaits, wait), append(expertFrames, frame)
		for number := range puzzle.PerDay {
			wait, frame := open(fmt.Sprintf(`probes.openPuzzle("%v", %d)`, date, number))
			waits, frames = append(waits, wait), append(frames, frame)
		}
	}
	expert := percentileOf(expertWaits, 50)
	report(b, map[string]float64{
		"ms-worst": slices.Max(waits), "ms-expert": expert, "x-worst": slices.Max(waits) / expert, "x-goal": 2,
		"ms-frame": slices.Max(frames), "ms-frame-expert": slices.Max(expertFrames),
	})
}
