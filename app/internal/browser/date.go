package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/rules/puzzle"
)

// Today asks the browser, as Go keeps the time zone that it started in, whatever a flight
// or summer time does afterwards.
func Today() puzzle.Date {
	now := app.Window().Get("Date").New()
	return puzzle.DateOf(now.Call("getFullYear").Int(), time.Month(now.Call("getMonth").Int()+1), now.Call("getDate").Int())
}
