package site

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/tictactoe/tictactoe/app/internal/match"
	"github.com/tictactoe/tictactoe/app/internal/progress"
	"github.com/tictactoe/tictactoe/app/internal/visit"
	"github.com/tictactoe/tictactoe/app/internal/words"
)

// aboutPuzzle returns what the site has to say in place of a puzzle's own status, if anything.
func aboutPuzzle(say *words.Language, v *visit.Visit) (prompt, news string) {
	today, days := v.TodaysRecord()
	if daily, open := v.CurrentDaily(); open && daily.Date < v.Today() && !today.InTime() && v.Table.State().Match.Stage() == match.Solved {
		news = say.Say("puzzle.late")
		if days > 0 {
			news = say.Both(streak(say, days), say.Say("puzzle.keepUp"))
		}
	}
	if result, complete := v.DayResult(); complete {
		prompt, news = say.Say("puzzle.allSolved"), cmp.Or(news, say.Say("puzzle.more"))
		if result.Date == v.Today() {
			news = say.Both(streak(say, result.Streak), say.Say("puzzle.tomorrow"))
		}
	}
	if copied := Copied(say, v.Notices.Copied); copied != "" {
		news = copied
	}
	return prompt, news
}

// Copied says what is on the clipboard, if anything is.
func Copied(say *words.Language, purpose visit.Purpose) string {
	switch purpose {
	case "":
		return ""
	case visit.Boast:
		return say.Say("share.resultCopied")
	default:
		return say.Say("share.copied")
	}
}

func streak(say *words.Language, days int) string {
	return "🔥 " + say.Count("puzzle.streakOf", days)
}

var squares = map[match.Event]string{match.Miss: "🟥", match.Help: "🟨", match.Success: "🟩", match.Elsewhere: "✅"}

// boast returns a date's result in lines that spoil nothing.
func boast(say *words.Language, r visit.DayResult) string {
	var tallies []string
	for _, tally := range r.Tallies {
		var line strings.Builder
		for _, event := range []byte(tally) {
			line.WriteString(squares[match.Event(event)])
		}
		tallies = append(tallies, line.String())
	}
	lines := []string{say.Say("share.boast", "date", say.Isolate(r.Date.String())), strings.Join(tallies, " ")}
	if r.Streak > 0 {
		lines = append(lines, streak(say, r.Streak))
	}
	return strings.Join(lines, "\n")
}

// SolvedCount says how many of a date's puzzles are solved.
func SolvedCount(say *words.Language, day progress.Day) string {
	return say.Say("puzzle.count", "number", strconv.Itoa(day.Count()))
}

// Progress says how much there is of it.
func Progress(say *words.Language, p progress.Progress) string {
	return say.Say("progress.has", "stars", strconv.Itoa(p.StarCount()), "days", strconv.Itoa(p.Days.Count()))
}
