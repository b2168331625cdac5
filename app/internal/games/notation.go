package games

import (
	"strings"
	"unicode"

	"github.com/tictactoe/tictactoe/rules"
)

// ParseMoves reads moves as [rules.ParseMoves] does. In Pick 15 it also accepts the numbers 1 to 9,
// because those are what the players see.
func ParseMoves(game rules.Game, text string) ([]rules.Cell, error) {
	if !game.Gridless() || strings.ContainsFunc(text, unicode.IsLetter) {
		return rules.ParseMoves(text)
	}
	var cells strings.Builder
	for _, r := range text {
		if '1' <= r && r <= '9' {
			cells.WriteString(rules.CellOf(int(r-'0')).String() + " ")
		} else {
			cells.WriteRune(r)
		}
	}
	return rules.ParseMoves(cells.String())
}
