package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/rules"
)

// A KeyPress is the part of a keyboard event that the game reads.
type KeyPress struct {
	Key, Code           string // Key is what the key types, and Code is where the key lies on a US keyboard.
	Command, Shift, Alt bool   // Command is true for either Ctrl or ⌘.
}

// Plain reports whether neither Ctrl, ⌘ nor Alt is held. Shift is allowed, because some layouts
// need it to type a digit.
func (p KeyPress) Plain() bool { return !p.Command && !p.Alt }

// is reports whether the key is a given Latin letter. On a layout with no Latin letters, it goes by
// the key's position instead.
func (p KeyPress) is(letter string) bool {
	if typesASCII := len(p.Key) == 1; typesASCII {
		return strings.EqualFold(p.Key, letter)
	}
	return p.Code == "Key"+letter
}

// Undo reports whether the press is Ctrl+Z.
func (p KeyPress) Undo() bool { return p.Command && !p.Alt && !p.Shift && p.is("Z") }

// Redo reports whether the press is Ctrl+Shift+Z or Ctrl+Y.
func (p KeyPress) Redo() bool { return p.Command && !p.Alt && (p.Shift && p.is("Z") || p.is("Y")) }

// Digit returns the digit from 1 to 9 that a key types, or that is printed on the key.
func (p KeyPress) Digit() (int, bool) {
	for _, text := range []string{p.Key, strings.TrimPrefix(p.Code, "Digit")} {
		if p.Plain() && len(text) == 1 && "1" <= text && text <= "9" {
			return int(text[0] - '0'), true
		}
	}
	return 0, false
}

// Move returns the tile of a grid that an arrow key, Home or End moves to. It stops at the edges.
func (p KeyPress) Move(from rules.Cell, size int) (rules.Cell, bool) {
	column, row := from.Column(), from.Row()
	switch p.Key {
	case "ArrowLeft":
		column = max(column-1, 0)
	case "ArrowRight":
		column = min(column+1, size-1)
	case "ArrowUp":
		row = max(row-1, 0)
	case "ArrowDown":
		row = min(row+1, size-1)
	case "Home":
		column = 0
	case "End":
		column = size - 1
	default:
		return from, false
	}
	return rules.CellAt(column, row), p.Plain()
}

// MoveByNumber is like Move, for the tiles of Pick 15. They lie in the order of their numbers, with
// 1 to 5 above 6 to 9.
func (p KeyPress) MoveByNumber(from rules.Cell) (rules.Cell, bool) {
	const perRow = 5
	n := from.Number()
	step, moves := map[string]int{
		"ArrowLeft": -1, "ArrowRight": +1, "ArrowUp": -perRow, "ArrowDown": +perRow, "Home": 1 - n, "End": 9 - n,
	}[p.Key]
	// The second row has no tenth tile, so Down from 5 goes to 9.
	if n+step >= 1 && n+step <= 2*perRow {
		n = min(n+step, 9)
	}
	return rules.CellOf(n), moves && p.Plain()
}

func PressOf(e app.Value) KeyPress {
	return KeyPress{
		Key: e.Get("key").String(), Code: e.Get("code").String(),
		Command: e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy(), Shift: e.Get("shiftKey").Truthy(), Alt: e.Get("altKey").Truthy(),
	}
}
