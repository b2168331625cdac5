package rules

import (
	"fmt"
	"slices"
	"strings"
)

// A Cell is a place for a mark. Cells 0 to 8 are a1 to c3 in reading order.
// Ultimate goes on to 80, one small board after another.
type Cell uint8

// noCell is the first value past Ultimate's 81 cells. It stands for "no such cell".
const noCell Cell = 81

// CellAt returns the cell in a column and row, both counted from 0. Outside
// 0 to 8 it returns a cell that is on no board.
func CellAt(column, row int) Cell {
	if column < 0 || column > 8 || row < 0 || row > 8 {
		return noCell
	}
	return Cell(row%3*3 + column%3).In(Cell(row/3*3 + column/3))
}

// CellOf returns the cell, from a1 to c3, that holds a number of the magic
// square. Outside 1 to 9 it returns a cell that is on no board.
func CellOf(number int) Cell {
	if i := slices.Index(square[:], number); i >= 0 {
		return Cell(i)
	}
	return noCell
}

// ParseCell reads a name from "a1" to "i9", in either letter case.
func ParseCell(name string) (Cell, error) {
	if s := strings.ToLower(name); len(name) == 2 && len(s) == 2 {
		if c := CellAt(int(s[0])-'a', int(s[1])-'1'); c != noCell {
			return c, nil
		}
	}
	return noCell, &NotationError{Kind: "cell", Text: name}
}

// String returns the cell's column letter and row digit, such as "b2".
func (c Cell) String() string {
	if c >= noCell {
		return fmt.Sprintf("Cell(%d)", uint8(c))
	}
	return string([]byte{'a' + byte(c.Column()), '1' + byte(c.Row())})
}

// Column counts from 0 at the left.
func (c Cell) Column() int { return int(c.Board()%3*3 + c.Place()%3) }

// Row counts from 0 at the top.
func (c Cell) Row() int { return int(c.Board()/3*3 + c.Place()/3) }

// Number returns the cell's number in the magic square of its own small board.
func (c Cell) Number() int { return square[c.Place()] }

// Board returns the small board that holds the cell. The nine small boards are named like cells,
// from a1 to c3. In a game with one board, that board is a1.
func (c Cell) Board() Cell { return c / 9 }

// Place returns where the cell lies within its small board, from a1 to c3.
func (c Cell) Place() Cell { return c % 9 }

// In returns the cell that has the same place in the given small board.
func (c Cell) In(board Cell) Cell { return board.Place()*9 + c.Place() }

// set returns a set that holds only the cell's number in the magic square.
func (c Cell) set() Numbers { return 1 << (c.Number() - 1) }
