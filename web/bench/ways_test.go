//go:build !js

package bench

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tictactoe/tictactoe/web/internal/testkit/chrome"
	"github.com/tictactoe/tictactoe/web/internal/testkit/pages"
)

// A way is how a first visitor reaches a site.
type way struct {
	name, fragment string
	site           pages.Files
	framed         bool

	// playable is the selector of what the page shows once the visitor can play.
	playable string
}

// ways prints one table: the time until a first visitor can play, by each way in and at two speeds.
func (l *lab) ways(b *testing.B) {
	const tile = "[data-ready] [data-cell]:not([aria-disabled])"
	ways := []way{
		{name: "empty go-app", site: l.empty, playable: "[data-ready]"},
		{name: "home page", site: l.game, playable: tile},
		{name: "way in", site: l.game, fragment: "#game=ultimate", playable: tile},
		{name: "puzzle", site: l.game, fragment: "#puzzle=today", playable: "[data-ready] [data-puzzle=open]"},
		{name: "invitation", site: l.game, fragment: "#you=o&live=" + strings.Repeat("5", 32), playable: "[data-ready] [data-live]"},
		{name: "frame", site: l.game, fragment: "#vs=easy&view=board", playable: tile, framed: true},
	}
	usual := pages.Weather{BytesPerSecond: 9_000_000 / 8, RoundTrip: 100 * time.Millisecond}
	slow, quick := l.medians(b, ways, pages.Slow4G, 3), l.medians(b, ways, usual, 9)

	table := fmt.Sprintf("\n%14s %16s %16s", "", "slow 4G", "9 Mbit/s")
	for i, w := range ways {
		table += fmt.Sprintf("\n%-14s %7.2f s %5.2fx %7.2f s %5.2fx", w.name, slow[i], slow[i]/slow[0], quick[i], quick[i]/quick[0])
	}
	b.Log(table)
	games := quick[1:]
	report(b, map[string]float64{"x-slowest/quickest": slices.Max(games) / slices.Min(games), "x-goal": 1.15})
}

// medians times the ways in turn, and returns each one's median in seconds.
func (l *lab) medians(b *testing.B, ways []way, weather pages.Weather, runs int) (medians []float64) {
	samples := make([][]float64, len(ways))
	for range runs {
		for i, w := range ways {
			samples[i] = append(samples[i], l.untilPlayable(b, w, weather)/1000)
		}
	}
	for _, times := range samples {
		medians = append(medians, percentileOf(times, 50))
	}
	return medians
}

func (l *lab) untilPlayable(b *testing.B, w way, weather pages.Weather) float64 {
	weather.Quirk = func(page http.ResponseWriter, r *http.Request) bool {
		if r.URL.Path == "/blog" {
			_, _ = fmt.Fprintf(page, `<!doctype html><iframe src="./%s" width="400" height="560"></iframe>`, w.fragment)
		}
		return r.URL.Path == "/blog"
	}
	tab, host := l.prepare(b, w.site, weather, fmt.Sprintf(`window.result = probes.appears(%q)`, w.playable))
	defer tab.Close()
	if w.framed {
		tab.Go(host.URL + "blog")
	} else {
		tab.Go(host.URL + w.fragment)
	}
	return chrome.Eval[float64](tab, `result`)
}
