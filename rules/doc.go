// Package rules plays tic-tac-toe and four of its relatives. Start with numbers.go, which is the
// win check, and then read position.go and move.go.
//
// Every cell stands for a number of the magic square:
//
//	a1 b1 c1      2 7 6
//	a2 b2 c2      9 5 1
//	a3 b3 c3      4 3 8
//
// The rows, columns and diagonals are the only ways to make 15 from three different digits. So a
// player has a line exactly when three of their numbers add up to 15. The package knows no other
// kind of line.
//
// A [Position] is an immutable value, and [Position.Play] returns the next one. Nothing here does
// I/O, reads a clock or draws a random number.
package rules
