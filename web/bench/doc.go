// Package bench measures the exported site in a browser, side by side with a baseline. Run it with
// "make bench", and start reading at bench_test.go. The computer's strength is in the documentation
// of package rules/computer.
//
// # Method
//
// Each measure takes the game and its baseline in turn, in one run. A host on loopback gzips and
// caches as GitHub Pages does. The baseline "plain" is one HTML file with one stylesheet, and
// "go-app" is an empty go-app page built with Go's default flags. Slow 4G is 1.6 Mbit/s, with 150
// ms added to each request. "Slowed" means that Chromium makes the CPU four times slower, to stand
// for a phone's.
//
// The machine has 2 cores of an AMD EPYC and no GPU, with Debian 12, Go 1.26.8 and headless
// Chromium 156. Lighthouse gives its CPU an index of 3,048. The ratios depend on the CPU too,
// because the baselines do little but wait for the network or the next frame. The cores are shared,
// so a slowed tap's ratio can move by a fifth from run to run. An asterisk marks a ratio that misses
// the benchmark's own goal.
//
// # Loading
//
// This is the time until a first visitor can play, by each way in, and its ratio to the empty go-app
// page's. The times on slow 4G are the median of 3. Those at 9 Mbit/s, with 100 ms added to each
// request, are the median of 9.
//
//	                              slow 4G         9 Mbit/s
//	the empty go-app page         9.98 s          2.15 s
//	the home page                 8.21 s  0.82    1.91 s  0.89
//	a way in, #game=ultimate      8.16 s  0.82    1.86 s  0.86
//	today's puzzle                8.18 s  0.82    1.91 s  0.89
//	an invitation, once it shows  8.16 s  0.82    1.83 s  0.85
//	a frame, from its own start   8.13 s  0.81    1.79 s  0.83
//
// The home page shows its first four marks long before that. The next table's first four rows are a
// first visit on slow 4G. A mark's time is the median of 15, an answer's of 3, and a return visit's
// of 31.
//
//	                                          game      baseline           ratio
//	until a tap shows its mark                293 ms    357 ms, plain      0.82
//	the same, slowed                          649 ms    487 ms, plain      1.3 *
//	the same in Spanish, not slowed           491 ms    379 ms, plain      1.3
//	until the computer has answered           8.51 s    10.03 s, go-app    0.85
//	bytes, with the service worker's          1,597 kB  1,921 kB, go-app   0.831 *
//	the same, if the host compresses nothing  1,687 kB  1,597 kB, gzip     1.06
//	a return visit, until the wasm is up      164 ms    158 ms, go-app     1.04
//
// A first move needs one request, and in Spanish two. On a slow CPU, the rest of its time goes on
// the stylesheet, opening localStorage and finding fonts. The computer's answer includes its pause
// of 0.4 s, and its baseline is that page's start. A return visit reads a save.
//
// Lighthouse 12.2.3 gives 94 for performance, as the median of five runs with its settings for a
// phone. It gives 100 for accessibility, best practices and SEO, and nothing shifts as the page
// loads. The lost points are blocking time: compiling Go's start-up, and go-app's first mount. A
// slower CPU loses more. About one run in ten scores 70, and counts the whole download towards the
// largest paint.
//
// # Playing
//
// The first two rows are the 95th percentile of 180 taps. The next two are the median of 90, and
// the last two are the median of 5.
//
//	                                          game      baseline           ratio
//	a tap, until its mark starts, slowed      44 ms     26 ms, plain       1.7
//	the same, until the whole page follows    102 ms    27 ms, plain       3.8 *
//	a tap in Ultimate, slowed                 88 ms     59 ms, Classic     1.5
//	a live move, until the friend sees it     33 ms     28 ms, local move  1.2
//	Medium's first Vanishing move, slowed     507 ms    527 ms, Classic    1.0
//	Expert's first Vanishing move, slowed     510 ms    517 ms, Classic    1.0
//
// A tap has two figures because go-app renders on a timer. The board starts to draw the mark
// itself, in the next frame. The status line and the score wait for the timer, go-app's diff, and
// the browser's layout and paint. The slowest taps are those that end a round. A tap in Ultimate
// also redraws the tiles of two small boards, because one stops being playable and the other starts.
//
// # Thinking
//
// The review of 50 moves of Ultimate has its verdict in 0.4 times the time of one move by Expert,
// and is done in 0.8 times. Those are the medians of 15 rounds, and the worst are 1.3 and 1.8.
//
// The slowest daily puzzle of ten years opens in 579 ms on a fresh page, with a longest frame of 58
// ms. Opening Ultimate for Expert to move takes 1,166 ms, with a longest frame of 38 ms. The
// puzzles that are tried are the five that take longest natively.
//
// From the opening, a search makes 522,000 playouts a second natively, and 476,000 in Chromium.
// Solving Vanishing takes 13 ms natively. The win check takes 0.6 ns and allocates nothing, while
// scanning the eight lines takes 10 ns.
//
// # Memory
//
//	the wasm, after 100 rounds and after 1,000           25 MB both times
//	the wasm, after 10 reviews of Ultimate and after 50  30 MB and 34 MB
//	the relay and its players, with 100 rooms in play    13 MB, and no message lost
//	the same with 1,000 rooms                            80 MB, and no message lost
//
// # Size
//
// These are the sizes of the wasm after gzip, at its default level:
//
//	                              the site   app/example
//	built by "go build"           2,769 kB   2,383 kB
//	built by smallwasm            1,855 kB   1,489 kB
//	with the site's extra steps   1,589 kB
//
// The export packs the site's wasm at gzip's best level, to 1,570 kB. Go 1.27.3 saves 20 kB more.
//
// Before gzip, the example is 8.8 MB from "go build" and 6.6 MB from smallwasm. That matters on a
// server that does not compress, such as go-app's own. BenchmarkCost in web/internal/wasm gzips
// each package of the site's wasm by itself:
//
//	data: the tables of functions and types, and all text   559 kB
//	Go's runtime                                            293 kB
//	the site's package page                                 57 kB
//	go-app                                                  43 kB
//	encoding/json and slices                                40 and 24 kB
//	reflect, time and fmt, which go-app needs               35, 34 and 18 kB
//	computer and visit                                      31 and 25 kB
//	every other package                                     at most 23 kB each
package bench
