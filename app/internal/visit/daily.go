package visit

import (
	"context"
	"strconv"

	"github.com/tictactoe/tictactoe/app/internal/link"
	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/progress"
	"github.com/tictactoe/tictactoe/app/internal/save"
	"github.com/tictactoe/tictactoe/rules"
	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// A Maker makes a date's puzzle in the background, and calls back as a [play.Clock] does.
type Maker interface {
	Daily(ctx context.Context, date puzzle.Date, number int, done func(puzzle.Puzzle))
}

// A dailyKeeper keeps one of a date's puzzles in the save, which all tabs share. The
// address has the date, and so outlives midnight, and its note has the number.
type dailyKeeper struct {
	detourKeeper
	daily save.Daily
}

// Keep refuses a change to a puzzle that another tab has changed first.
func (k dailyKeeper) Keep(now, next match.Match) match.Match {
	k.Notices.moveOn(now)
	k.update(func(s save.State) save.State {
		if now.WithAttempt(s.Attempt(k.daily)) != now {
			return s
		}
		if next.Stage() == match.Solved {
			s.Days = s.Days.WithSolved(k.daily.Date, k.daily.Number, k.Today())
		}
		return s.WithAttempt(k.daily, next.Attempt())
	})
	return k.saved(next)
}

func (k dailyKeeper) saved(m match.Match) match.Match {
	return m.WithAttempt(k.Saved().Attempt(k.daily))
}

func (k dailyKeeper) refresh() {
	k.detourKeeper.refresh()
	if m := k.match(); m.Stage() != "" {
		k.Table.Receive(k.saved(m))
	}
}

// Today returns the date by the device's own calendar.
func (v *Visit) Today() puzzle.Date { return v.device.Today() }

// TodaysRecord returns today's record and the streak. For a player with no record it does no work.
func (v *Visit) TodaysRecord() (today progress.Day, streak int) {
	days := v.Saved().Days
	if days == (progress.Days{}) {
		return 0, 0
	}
	date := v.Today()
	return days.On(date), days.Streak(date)
}

// StreakWaits reports whether the board shows a solution from yesterday, which counted, and
// the streak now needs one of today's.
func (v *Visit) StreakWaits() bool {
	daily, _ := v.CurrentDaily()
	today, streak := v.TodaysRecord()
	return streak > 0 && !today.InTime() && daily.Date == v.Today()-1 && v.match().Stage() == match.Solved
}

// CurrentDaily returns which of a date's puzzles is open, if any is.
func (v *Visit) CurrentDaily() (save.Daily, bool) {
	k, open := v.keeper.(dailyKeeper)
	return k.daily, open
}

// OpenDate opens the first unsolved puzzle of a date, which may be [link.Today].
func (v *Visit) OpenDate(date puzzle.Date) {
	v.readSave()
	daily := v.firstUnsolved(date)
	if !daily.Date.HasPuzzles() {
		v.Notices.WrongClock = true
		return
	}
	v.OpenDaily(daily)
}

func (v *Visit) firstUnsolved(date puzzle.Date) save.Daily {
	if date == link.Today {
		date = v.Today()
	}
	return save.Daily{Date: date, Number: v.Saved().Days.On(date).NextUnsolved(0)}
}

// OpenDaily opens one of a date's puzzles.
func (v *Visit) OpenDaily(daily save.Daily) {
	if open, _ := v.CurrentDaily(); open != daily {
		v.startPuzzle()
		v.showDaily(daily)
	}
}

// NextPuzzle opens the date's next unsolved puzzle. After a link's puzzle, or where the
// streak waits, it opens today's.
func (v *Visit) NextPuzzle() {
	daily, open := v.CurrentDaily()
	if !open || v.StreakWaits() {
		v.OpenDate(link.Today)
		return
	}
	daily.Number = v.Saved().Days.On(daily.Date).NextUnsolved(daily.Number + 1)
	v.OpenDaily(daily)
}

// openDatesAddress goes back to the puzzle in the note, if there is one.
func (v *Visit) openDatesAddress(date puzzle.Date, note string) {
	daily := v.firstUnsolved(date)
	if !daily.Date.HasPuzzles() {
		v.BackToOwn()
		v.Notices.WrongClock = true
		return
	}
	if number, err := strconv.Atoi(note); err == nil && 0 <= number && number < puzzle.PerDay {
		daily.Number = number
	}
	v.showDaily(daily)
}

func (v *Visit) showDaily(daily save.Daily) {
	k := dailyKeeper{detourKeeper{Visit: v}, daily}
	v.setDetourAddress(link.ToDate(daily.Date), strconv.Itoa(daily.Number))
	unready := puzzle.Puzzle{Game: puzzle.Games(daily.Date)[daily.Number], First: rules.X} // with no goal, it takes no moves
	v.show(match.FromPuzzle(unready), k)
	v.device.Maker.Daily(v.whileShown(), daily.Date, daily.Number, func(p puzzle.Puzzle) { v.Table.Open(k.saved(match.FromPuzzle(p)), k) })
}

// A DayResult is how a date's puzzles went.
type DayResult struct {
	Date    puzzle.Date
	Tallies [puzzle.PerDay]match.Tally
	Streak  int // 0 for any date but today
}

// DayResult returns the result of the open date, if the board shows a solution and all the others are solved too.
func (v *Visit) DayResult() (r DayResult, complete bool) {
	daily, open := v.CurrentDaily()
	if !open || v.match().Stage() != match.Solved || !v.Saved().Days.On(daily.Date).Complete() {
		return r, false
	}
	r.Date = daily.Date
	if daily.Date == v.Today() {
		_, r.Streak = v.TodaysRecord()
	}
	for number := range r.Tallies {
		r.Tallies[number] = v.Saved().Attempt(save.Daily{Date: daily.Date, Number: number}).Tally
	}
	return r, true
}
