package link

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/progress"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// These errors say why a link to a puzzle does not open. Parse finds only ErrNothingToPlay. The
// other two are found later, by a search and from the device's date.
var (
	ErrNothingToPlay = errors.New("the game is over, so it is no puzzle")
	ErrNoWin         = errors.New("the goal cannot be met")
	ErrWrongClock    = errors.New("the device's date has no puzzles")
)

// Today is the Date of a link that says puzzle=today, and so goes by the calendar of whoever opens
// it.
const Today puzzle.Date = -1

// ToPuzzle returns the fragment for a position and its goal.
func ToPuzzle(p puzzle.Puzzle) string {
	return fmt.Sprintf("game=%v&first=%v&moves=%s&goal=%d", p.Game, p.First, rules.FormatMoves(p.Moves), p.Goal)
}

// ToDate returns the fragment for a date's puzzles.
func ToDate(date puzzle.Date) string { return "puzzle=" + date.String() }

// ToDaily returns the fragment for one of a date's puzzles, numbered from 0.
func ToDaily(date puzzle.Date, number int) string {
	return fmt.Sprintf("%s&number=%d", ToDate(date), number+1)
}

// ToProgress returns the fragment that offers progress to another device. If the oldest dates do
// not fit into a link, since is the first date that does.
func ToProgress(p progress.Progress) (fragment string, since puzzle.Date) {
	const name = "progress="
	p, since = p.Within(maxLength - len(name))
	return name + p.String(), since
}

// withGoal turns a link's position into a puzzle. It does not check that the goal can be met,
// because that takes a search.
func withGoal(m match.Match, text string) (Link, error) {
	goal, err := strconv.Atoi(text)
	switch {
	case err != nil || goal < 1 || goal > puzzle.MaxGoal(m.Game):
		return Link{}, &PartError{Part: "goal", Value: text}
	case m.Over():
		return Link{}, ErrNothingToPlay
	default:
		return Link{Kind: Puzzle, Match: m, Goal: goal}, nil
	}
}

func withDate(text, numberText string) (Link, error) {
	date, err := puzzle.ParseDate(text)
	if text == "today" {
		date, err = Today, nil
	}
	switch number, _ := strconv.Atoi(numberText); {
	case err != nil:
		return Link{}, &PartError{Part: "puzzle", Value: text}
	case numberText != "" && (number < 1 || number > puzzle.PerDay):
		return Link{}, &PartError{Part: "number", Value: numberText}
	default:
		return Link{Kind: Puzzle, Date: date, Number: number}, nil
	}
}

func withProgress(text string) (Link, error) {
	p, err := progress.Parse(text)
	return Link{Kind: Progress, Progress: p}, err
}
