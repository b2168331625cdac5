// Package progress is what a player has earned: stars, and solved puzzles. "Move my progress"
// writes it into a link, so that another device can add it to its own. Start with progress.go.
//
// # Format
//
//	#progress=05000000.400a2jae.7f25853d
//
// The three fields are the stars, the days and a checksum.
//
//   - The stars are eight digits: one for each game, and three spare. A digit adds 1 for Easy, 2
//     for Medium and 4 for Expert.
//   - The days are one letter for each date from 2026-01-01. The letter is "a" plus 1, 2 and 4 for
//     the puzzles that are solved, plus 8 if the date counts for the streak. A run of one letter is
//     written once, after its length.
//   - The checksum is the FNV-1a hash of the other two. It catches a link that is cut off or
//     mistyped, but it is not a signature.
//
// Opening the link asks first, and "Add" never takes anything away. Any ten years in a row fit.
// Past 4,096 characters the oldest years are left out, and the page says so. A link of more than
// 858 characters gets no QR code, because phones cannot scan one so dense.
package progress
