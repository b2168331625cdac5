//go:build !js

package bench

import (
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"testing"

	"github.com/tictactoe/tictactoe/web/internal/testkit/chrome"
	"github.com/tictactoe/tictactoe/web/internal/testkit/pages"
)

var lighthouse = flag.String("lighthouse", "", "the path of Lighthouse's program")

// lighthouse reports the medians of five runs of Lighthouse, with its default settings for a phone.
func (l *lab) lighthouse(b *testing.B) {
	if *lighthouse == "" {
		b.Skip(`"make bench" installs Lighthouse`)
	}
	browser, err := chrome.Find()
	if err != nil {
		b.Fatal(err)
	}
	const flags = `--chrome-flags=--headless --no-sandbox --host-resolver-rules="MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"`
	host, samples := pages.Serve(b, l.game, "/"), map[string][]float64{}
	for range 5 {
		cmd := exec.Command(*lighthouse, host.URL, "--quiet", "--output=json", "--no-enable-error-reporting", flags)
		cmd.Env, cmd.Stderr = append(os.Environ(), "CHROME_PATH="+browser), os.Stderr
		out, err := cmd.Output()
		if err != nil {
			b.Fatal(err)
		}
		var result struct {
			Categories  map[string]struct{ Score float64 }
			Audits      map[string]struct{ NumericValue float64 }
			Environment struct{ BenchmarkIndex float64 }
		}
		if err := json.Unmarshal(out, &result); err != nil {
			b.Fatal(err)
		}
		for name, category := range result.Categories {
			samples[name] = append(samples[name], 100*category.Score)
		}
		// The CPU's speed is reported too, because the score depends on it.
		samples["cpu-index"] = append(samples["cpu-index"], result.Environment.BenchmarkIndex)
		for _, audit := range []string{"total-blocking-time", "cumulative-layout-shift"} {
			samples[audit] = append(samples[audit], result.Audits[audit].NumericValue)
		}
	}
	medians := map[string]float64{}
	for name, values := range samples {
		medians[name] = percentileOf(values, 50)
	}
	report(b, medians)
}
