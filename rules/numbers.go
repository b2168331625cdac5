package rules

import (
	"fmt"
	"math/bits"
	"slices"
)

// magicSum is what every row, column and diagonal of the square adds up to.
const magicSum = 15

// square is the magic square in reading order.
var square = [9]int{2, 7, 6, 9, 5, 1, 4, 3, 8}

// Numbers is a set of the numbers 1 to 9, in which bit n-1 stands for n.
type Numbers uint16

// AllNumbers is the set of all nine.
const AllNumbers Numbers = 1<<9 - 1

// NumbersOf returns the set of the given numbers, without any outside 1 to 9.
func NumbersOf(numbers ...int) Numbers {
	var s Numbers
	for _, n := range numbers {
		if 1 <= n && n <= 9 {
			s |= 1 << (n - 1)
		}
	}
	return s
}

// Has reports whether n is in the set.
func (s Numbers) Has(n int) bool { return s&NumbersOf(n) != 0 }

// Slice returns the numbers in ascending order.
func (s Numbers) Slice() []int {
	var numbers []int
	for s &= AllNumbers; s != 0; s &= s - 1 {
		numbers = append(numbers, bits.TrailingZeros16(uint16(s))+1)
	}
	return numbers
}

// Lines returns every way to pick three of the set's numbers that add up to 15.
func (s Numbers) Lines() []Line {
	var lines []Line
	for a := 1; a <= 9; a++ {
		for b := a + 1; b <= 9; b++ {
			if c := magicSum - a - b; c > b && s.Has(a) && s.Has(b) && s.Has(c) {
				lines = append(lines, Line{a, b, c})
			}
		}
	}
	return lines
}

// HasLine reports whether three of the set's numbers add up to 15. It looks the answer up in a
// table that is built from [Numbers.Lines], so it is fast and allocates nothing.
func (s Numbers) HasLine() bool { return hasLine[s&AllNumbers] }

var hasLine = func() (table [AllNumbers + 1]bool) {
	for _, line := range AllNumbers.Lines() {
		three := NumbersOf(line[:]...)
		for s := range AllNumbers + 1 {
			table[s] = table[s] || s&three == three
		}
	}
	return table
}()

// A Line is three different numbers that add up to 15, in ascending order.
type Line [3]int

// Cells returns the cells that hold the line's numbers, in reading order.
func (l Line) Cells() []Cell {
	var cells []Cell
	for c := range Cell(9) {
		if slices.Contains(l[:], c.Number()) {
			cells = append(cells, c)
		}
	}
	return cells
}

// String returns the line as a sum, such as "2 + 5 + 8 = 15".
func (l Line) String() string {
	return fmt.Sprintf("%d + %d + %d = %d", l[0], l[1], l[2], l[0]+l[1]+l[2])
}
