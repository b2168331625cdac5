package progress

import (
	"math/bits"
	"strconv"
	"strings"

	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// A Day is the record of one date. It has a bit for each solved puzzle, and the bit inTime.
type Day uint8

const (
	// inTime marks a date that counts for the streak, because one of its puzzles was solved before
	// the date ended.
	inTime Day = 1 << puzzle.PerDay
	all        = inTime - 1
)

func (d Day) Solved(number int) bool { return d&(1<<number) != 0 }

// Complete reports whether all three puzzles are solved.
func (d Day) Complete() bool { return d&all == all }

// Count returns how many puzzles are solved.
func (d Day) Count() int { return bits.OnesCount8(uint8(d & all)) }

// InTime reports whether the date counts for the streak.
func (d Day) InTime() bool { return d&inTime != 0 }

// NextUnsolved returns the first unsolved puzzle, searching from the given number and wrapping
// round. If all are solved, it returns the last puzzle.
func (d Day) NextUnsolved(from int) int {
	for i := range puzzle.PerDay {
		if number := (from + i) % puzzle.PerDay; !d.Solved(number) {
			return number
		}
	}
	return puzzle.PerDay - 1
}

// Days is the record of solved puzzles on every date. Entries are only ever added, and Days never
// reads a clock, so a wrong clock cannot erase anything. The zero value has nothing solved.
type Days struct {
	// record holds one Day in each byte, from the first date to the last one with a solved puzzle.
	record string
}

const dates = int(puzzle.LastDate-puzzle.FirstDate) + 1

func daysOf(record []byte) Days { return Days{strings.TrimRight(string(record), "\x00")} }

// On returns a date's record.
func (d Days) On(date puzzle.Date) Day {
	if i := int(date - puzzle.FirstDate); 0 <= i && i < len(d.record) {
		return Day(d.record[i])
	}
	return 0
}

// WithSolved records that one of a date's puzzles was solved today. The date counts for the streak
// unless it is already over.
func (d Days) WithSolved(date puzzle.Date, number int, today puzzle.Date) Days {
	day := Day(1 << number)
	if today <= date {
		day |= inTime
	}
	return d.Plus(daysOf(append(make([]byte, date-puzzle.FirstDate), byte(day))))
}

// Plus returns the union of two records.
func (d Days) Plus(other Days) Days {
	sum := make([]byte, max(len(d.record), len(other.record)))
	copy(sum, d.record)
	for i := range len(other.record) {
		sum[i] |= other.record[i]
	}
	return daysOf(sum)
}

// from returns the record without the dates before the given one.
func (d Days) from(date puzzle.Date) Days {
	record := []byte(d.record)
	clear(record[:min(len(record), int(date-puzzle.FirstDate))])
	return daysOf(record)
}

// DateCount returns how many dates have a solved puzzle.
func (d Days) DateCount() int { return len(d.record) - strings.Count(d.record, "\x00") }

// Streak returns how many days in a row the player has solved a puzzle on its own day. It returns 0
// unless that run ends today or yesterday.
func (d Days) Streak(today puzzle.Date) int {
	if !d.On(today).InTime() && !d.On(today-1).InTime() {
		return 0
	}
	_, latest := d.Streaks(today)
	return latest
}

// Streaks returns the length of the longest streak and of the most recent one, up to today.
func (d Days) Streaks(today puzzle.Date) (best, latest int) {
	for date := puzzle.FirstDate; date <= min(today, puzzle.LastDate); date++ {
		switch {
		case !d.On(date).InTime():
		case d.On(date - 1).InTime():
			latest++
		default:
			latest = 1
		}
		best = max(best, latest)
	}
	return best, latest
}

// PuzzleCount returns how many puzzles are solved, on all dates.
func (d Days) PuzzleCount() (n int) {
	for _, day := range []byte(d.record) {
		n += Day(day).Count()
	}
	return n
}

// String writes one letter for each date, starting with "a" for a Day of 0. A run of the same
// letter is written as its length and then the letter, as in "360a3pj".
func (d Days) String() string {
	var text strings.Builder
	for rest := d.record; rest != ""; {
		after := strings.TrimLeft(rest, rest[:1])
		if run := len(rest) - len(after); run > 1 {
			text.WriteString(strconv.Itoa(run))
		}
		text.WriteByte('a' + rest[0])
		rest = after
	}
	return text.String()
}

// ParseDays reads what [Days.String] writes. If the text is damaged, it returns false and the dates
// before the damage.
func ParseDays(text string) (Days, bool) {
	var record []byte
	for text != "" {
		rest := strings.TrimLeft(text, "0123456789")
		run := 1
		if rest != text {
			// On an error, run is too large, so the check below fails.
			run, _ = strconv.Atoi(text[:len(text)-len(rest)])
		}
		if rest == "" || run > dates-len(record) {
			return daysOf(record), false
		}
		day := Day(rest[0] - 'a')
		if day > inTime|all || day == inTime {
			return daysOf(record), false
		}
		for range run {
			record = append(record, byte(day))
		}
		text = rest[1:]
	}
	return daysOf(record), true
}
