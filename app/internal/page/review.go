package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tictactoe/tictactoe/app/internal/browser"
	"github.com/tictactoe/tictactoe/app/internal/play"
	"github.com/tictactoe/tictactoe/app/internal/screen"
	"github.com/tictactoe/tictactoe/app/internal/ui"
	"github.com/tictactoe/tictactoe/app/internal/words"
)

func (d drawer) review(r screen.Review) app.UI {
	progress := "thinking"
	if r.Done {
		progress = "done"
	}
	return app.Elem("section").Class("review").DataSet("review", progress).TabIndex(-1).Aria("label", d.say.Say("button.review")).Body(
		&moveList{Words: d.say, Moves: r.Moves, Shown: r.Shown, do: d.do},
		app.Div().Class("review-buttons").Body(d.all(r.Buttons)...),
	)
}

// moveList is the review's list of moves, with a "previous" and a "next" button at its ends.
type moveList struct {
	app.Compo
	Words *words.Language
	Moves []screen.Move
	Shown int

	do       ui.Do
	followed int // followed is the move that the list last scrolled to, plus 1, so that 0 means none.
}

// OnMount moves the focus to the review, because the review replaces the button that opened it.
func (l *moveList) OnMount(ctx app.Context) {
	ctx.Defer(func(ctx app.Context) {
		ui.FocusFirst(browser.Document(), ".review")
		l.follow(ctx)
	})
}

func (l *moveList) OnUpdate(ctx app.Context) { ctx.Defer(l.follow) }

// follow scrolls the list to the move that the board shows. It avoids scrollIntoView, which would
// scroll the whole page too.
func (l *moveList) follow(app.Context) {
	list := l.JSValue().Call("querySelector", "ol")
	item := list.Get("children").Index(l.Shown)
	if l.followed == l.Shown+1 || !item.Truthy() {
		return
	}
	l.followed = l.Shown + 1
	box, frame := item.Call("getBoundingClientRect"), list.Call("getBoundingClientRect")
	offCentre := func(start, end string) float64 {
		return (box.Get(start).Float() + box.Get(end).Float() - frame.Get(start).Float() - frame.Get(end).Float()) / 2
	}
	list.Call("scrollBy", offCentre("left", "right"), offCentre("top", "bottom"))
}

func (l *moveList) Render() app.UI {
	say := l.Words
	previous, next := screen.Steppers(screen.Words{Language: say}, screen.IconOnly, l.Shown == 0, l.Shown == len(l.Moves)-1)
	items := make([]app.UI, len(l.Moves))
	for n, move := range l.Moves {
		// The list does not scroll to a move that the player taps, so that it stays still under the
		// finger.
		choose := ui.Do(func(a play.Action) {
			l.followed = n + 1
			l.do(a)
		})
		button := choose.EmptyButton("move", move.View).Class("ttt-tool").DataSet("move", n).Aria("current", ui.Flag(n == l.Shown)).
			Aria("label", move.Label).Aria("description", move.Mistake).
			DataSet("mistake", ui.Flag(move.Mistake != "")).DataSet("deciding", ui.Flag(move.Deciding)).
			DataSet("line", ui.Flag(move.OfForcedWin))
		if n == 0 {
			button.Body(ui.Text(say.Say("review.start")))
		} else {
			button.Body(ui.Badge(move.Mark), app.Span().Attr("translate", "no").Text(move.Cell))
		}
		items[n] = app.Elem("li").Body(button)
	}
	return app.Div().Class("moves").Body(
		l.do.Button(previous),
		app.Elem("ol").Aria("label", say.Say("review.moves")).Body(items...),
		l.do.Button(next),
	)
}
