// Package progress is what a player has earned: stars, and the dates whose puzzles are
// solved. It can be written down, and added to that of another device.
package progress

import (
	"errors"
	"fmt"
	"hash/fnv"
	"strings"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// ErrAltered is written progress that has been cut off or changed.
var ErrAltered = errors.New("the progress is cut off or changed")

// Progress is a comparable value. The zero value is none.
type Progress struct {
	Stars [8]match.Stars // by game, with room for more games
	Days  Days
}

// StarCount returns the number of stars in all games.
func (p Progress) StarCount() (n int) {
	for _, game := range rules.Games() {
		n += p.Stars[game].Count()
	}
	return n
}

// Plus returns all that either has, so adding another device's progress takes nothing away.
func (p Progress) Plus(other Progress) Progress {
	p.Days = p.Days.Plus(other.Days)
	for _, game := range rules.Games() {
		p.Stars[game] |= other.Stars[game]
	}
	return p
}

// String returns a digit for each game's stars, the days and a checksum, with dots between.
func (p Progress) String() string {
	var digits []byte
	for _, stars := range p.Stars {
		digits = append(digits, '0'+byte(stars>>match.Easy))
	}
	return withChecksum(string(digits) + "." + p.Days.String())
}

func withChecksum(text string) string {
	sum := fnv.New32a()
	_, _ = sum.Write([]byte(text)) // which never fails
	return fmt.Sprintf("%s.%08x", text, sum.Sum32())
}

// Parse reads just what String writes.
func Parse(text string) (Progress, error) {
	var p Progress
	digits, rest, _ := strings.Cut(text, ".")
	days, _, _ := strings.Cut(rest, ".")
	for i := range min(len(digits), len(p.Stars)) {
		p.Stars[i] = match.Stars(digits[i]&7) << match.Easy
	}
	p.Days, _ = ParseDays(days)
	if p.String() != text {
		return Progress{}, ErrAltered
	}
	return p, nil
}

// Within returns progress that can be written in so many characters. If that takes leaving
// out the oldest dates, since is the first that is kept.
func (p Progress) Within(length int) (kept Progress, since puzzle.Date) {
	for year := puzzle.FirstDate.Time().Year() + 1; len(p.String()) > length; year++ {
		since = puzzle.DateOf(year, 1, 1)
		p.Days = p.Days.from(since)
	}
	return p, since
}
