package games

import (
	"strings"
	"unicode"

	"github.com/tictactoe/tictactoe/rules"
)

// ParseMoves also reads a gridless game's moves as its players know them: by number.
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
