package app

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
)

// say is the language of every component.
var say = &words.English

// Longer text needs smaller type on a phone. Bytes are a fair measure of width, as
// wide scripts take more of them.
const (
	shortNameBytes     = 14
	shortHeadlineBytes = 26
)

func hasSmallBoards(g rules.Game) bool { return g.Size() > 3 }

// shortName is a cell in the move list: "b2", or "5" where there is no grid.
func shortName(g rules.Game, c rules.Cell) string {
	if g.Gridless() {
		return strconv.Itoa(c.Number())
	}
	return c.String()
}

// longName is a cell in a sentence, where one of nine is best told by its place.
func longName(g rules.Game, c rules.Cell) string {
	if g.Gridless() || hasSmallBoards(g) {
		return shortName(g, c)
	}
	return say.Board.Places[c]
}

func opponentName(p match.Pairing) string {
	if p.Opponent == match.Expert {
		return say.Games[p.Game].Expert
	}
	return say.Opponents[p.Opponent]
}

func defaultName(m rules.Mark) string {
	if m == rules.X {
		return say.Score.PlayerX
	}
	return say.Score.PlayerO
}

// name returns what a player is called. A link carries no names, and the own
// match's would be wrong for a friend.
func (t *table) name(m rules.Mark) string {
	chosen := t.settings.NameX
	if m == rules.O {
		chosen = t.settings.NameO
	}
	switch {
	case m == t.match.Computer():
		return say.Score.Computer
	case t.match.Shared:
		return fmt.Sprintf(say.Score.Guest, say.Board.Marks[m])
	case chosen == "":
		return defaultName(m)
	default:
		return isolated(chosen)
	}
}

// isolated keeps a right-to-left name from reordering the sentence around it.
func isolated(name string) string {
	if strings.ContainsFunc(name, func(r rune) bool {
		return unicode.In(r, unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Nko, unicode.Adlam)
	}) {
		return "\u2068" + name + "\u2069"
	}
	return name
}
