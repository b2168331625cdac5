package puzzle

import (
	"errors"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// A Date is a day of the calendar, in no time zone. It counts from 1 January 1970, so
// adding 1 gives the next.
type Date int

// Every date from FirstDate to LastDate has puzzles.
const (
	FirstDate Date = 20454 // This is 1 January 2026.
	LastDate  Date = 47481 // This is 31 December 2099.
)

// ErrDate means that a date does not exist, or has no puzzles.
var ErrDate = errors.New("not a date from 2026 to 2099")

const secondsPerDay = 24 * 60 * 60

// DateOf returns a date. Like [time.Date], it takes 32 January for 1 February.
func DateOf(year int, month time.Month, day int) Date {
	return Date(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsPerDay)
}

// ParseDate reads a date that has puzzles, as [Date.String] writes it. Any punctuation or space may
// separate the numbers, and leading zeros may be left out.
func ParseDate(text string) (Date, error) {
	var numbers []int
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return unicode.In(r, unicode.P, unicode.Z) }) {
		// On an error, n is a number that no date has, so the check below fails.
		n, _ := strconv.ParseUint(field, 10, 16)
		numbers = append(numbers, int(n))
	}
	if len(numbers) != 3 {
		return 0, ErrDate
	}
	d := DateOf(numbers[0], time.Month(numbers[1]), numbers[2])
	if _, month, day := d.Time().Date(); int(month) != numbers[1] || day != numbers[2] || !d.HasPuzzles() {
		return 0, ErrDate
	}
	return d, nil
}

// HasPuzzles reports whether the date is from [FirstDate] to [LastDate].
func (d Date) HasPuzzles() bool { return FirstDate <= d && d <= LastDate }

// Time returns the start of the date in UTC.
func (d Date) Time() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

// String returns the date as in "2026-12-26".
func (d Date) String() string { return d.Time().Format(time.DateOnly) }
