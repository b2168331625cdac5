// Package site has the sentences about puzzles, links and friends. They are apart from
// package words, so that the components need know nothing of those.
package site

import (
	"errors"
	"strconv"

	"github.com/tictactoe/tictactoe/app/internal/friend"
	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/progress"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/visit"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// Damage says what became of a damaged save.
func Damage(say *words.Language, d save.Damage) string {
	text := say.Say("notice.unreadable")
	if d.Salvaged {
		text = say.Say("notice.damaged")
	}
	if d.Copied {
		text = say.Both(text, say.Say("notice.copied"))
	}
	return text
}

// Message returns the text that goes with a link.
func Message(say *words.Language, m visit.Message) string {
	if m.Purpose == visit.Boast {
		return boast(say, m.Result)
	}
	return say.Say("share."+string(m.Purpose), "game", say.Game(m.Game))
}

var linkFaults = map[error]string{
	link.ErrNoLink:        "link.none",
	link.ErrTooLong:       "link.tooLong",
	link.ErrWrapped:       "link.unclear",
	friend.ErrUnreadable:  "link.cut",
	progress.ErrAltered:   "link.cut",
	link.ErrNothingToPlay: "link.finished",
	visit.ErrNoWin:        "link.noWin",
	computer.ErrUnproved:  "link.unproved",
	rules.ErrOffBoard:     "link.offBoard",
	rules.ErrGameOver:     "link.over",
	rules.ErrTaken:        "link.taken",
	rules.ErrBoardClosed:  "link.closed",
	rules.ErrWrongBoard:   "link.wrongBoard",
}

// LinkFault says what is wrong with a link.
func LinkFault(say *words.Language, err error) string {
	if move, ok := errors.AsType[*rules.MoveError](err); ok {
		return say.Say(linkFaults[move.Err], "number", strconv.Itoa(move.Move), "cell", move.Cell.String())
	}
	switch part, ok := errors.AsType[*link.PartError](err); {
	case !ok:
		return say.Say(linkFaults[err], "number", strconv.Itoa(puzzle.Budget))
	case part.Value == "":
		return say.Say("link.cut")
	case part.Twice:
		return say.Say("link.twice", "text", part.Part)
	case part.Move > 0:
		return say.Say("link.noCell", "number", strconv.Itoa(part.Move), "text", say.Isolate(excerpt(part.Value)))
	default:
		return say.Say("link."+part.Part, "text", say.Isolate(excerpt(part.Value)))
	}
}

// excerpt keeps a stranger's text too short to pass for a message from the game.
func excerpt(text string) string {
	const most = 16
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return string([]rune(text)) // which also mends broken UTF-8
}
