// Package computer plays the games of package rules, explains its moves, proves forced wins, and
// reviews a round. Start with computer.go. Then solve.go solves the games on one board, and
// search.go searches Ultimate.
//
// The package is pure. Random numbers come in as an argument. So does time: long work calls back to
// its caller, who may pause it or stop it.
//
// # Games on one board
//
// The solver lists every position, and works back from the final ones. A level is then how many
// moves ahead the computer sees:
//
//   - Easy sees no move or one, by the toss of a coin. It never blocks on purpose, and overlooks
//     half of its wins.
//   - Medium sees three moves. It wins, blocks and forks, but does not see a fork coming.
//   - Expert sees to the end. It wins as fast as it can, and loses as slowly. Among equal moves it
//     picks one that is most likely to beat a random opponent within five turns each.
//
// A hint is one of Expert's moves. Its reason is derived from what the moves lead to, and is tested
// on every position of Classic, Misère and Vanishing.
//
// # Ultimate
//
// Ultimate is too large to solve, so the computer uses Monte Carlo tree search. It plays many
// quick, mostly random games to the end, which are called playouts. The search also proves endings
// where it can. Its tree is limited to 4 MB.
//
// Easy plays half of its moves at random, and gets 12 playouts for the others. Medium gets 300.
// Expert gets as many as its caller allows, up to a million, and the page allows 0.7 s of work.
// Those levels are too far apart to learn from, so the site's Medium climbs a finer ladder of nine
// rungs: see [Rung].
//
// A hint starts a forced win if a search of 30,000 nodes finds one, and is otherwise Expert's move.
// [Why] finds the reason after the search has chosen the move. So a reason is true of the move, but
// need not be what decided the search. A seeded test checks the reasons against a simpler version
// of the rules, in over 4,000 positions.
//
// # Reviews
//
// On one board a review's verdict is exact. Every move that changed the result of best play is a
// mistake, and the last of them decided the round. The tests check every finished round of Classic
// and Misère that opens on a1, b1 or b2, and a seeded sample of Vanishing's.
//
// Ultimate has no exact values, so the page says "probably" wherever a review has no proof. A
// review there works in three stages, with the budgets in analyst.go:
//
//  1. Every position gets some playouts, and a short search for a forced win.
//  2. Up to eight moves that look like mistakes get a deeper search, and so does the best
//     alternative to each. An alternative is suggested only if no forced loss is found after it.
//  3. The deciding move is the loser's last move that turned a fair chance into a proved loss, or
//     else the loser's costliest move. In a tie it is a move of a side that could expect 60% of the
//     point. Up to two more mistakes are marked.
//
// A move that cost under 15% of the point is only said to have cost most. If none cost 3%, the
// round has no clear mistake. No move is blamed if its player could expect under 15%, or under 35%
// just before a proved position, because such a position is usually lost already. A forced loss
// beyond the budgets can be missed.
//
// # Measured strength
//
// TestExactOddsAgainstRandomPlay computes these odds in Classic, against uniformly random moves:
//
//	level   starts  wins               loses
//	Easy    yes     2041/2835 (72.0%)  8579/45360 (18.9%)
//	Easy    no      1583/3780 (41.9%)  403/840 (48.0%)
//	Medium  yes     1777/1890 (94.0%)  8/945 (0.8%)
//	Medium  no      292/405 (72.1%)    691/11340 (6.1%)
//	Expert  yes     191/192 (99.5%)    never
//	Expert  no      866/945 (91.6%)    never
//
// A beginner takes a win, or in Ultimate a small board, and avoids making a line in Misère.
// Otherwise a beginner plays at random. TestABeginnerBeatsEasy finds how often one beats Easy, over
// both starts: exactly 56.4% in Classic and Pick 15, and 49.0% in Misère. Of 1,000 sampled rounds,
// a beginner wins 630 in Vanishing and 580 in Ultimate.
//
// "make bench" plays 200 seeded rounds of Ultimate for each pair below, with the sides swapped and
// a tie worth half. Expert and plain UCT, the textbook search, get 10 ms a move by the clock, so
// their scores vary from run to run. The last row gives the range of three runs. The machine is
// described in web/bench/doc.go.
//
//	a beginner against Easy     60%
//	Easy against random moves   82%
//	Medium against Easy        100%
//	Expert against Medium       96%
//	Expert against plain UCT    60% to 81%
//
// Each rung is measured against the one below it. Rung 1 is measured against a novice, who looks at
// each move and each answer, and counts the boards that are won.
//
//	rung       1    2    3    4    5    6    7      8      9
//	playouts   7    20   50   100  200  400  1,000  2,500  6,000
//	score      55%  74%  71%  67%  71%  71%  79%    69%    73%
//
// In twelve rounds of the novice against rung 5, 89% of the hints have a forced win or a reason, at
// 150,000 playouts a hint.
//
// "make bench-verdicts" reviews 500 seeded losses against each level, by a random player, a
// beginner and Medium. Expert gets 6,000 playouts a move there, so that the rounds repeat. Every
// round gets a deciding move. By a plain search four moves deep, no review blames a move where all
// moves lose, or suggests a move that loses. A search ten times as long, with another seed, checks
// the verdicts that are only estimates:
//
//	against                               Easy  Medium  Expert
//	estimated verdicts                    239   449     499
//	agrees that the suggestion is better  237   441     493
//	proves that the suggestion loses      2     4       2
package computer
