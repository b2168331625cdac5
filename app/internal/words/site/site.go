// Package site has the sentences about steps, links and friends. They are apart from
// package words, so that the components need know nothing of those.
package site

import (
	"cmp"
	"errors"
	"strconv"

	"github.com/tictactoe/tictactoe/app/internal/friend"
	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/progress"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/app/internal/step"
	"github.com/tictactoe/tictactoe/app/internal/visit"
	"github.com/tictactoe/tictactoe/app/internal/words"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/computer"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// Step returns the label of a step, or "" for none. Try is what it would open.
func Step(say *words.Language, offered step.Step, try match.Pairing, s words.Scene) string {
	switch offered {
	case "":
		return ""
	case step.SwapStarter:
		return say.LetStart(s)
	case step.Send:
		return cmp.Or(s.Prompt, send(say, s.Match, friend.Game{}))
	case step.Reveal:
		return say.Reveal(s.View)
	default:
		return say.Say("step."+string(offered), "level", say.Level(try.Opponent), "game", say.Game(try.Game), "number", strconv.Itoa(s.View.Countdown))
	}
}

// Caption says what would earn the next star. It stands in the row under the board in place of a step.
func Caption(say *words.Language, s words.Scene, earned progress.Progress) string {
	m, star := s.Match, s.Star
	next, found := earned.NextStar(m.Game)
	switch toEarn := !earned.Stars[m.Game].Has(m.Opponent); {
	case star == "":
		return ""
	case star == match.StarHelped && !m.Over() && s.Options.ShowOutcomes && computer.Solvable(m.Game):
		return say.Say("star.outcomes")
	case star == match.StarHelped && !m.Over():
		return say.Say("star.helped")
	case toEarn && m.Unbeatable():
		return say.Say("star.openTie")
	case toEarn:
		return say.Say("star.open")
	case !found:
		return say.Say("star.all")
	case next.Game != m.Game:
		return say.Say("star.nextGame", "game", say.Game(next.Game))
	case next.Unbeatable():
		return say.Say("star.nextTie", "level", say.Level(next.Opponent))
	default:
		return say.Say("star.nextLevel", "level", say.Level(next.Opponent))
	}
}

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
	link.ErrSeveral:       "link.several",
	link.ErrUnclear:       "link.unclear",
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
