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

// ErrAltered means that the text of some progress has been cut off or changed.
var ErrAltered = errors.New("the progress is cut off or changed")

// Progress is a player's stars and solved puzzles, as a comparable value. The zero value is no
// progress.
type Progress struct {
	Stars [8]match.Stars // Stars is indexed by game, and has room for three more games.
	Days  Days
}

// StarCount returns the number of stars in all games.
func (p Progress) StarCount() (n int) {
	for _, game := range rules.Games() {
		n += p.Stars[game].Count()
	}
	return n
}

// Plus returns the union of two devices' progress, so adding progress never takes anything away.
func (p Progress) Plus(other Progress) Progress {
	p.Days = p.Days.Plus(other.Days)
	for _, game := range rules.Games() {
		p.Stars[game] |= other.Stars[game]
	}
	return p
}

// String returns the progress as a link carries it. The package's documentation describes the
// format.
func (p Progress) String() string {
	var digits []byte
	for _, stars := range p.Stars {
		digits = append(digits, '0'+byte(stars>>match.Easy))
	}
	return withChecksum(string(digits) + "." + p.Days.String())
}

func withChecksum(text string) string {
	sum := fnv.New32a()
	_, _ = sum.Write([]byte(text)) // Writing to a hash never fails.
	return fmt.Sprintf("%s.%08x", text, sum.Sum32())
}

// Parse reads what [Progress.String] writes, and nothing else.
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

// Within returns as much of the progress as can be written in length characters. It leaves out the
// oldest years if it must, and since is then the first date that is kept.
func (p Progress) Within(length int) (kept Progress, since puzzle.Date) {
	for year := puzzle.FirstDate.Time().Year() + 1; len(p.String()) > length; year++ {
		since = puzzle.DateOf(year, 1, 1)
		p.Days = p.Days.from(since)
	}
	return p, since
}
