// Package puzzle makes three puzzles for each date, and judges the moves of any puzzle. Start with
// daily.go, which makes them, and then read judge.go.
//
// A puzzle is a position and a goal. The player to move must win against any defence, in at most
// that many moves of their own. A goal is at most 7, or 4 in Ultimate. There the search for a win
// in 4 gives up after [Budget] positions, while the search for a shorter win never gives up.
//
// # The daily puzzles
//
// Every date from 2026 to 2099 has three. In each, X is to move, has exactly one right first move,
// and cannot win sooner than the goal.
//
//  1. The first is a win in 2, in Classic, Misère and Pick 15 by turns. Classic and Pick 15 share
//     42 puzzles, which come again after 63 days. Misère has 52, which come again after 156 days.
//  2. The second is in Vanishing, with six marks on the board. It is a win in 3 until Thursday, and
//     in 4 from Friday. There are 218 and 195 of those, so none comes again within 195 days.
//  3. The third is the ending of a round of Ultimate between two players who look one answer ahead.
//     It is a win in 2 on Monday and Tuesday, in 3 until Friday, and in 4 at the weekend. The
//     player has at least four first moves to choose from, and on Sunday at least six. One can come
//     again only by chance.
//
// The small games' puzzles are counted up to symmetry, and are shown turned or mirrored. On the way
// to them, nobody overlooks a win in one move.
//
// # Why they never change
//
// Players share dates and keep records of them, so a date's puzzles must be the same in every
// release. They may therefore depend only on the date, the rules and exact proofs. The code that
// makes them must not use a clock, a level of the computer, a search that can run out of budget,
// the order of a map, or a library's random numbers.
//
// One test pins all of 2027, natively and in the wasm. Another checks every 29th date of ten years
// with a search of its own. A third looks for repeats within 60 days: up to 2099 in the small
// games, and for four months in Ultimate. This command checks every date of the ten years, in about
// a minute:
//
//	go test ./rules/puzzle -every 1
package puzzle
