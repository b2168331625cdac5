package ui

import (
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Intl gives the browser's plural forms, lists and dates. Outside a browser, Plural and List have
// simple fallbacks.
type Intl struct{}

func (Intl) Plural(tag string, n int) (form string) {
	form = "other"
	if n == 1 {
		form = "one"
	}
	if app.IsClient {
		defer ignoreBadTag()
		form = intl("PluralRules", tag).Call("select", n).String()
	}
	return form
}

// List joins items as "a, b and c".
func (Intl) List(tag string, items []string) (list string) {
	list = strings.Join(items, ", ")
	if app.IsClient && len(items) > 1 {
		values := make([]any, len(items))
		for i, item := range items {
			values[i] = item
		}
		defer ignoreBadTag()
		list = intl("ListFormat", tag).Call("format", values).String()
	}
	return list
}

// Ago says how long ago something was, such as "5 minutes ago". It needs a browser.
func (Intl) Ago(tag string, d time.Duration) (text string) {
	unit, count := "minute", max(d, 0)/time.Minute
	switch {
	case d >= 24*time.Hour:
		unit, count = "day", d/(24*time.Hour)
	case d >= time.Hour:
		unit, count = "hour", d/time.Hour
	case count == 0:
		unit = "second" // Zero seconds is written as "now".
	}
	defer ignoreBadTag()
	format := app.Window().Get("Intl").Get("RelativeTimeFormat").New(tag, map[string]any{"numeric": "auto"})
	return format.Call("format", -int(count), unit).String()
}

// A DateForm is one way to write a date, as options for Intl.DateTimeFormat.
type DateForm map[string]string

var (
	WholeDate     = DateForm{"dateStyle": "full"}
	MonthAndYear  = DateForm{"year": "numeric", "month": "long"}
	DayAndMonth   = DateForm{"month": "long", "day": "numeric"}
	ShortDate     = DateForm{"dateStyle": "medium"}
	WeekdayLetter = DateForm{"weekday": "narrow"}
)

// Date writes a time's date in UTC. It always uses the Gregorian calendar and Latin digits, as the
// rest of the page does. It needs a browser.
func (Intl) Date(tag string, t time.Time, form DateForm) (text string) {
	options := map[string]any{"timeZone": "UTC", "calendar": "gregory", "numberingSystem": "latn"}
	for name, value := range form {
		options[name] = value
	}
	defer ignoreBadTag()
	return app.Window().Get("Date").New(t.UnixMilli()).Call("toLocaleDateString", tag, options).String()
}

// FirstWeekday returns the day on which a week starts where the player lives. It needs a browser,
// and returns Monday if that browser cannot tell.
func (Intl) FirstWeekday() (day time.Weekday) {
	day = time.Monday
	defer ignoreBadTag()
	locale := intl("Locale", app.Window().Get("navigator").Get("language").String())
	return time.Weekday(locale.Call("getWeekInfo").Get("firstDay").Int() % 7)
}

func intl(kind, tag string) app.Value { return app.Window().Get("Intl").Get(kind).New(tag) }

// ignoreBadTag recovers from the exception that the browser throws if a language file has an
// invalid tag.
func ignoreBadTag() { _ = recover() }
