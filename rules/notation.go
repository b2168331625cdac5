package rules

import (
	"fmt"
	"strings"
	"unicode"
)

// A NotationError is text that names no cell, mark or game.
type NotationError struct {
	Kind string // Kind is what the text should have named: "cell", "mark" or "game".
	Text string
}

func (e *NotationError) Error() string { return fmt.Sprintf("%q is not a %s", e.Text, e.Kind) }

// FormatMoves writes cells one after another, such as "b2a1c3".
func FormatMoves(moves []Cell) string {
	var b strings.Builder
	for _, c := range moves {
		b.WriteString(c.String())
	}
	return b.String()
}

// ParseMoves reads what [FormatMoves] writes, in either letter case, and with
// any spaces, commas or dashes between the moves. At a move that names no cell
// it returns the moves before that one, and a [*NotationError].
func ParseMoves(text string) ([]Cell, error) {
	var moves []Cell
	for word := range strings.FieldsFuncSeq(text, isSeparator) {
		for word != "" {
			name := word[:nameLength(word)]
			c, err := ParseCell(name)
			if err != nil {
				return moves, err
			}
			moves, word = append(moves, c), word[len(name):]
		}
	}
	return moves, nil
}

// ParseMoves is like the function [ParseMoves]. In Pick 15 it also reads the numbers 1 to 9, because
// those are what the players see.
func (g Game) ParseMoves(text string) ([]Cell, error) {
	if g.Gridless() && !strings.ContainsFunc(text, unicode.IsLetter) {
		var names strings.Builder
		for _, r := range text {
			if '1' <= r && r <= '9' {
				names.WriteString(CellOf(int(r-'0')).String() + " ")
			} else {
				names.WriteRune(r)
			}
		}
		text = names.String()
	}
	return ParseMoves(text)
}

func isSeparator(r rune) bool { return r == ',' || unicode.IsSpace(r) || unicode.Is(unicode.Dash, r) }

// nameLength returns the length of the first move in a word, which runs up to the next letter. So
// "a10" is one bad move, and not a1 with a stray digit.
func nameLength(word string) int {
	for i, r := range word {
		if i > 0 && unicode.IsLetter(r) {
			return i
		}
	}
	return len(word)
}
